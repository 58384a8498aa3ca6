package ui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/physics/scenario"
	"fuser2/physics/table"
)

var techniques = []scenario.Technique{scenario.Normal, scenario.Standup, scenario.StayDucked, scenario.DoubleDuck}

// techniquePicker makes every hop the same. Double ducks are left to the pattern editor.
func (v *view) techniquePicker() app.UI {
	return memo("technique", v.Edited().Pattern, func() app.UI {
		pattern, title := v.Edited().Pattern, "Technique"
		if len(pattern) > 1 || pattern == string(scenario.DoubleDuck) {
			title += ": the pattern " + pattern
		}
		return app.FieldSet().Class("technique").Body(
			app.Legend().Text(title),
			app.Div().Class("segments").Body(each(techniques[:3], func(_ int, t scenario.Technique) app.UI {
				return toggle("radio", "pattern", string(t), capital(t.String()), pattern == string(t))
			})...))
	})
}

// patternEditor has two buttons for each hop, which step through its technique and its ground frames.
func (v *view) patternEditor() app.UI {
	const mostClickedFog = 3
	s := v.Edited()
	return app.Ol().Class("hop-editor").Aria("label", "Hop by hop: click to change").Body(
		each(s.Moves(), func(i int, step scenario.Move) app.UI {
			hop, fog := "Hop "+strconv.Itoa(i+1), cmp.Or(step.Fog, s.Fog)
			nextTechnique := func(step *scenario.Move) {
				step.Technique = techniques[(slices.Index(techniques, step.Technique)+1)%len(techniques)]
			}
			nextFog := func(step *scenario.Move) {
				step.Fog = cmp.Or(step.Fog, v.Edited().Fog) + 1
				if step.Fog > mostClickedFog {
					step.Fog = 1
				}
				if step.Fog == v.Edited().Fog {
					step.Fog = 0
				}
			}
			technique := string(step.Technique) + ": " + step.Technique.String()
			ground := table.Count(fog, "frame") + " on the ground after it"
			return app.Li().Body(
				v.editButton(string(step.Technique), func() { v.ChangeHop(i, nextTechnique) }, i).
					Title(hop+", "+technique).Aria("label", hop+", "+technique),
				v.editButton(strconv.Itoa(fog), func() { v.ChangeHop(i, nextFog) }, i).Class("fog").
					Title(hop+", "+ground).Aria("label", hop+", "+ground).Disabled(i == s.Hops-1))
		})...)
}

func capital(text string) string {
	return strings.ToUpper(text[:1]) + text[1:]
}
