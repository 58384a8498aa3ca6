// Package content decides what the first screen says. The first look and the live
// page both fill their elements from here, so that nothing changes between them.
package content

import (
	"cmp"
	"errors"
	"slices"

	"fuser2/app/internal/graph"
	"fuser2/app/internal/session"
	"fuser2/app/internal/sketch"
	"fuser2/app/internal/story"
	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Headline returns a preset's question and answer while the link is that preset's, and otherwise
// a summary that holds for any run. An author's title takes the place of the question.
func Headline(s *session.State) (question, answer string) {
	if errors.Is(s.Refusal, session.ErrWaiting) {
		return words.Say("headline.waiting"), words.Sentence(s.Refusal)
	}
	if s.Refusal != nil {
		return words.Say("headline.refused"), words.Sentence(s.Refusal)
	}
	question, answer = summary(s)
	return cmp.Or(s.Link.Option("title"), question), answer
}

func summary(s *session.State) (question, answer string) {
	if preset, found := presetOf(s); found {
		return preset.Question(), preset.Answer(s.Studies)
	}
	var missing []string // the letters of the runs that miss a block
	for i := range s.Runs {
		if s.Runs[i].LastHop().Miss != "" {
			missing = append(missing, run.Letter(i))
		}
	}
	otherHops := words.Say("headline.other-patterns", "all", len(missing) == len(s.Runs), "letters", words.List(missing))
	hasHuman := slices.ContainsFunc(s.Studies, func(study scenario.Study) bool { return study.Scenario.Air == scenario.AirHuman })
	answer = words.Paragraph(story.Answer(s.Runs, s.Link.Edited()),
		textIf(missing != nil && !editedFinishes(s), otherHops), textIf(hasHuman, words.Say("headline.estimate")))
	switch {
	case s.IsTried():
		return words.Say("headline.tried"), answer
	case len(s.Runs) > 1:
		return words.Say("headline.comparison"), answer
	default:
		return words.Say("headline.scenario"), answer
	}
}

// presetOf finds the preset whose very runs are on show.
func presetOf(s *session.State) (story.Preset, bool) {
	preset, found := story.PresetOf(s.Link)
	return preset, found && s.Wanted == nil && !s.IsTried()
}

// Picture marks the figures of Headline's answer. It is empty if there are no runs.
func Picture(s *session.State) sketch.Figure {
	if s.Runs == nil {
		return sketch.Figure{}
	}
	if preset, found := presetOf(s); found {
		return preset.Picture(s.Studies)
	}
	return story.Picture(s.Runs)
}

// Standalone is Headline for a figure that stands on a stranger's page: an embed, or an export.
// One with the link of a lesson is that lesson, and has its formula too.
func Standalone(s *session.State) (title, answer string, formula []string) {
	title, answer = Headline(s)
	_, isPreset := presetOf(s)
	switch lesson, isLesson := story.LessonOf(s.Link); {
	case s.Refusal != nil:
		return title, answer, nil
	case isLesson && !s.IsTried():
		title, answer, formula = lesson.Title(), words.Paragraph(lesson.Text(), lesson.Finding(s.Studies)), lesson.Formula()
	case s.Link.Option("panel") == "jump": // its panel has the answer
		title, answer = words.Say("headline.jump"), ""
	case !isPreset:
		inCS := slices.ContainsFunc(s.Scenarios, func(s scenario.Scenario) bool { return s.Settings.Game == physics.CounterStrike })
		inHalfLife := slices.ContainsFunc(s.Scenarios, func(s scenario.Scenario) bool { return s.Settings.Game == physics.HalfLife })
		title = words.Say("headline.embed", "cs", inCS, "hl", inHalfLife)
	}
	return cmp.Or(s.Link.Option("title"), title), answer, formula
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

// Surprises are those of the runs. The link's own run has no part in the answer about a jump, so then there are none.
func Surprises(s *session.State) []string {
	if s.Link.Option("panel") == "jump" {
		return nil
	}
	return story.Surprises(s.Studies)
}

// Conditions are for under an embed or a lesson. The legend belongs to the charts, so with none they also say what each letter stands for.
func Conditions(s *session.State) string {
	var legend []string
	if graph.Quantities(s.Link.OptionList("charts")...) == nil && s.Link.Option("panel") != "jump" {
		for i := range s.Runs {
			legend = append(legend, words.Say("conditions.legend", "letter", run.Letter(i), "label", s.Runs[i].Label))
		}
	}
	return words.Paragraph(s.Link.Conditions(), words.Paragraph(legend...))
}

// Notes is the label of the button that shows a cramped embed's notices and surprises, or "" if there are none.
func Notes(s *session.State) string {
	count := len(s.Notices) + len(Surprises(s))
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
