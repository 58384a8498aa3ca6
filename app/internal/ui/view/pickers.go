package view

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/content"
	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
	"fuser2/physics/words"
)

// techniquePicker makes every hop of a pattern the same. Those that are no jumps are left to the hop editor.
type techniquePicker string

// TechniquePicker returns the picker for the edited scenario.
func (s Scene) TechniquePicker() app.UI {
	return widget.Pure("technique", techniquePicker(s.Edited().Pattern))
}

func (pattern techniquePicker) Render() app.UI {
	title := words.Say("ui.technique")
	if len(pattern) > 1 || !link.Technique(pattern[0]).Jumps() {
		moves, _ := link.ParsePattern(string(pattern))
		title = words.Say("ui.pattern", "pattern", moves.Words())
	}
	return app.FieldSet().Class("technique").Body(
		app.Legend().Text(title),
		app.Div().Class("segments").Body(widget.Each(link.Techniques()[:3], func(_ int, t link.Technique) app.UI {
			return widget.Toggle("radio", "pattern", t.Letter(), words.Say("ui.technique."+t.Letter()), string(pattern) == t.Letter())
		})...))
}

// skillPicker sets a human strafer's keys and prestrafe to those of a named level.
type skillPicker struct {
	editor   *Editor
	chosen   string
	maxSpeed float64
}

func (s Scene) skillPicker() skillPicker {
	edited := s.Edited()
	picker := skillPicker{editor: s.Editor, maxSpeed: edited.Settings.MaxSpeed}
	for _, skill := range link.Skills {
		if edited.WithHand(skill.Hand) == edited {
			picker.chosen = skill.Name
		}
	}
	return picker
}

// Skills returns the picker for the edited scenario.
func (s Scene) Skills() app.UI { return widget.Pure(s.ID+"-skills", s.skillPicker()) }

func (p skillPicker) Render() app.UI {
	return app.FieldSet().Class("skills").Body(
		app.Legend().Text(words.Say("ui.skills")),
		app.Div().Class("actions").Body(widget.Each(link.Skills[:], func(_ int, skill link.Skill) app.UI {
			title := words.Say("ui.skills.hand", "prestrafe", skill.PrestrafeAt(p.maxSpeed), "strafes", skill.Strafes, "sync", skill.InSync)
			choose := func(s *session.Session) { s.SetTogether(skill.Keys(p.maxSpeed)) }
			return p.editor.Button(skill.Name, words.Say("ui.skill."+skill.Name), choose).
				Aria("pressed", skill.Name == p.chosen).Title(title)
		})...),
		widget.Help(words.Say("ui.skills.own")))
}

// Surroundings are the controls that matter most to a jump, besides its blocks.
func (s Scene) Surroundings() app.UI {
	explained := func(name string) widget.Field { return widget.Field(content.Field(s.Field("jump", name)).Helped()) }
	weapon := s.Field("jump", "maxspeed")
	return app.Div().Class("group surroundings").Body(
		widget.Pure("pit", explained("pit")), widget.Pure("headroom", explained("headroom")), weapon.With(weaponPicker(weapon)))
}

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
