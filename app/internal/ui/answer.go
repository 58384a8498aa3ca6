package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/content"
	"fuser2/app/internal/session"
	"fuser2/app/internal/story"
)

func answerText(s *session.State, text string) app.UI {
	return app.P().Class(content.AnswerClass(s)).Role("status").Aria("busy", s.Wanted != nil).Text(text)
}

func linkNotices(s *session.State) app.UI {
	lines := content.Notices(s)
	return app.Div().Class("link-notices").Role("alert").Hidden(lines == nil).Body(
		app.Strong().Text("Part of this link could not be used"), bullets("", lines))
}

type surprises struct{ *session.Results }

func (s surprises) render() app.UI {
	return bullets("surprises from-link", story.Surprises(s.Studies)).Aria("label", "What happened")
}
