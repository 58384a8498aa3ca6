package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/physics/link"
	"fuser2/physics/words"
)

// skillPicker sets a human strafer's keys to those of a named level.
type skillPicker struct {
	editor *editor
	chosen string
}

func (s scene) skillPicker() skillPicker {
	picker, edited := skillPicker{editor: s.editor}, s.Edited()
	for _, skill := range link.Skills {
		if edited.WithHand(skill.Hand) == edited {
			picker.chosen = skill.Name
		}
	}
	return picker
}

func (s scene) skills() app.UI { return pure(s.id+"-skills", s.skillPicker()) }

func (p skillPicker) render() app.UI {
	return app.FieldSet().Class("skills").Body(
		app.Legend().Text("Human skill (estimates)"),
		app.Div().Class("actions").Body(each(link.Skills[:], func(_ int, skill link.Skill) app.UI {
			return p.editor.button(words.Capital(skill.Name), func(s *session.Session) { s.SetHand(skill.Hand) }).
				Aria("pressed", skill.Name == p.chosen).Title(words.Capital(skill.Hand.Describe()))
		})...))
}
