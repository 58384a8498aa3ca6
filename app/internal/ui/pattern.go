package ui

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/physics/link"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// techniquePicker makes every hop of a pattern the same. Those that are no jumps are left to the hop editor.
type techniquePicker string

func (pattern techniquePicker) render() app.UI {
	title := "Technique"
	if len(pattern) > 1 || !link.Technique(pattern[0]).Jumps() {
		title += ": the pattern " + string(pattern)
	}
	return app.FieldSet().Class("technique").Body(
		app.Legend().Text(title),
		app.Div().Class("segments").Body(each(link.Techniques()[:3], func(_ int, t link.Technique) app.UI {
			return toggle("radio", "pattern", t.Letter(), words.Capital(t.String()), string(pattern) == t.Letter())
		})...))
}

// madeMoves are the edited scenario's. A course decides how many there are.
func madeMoves(s scene) []scenario.Move {
	edited := s.Edited()
	if edited.Course != "" && s.Runs != nil {
		return edited.Moves()[:len(s.Runs[s.Link.Edited()].Hops)]
	}
	return edited.Moves()
}

// hopEditor has two buttons for each hop, which step through its technique and its ground frames.
type hopEditor struct {
	editor *editor
	moves  []scenario.Move
	fog    int // of moves that name none
}

func (h hopEditor) render() app.UI {
	return app.Ol().Class("hop-editor").Aria("label", "Hop by hop: click to change").Body(
		each(h.moves, func(i int, move scenario.Move) app.UI {
			hop, fog := "Hop "+strconv.Itoa(i+1)+", ", cmp.Or(move.Fog, h.fog)
			technique := hop + string(move.Technique) + ": " + move.Technique.String()
			ground := hop + words.Count(fog, "frame") + " on the ground after it" + textIf(move.Fog == 0, ", as set below")
			return app.Li().Body(
				h.editor.button(string(move.Technique), func(s *session.Session) { s.NextTechnique(i) }, i).Title(technique).Aria("label", technique),
				h.editor.button(strconv.Itoa(fog), func(s *session.Session) { s.NextFog(i) }, i).Class("fog", textIf(move.Fog != 0, "own")).
					Title(ground).Aria("label", ground).Disabled(i == len(h.moves)-1))
		})...)
}
