package ui

import (
	"errors"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/internal/story"
	"fuser2/internal/study"
	"fuser2/internal/words"
	"fuser2/physics/scenario"
)

// headline returns a preset's question and answer while the link is that
// preset's, and otherwise a summary that holds for any run.
func headline(s *session.State) (question, answer string) {
	if errors.Is(s.Refusal, session.ErrWaiting) {
		return "One moment", words.Sentence(s.Refusal.Error())
	} else if s.Refusal != nil {
		return "This cannot be shown", words.Sentence(s.Refusal.Error())
	}
	if preset, found := story.PresetOf(s.Link); found && s.Wanted == nil {
		return preset.Question, preset.Answer(s.Cases)
	}
	answer = story.Answer(s.Runs)
	if slices.ContainsFunc(s.Cases, func(c study.Case) bool { return c.Scenario.Air == scenario.AirHuman }) {
		answer += " Human strafing is an estimate."
	}
	if len(s.Runs) > 1 {
		return "Your comparison", answer
	}
	return "Your scenario", answer
}

func answerText(s *session.State, text string) app.UI {
	return app.P().Class("answer from-link", textIf(s.Wanted != nil, "stale"), textIf(s.Refusal != nil && s.Wanted == nil, "refused"), textIf(slices.ContainsFunc(s.Runs, story.Failed), "failed")).
		Role("status").Aria("busy", s.Wanted != nil).Text(text)
}

// linkNotices tell of parts of the address that could not be used.
func linkNotices(s *session.State) app.UI {
	const most = 8
	var lines []string
	for _, notice := range s.Notices[:min(len(s.Notices), most)] {
		lines = append(lines, notice.String())
	}
	if more := len(s.Notices) - most; more > 0 {
		lines = append(lines, "And "+strconv.Itoa(more)+" more.")
	}
	return app.Div().Class("link-notices").Role("alert").Hidden(lines == nil).Body(
		app.Strong().Text("Part of this link could not be used"), bullets("", lines))
}

type surprises struct{ *session.Results }

func (s surprises) render() app.UI {
	return bullets("surprises from-link", story.Surprises(s.Cases)).Aria("label", "What happened")
}
