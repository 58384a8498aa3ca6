package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/content"
)

// Answer shows the sentences that the charts illustrate.
func (s Scene) Answer(text string) app.UI {
	return app.P().Class(content.AnswerClass(s.State)).Role("status").Aria("busy", s.Wanted != nil).Text(text)
}
