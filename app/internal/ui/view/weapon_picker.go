package view

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
	"fuser2/physics/words"
)

// weaponSpeeds are the running speeds that weapons have. The catalogue names the weapons of each.
var weaponSpeeds = []string{"260", "250", "245", "240", "235", "230", "221", "220", "210", "200", "150"}

func weaponPicker(maxspeed widget.Field) app.UI {
	maxspeed.ID, maxspeed.Choices = maxspeed.ID+"-weapon", nil
	for _, speed := range weaponSpeeds {
		maxspeed.Choices = append(maxspeed.Choices, link.Choice{Value: speed, Label: words.Say("ui.weapon." + speed)})
	}
	if !slices.Contains(weaponSpeeds, maxspeed.Value) {
		maxspeed.Choices = append(maxspeed.Choices, link.Choice{Value: maxspeed.Value, Label: words.Say("ui.weapons.pick")})
	}
	return maxspeed.Choice().Class("wide").Aria("label", words.Say("ui.weapons"))
}
