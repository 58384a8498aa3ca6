package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
	"fuser2/physics/words"
)

// skillPicker sets a human strafer's keys to those of a named level.
type skillPicker struct {
	editor *Editor
	chosen string
}

func (s Scene) skillPicker() skillPicker {
	picker, edited := skillPicker{editor: s.Editor}, s.Edited()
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
			hand := skill.Hand
			title := words.Say("ui.skills.hand", "skill", skill.Name, "strafes", hand.Strafes, "turn", hand.Turn, "switch", hand.Switch)
			return p.editor.Button(skill.Name, words.Say("ui.skill."+skill.Name), func(s *session.Session) { s.SetHand(hand) }).
				Aria("pressed", skill.Name == p.chosen).Title(title)
		})...))
}
