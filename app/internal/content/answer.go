// Package content decides what the first screen says. The first look and the live
// page both fill their elements from here, so that nothing changes between them.
package content

import (
	"errors"
	"slices"
	"strconv"

	"fuser2/app/internal/session"
	"fuser2/app/internal/story"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Headline returns a preset's question and answer while the link is that
// preset's, and otherwise a summary that holds for any run.
func Headline(s *session.State) (question, answer string) {
	if errors.Is(s.Refusal, session.ErrWaiting) {
		return "One moment", words.LegacySentence(s.Refusal.Error())
	} else if s.Refusal != nil {
		return "This cannot be shown", words.LegacySentence(s.Refusal.Error())
	}
	if preset, found := story.PresetOf(s.Link); found && s.Wanted == nil {
		return preset.Question, preset.Answer(s.Studies)
	}
	answer = story.Answer(s.Runs)
	if slices.ContainsFunc(s.Studies, func(c scenario.Study) bool { return c.LastHop().Miss != "" }) {
		answer += " That is for this pattern: the Course panel tries others."
	}
	if slices.ContainsFunc(s.Studies, func(c scenario.Study) bool { return c.Scenario.Air == scenario.AirHuman }) {
		answer += " Human strafing is an estimate."
	}
	if len(s.Runs) > 1 {
		return "Your comparison", answer
	}
	return "Your scenario", answer
}

// EmbedTitle is Headline's question, or a title that can stand on a stranger's page.
func EmbedTitle(s *session.State, question string) string {
	if _, isPreset := story.PresetOf(s.Link); !isPreset && s.Refusal == nil {
		return "Stamina in Counter-Strike 1.6"
	}
	return question
}

// AnswerClass is the class of the answer's element.
func AnswerClass(s *session.State) string {
	return "answer from-link" + textIf(s.Wanted != nil, " stale") + textIf(s.Refusal != nil && s.Wanted == nil, " refused") +
		textIf(slices.ContainsFunc(s.Runs, story.Failed), " failed")
}

// Notices tell of parts of the address that could not be used.
func Notices(s *session.State) (lines []string) {
	const most = 8
	for _, notice := range s.Notices[:min(len(s.Notices), most)] {
		lines = append(lines, notice.String())
	}
	if more := len(s.Notices) - most; more > 0 {
		lines = append(lines, "And "+strconv.Itoa(more)+" more.")
	}
	return lines
}

// Notes is the label of the button that shows a cramped embed's notices and surprises, or "" if there are none.
func Notes(s *session.State) string {
	count := len(s.Notices) + len(story.Surprises(s.Studies))
	return textIf(count > 0, "⚠ "+words.Count(count, "note"))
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
