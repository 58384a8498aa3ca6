// Package content decides what the first screen says. The first look and the live
// page both fill their elements from here, so that nothing changes between them.
package content

import (
	"errors"
	"slices"

	"fuser2/app/internal/session"
	"fuser2/app/internal/story"
	"fuser2/physics"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Headline returns a preset's question and answer while the link is that
// preset's, and otherwise a summary that holds for any run.
func Headline(s *session.State) (question, answer string) {
	if errors.Is(s.Refusal, session.ErrWaiting) {
		return words.Say("headline.waiting"), words.Sentence(s.Refusal)
	}
	if s.Refusal != nil {
		return words.Say("headline.refused"), words.Sentence(s.Refusal)
	}
	if preset, found := story.PresetOf(s.Link); found && s.Wanted == nil {
		return preset.Question(), preset.Answer(s.Studies)
	}
	missesBlock := slices.ContainsFunc(s.Studies, func(study scenario.Study) bool { return study.LastHop().Miss != "" })
	hasHuman := slices.ContainsFunc(s.Studies, func(study scenario.Study) bool { return study.Scenario.Air == scenario.AirHuman })
	answer = words.Paragraph(story.Answer(s.Runs, s.Link.Edited()),
		textIf(missesBlock && !editedFinishes(s), words.Say("headline.other-patterns")), textIf(hasHuman, words.Say("headline.estimate")))
	if len(s.Runs) > 1 {
		return words.Say("headline.comparison"), answer
	}
	return words.Say("headline.scenario"), answer
}

// EmbedTitle is Headline's question, or a title that can stand on a stranger's page.
func EmbedTitle(s *session.State, question string) string {
	if _, isPreset := story.PresetOf(s.Link); !isPreset && s.Refusal == nil {
		inCS := slices.ContainsFunc(s.Scenarios, func(s scenario.Scenario) bool { return s.Settings.Game == physics.CounterStrike })
		inHalfLife := slices.ContainsFunc(s.Scenarios, func(s scenario.Scenario) bool { return s.Settings.Game == physics.HalfLife })
		return words.Say("headline.embed", "cs", inCS, "hl", inHalfLife)
	}
	return question
}

func AnswerClass(s *session.State) string {
	return "answer from-link" + textIf(s.Wanted != nil, " stale") + textIf(s.Refusal != nil && s.Wanted == nil, " refused") +
		textIf(slices.ContainsFunc(s.Runs, story.Failed) && !editedFinishes(s), " failed")
}

// editedFinishes is true of a played plan, beside which another scenario's failure is no news.
func editedFinishes(s *session.State) bool {
	return s.Link.Edited() < len(s.Runs) && story.Finishes(&s.Runs[s.Link.Edited()])
}

// Notices tell of parts of the address that could not be used.
func Notices(s *session.State) (lines []string) {
	const most = 8
	for _, notice := range s.Notices[:min(len(s.Notices), most)] {
		lines = append(lines, notice.String())
	}
	if more := len(s.Notices) - most; more > 0 {
		lines = append(lines, words.Say("headline.more", "count", more))
	}
	return lines
}

// Notes is the label of the button that shows a cramped embed's notices and surprises, or "" if there are none.
func Notes(s *session.State) string {
	count := len(s.Notices) + len(story.Surprises(s.Studies))
	return textIf(count > 0, words.Say("headline.notes", "count", count))
}

// InFull is the address of the full page for an embed's or a figure's link.
func InFull(l scenario.Link) string {
	for _, name := range []string{"charts", "sliders", "theme"} {
		l, _ = l.Set(name, "")
	}
	return "index.html#" + l.Fragment()
}

func textIf(holds bool, text string) string {
	if holds {
		return text
	}
	return ""
}
