package view

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
)

var weapons = []link.Choice{
	{Value: "260", Label: "Scout"},
	{Value: "250", Label: "Knife, pistols, grenades, C4, MP5, TMP, MAC-10, UMP"},
	{Value: "245", Label: "P90"},
	{Value: "240", Label: "AUG, Galil, FAMAS, XM1014"},
	{Value: "235", Label: "SG552"},
	{Value: "230", Label: "M4A1, M3"},
	{Value: "221", Label: "AK-47"},
	{Value: "220", Label: "M249, zoomed Scout"},
	{Value: "210", Label: "AWP, G3SG1, SG550"},
	{Value: "200", Label: "Zoomed SG552"},
	{Value: "150", Label: "Zoomed AWP, G3SG1, SG550"},
}

func weaponPicker(maxspeed widget.Field) app.UI {
	maxspeed.ID, maxspeed.Choices = maxspeed.ID+"-weapon", weapons
	if !slices.ContainsFunc(weapons, func(w link.Choice) bool { return w.Value == maxspeed.Value }) {
		maxspeed.Choices = append(slices.Clone(weapons), link.Choice{Value: maxspeed.Value, Label: "Pick a weapon…"})
	}
	return maxspeed.Choice().Class("wide").Aria("label", "Max speed by weapon")
}
