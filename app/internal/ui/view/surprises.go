package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/words"
)

// Surprises lists what happened in the runs that a reader might not expect.
func (s Scene) Surprises() app.UI { return widget.Pure("surprises", surprises{s.Results}) }

type surprises struct{ *session.Results }

func (s surprises) Render() app.UI {
	return widget.Bullets("surprises from-link", story.Surprises(s.Studies)).Aria("label", words.Say("ui.surprises"))
}
