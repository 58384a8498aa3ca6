package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/story"
)

// headline returns a preset's question and answer while the link is that
// preset's, and otherwise a summary that holds for any run.
func (v *view) headline() (question, answer string) {
	results := v.Results()
	if results == nil {
		return "This cannot be shown", story.Sentence(v.Refusal().Error())
	}
	if preset, found := story.PresetOf(v.Scenarios()); found {
		return preset.Question, preset.Answer(results)
	}
	if len(results) > 1 {
		return "Your comparison", story.Answer(results)
	}
	return "Your scenario", story.Answer(results)
}

func (v *view) answer(text string) app.UI {
	return app.P().Class("answer from-link", textIf(v.Refusal() != nil, "refused")).Role("status").Text(text)
}

// linkNotices tell of parts of the address that could not be used.
func (v *view) linkNotices() app.UI {
	const most = 8
	var lines []string
	for _, notice := range v.Notices[:min(len(v.Notices), most)] {
		lines = append(lines, notice.String())
	}
	if more := len(v.Notices) - most; more > 0 {
		lines = append(lines, "And "+number(float64(more))+" more.")
	}
	return app.Div().Class("link-notices").Role("alert").Hidden(lines == nil).Body(
		app.Strong().Text("Part of this link could not be used"), bullets("", lines))
}

func (v *view) surprises() app.UI {
	return memo(v.id+"-surprises", v.stamp(), func() app.UI {
		return bullets("surprises from-link", story.Surprises(v.Results())).Aria("label", "What happened")
	})
}
