package view

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// madeMoves are the edited scenario's. A course decides how many there are.
func madeMoves(s Scene) []scenario.Move {
	edited := s.Edited()
	if edited.Course != "" && s.Runs != nil {
		return edited.Moves()[:len(s.Runs[s.Link.Edited()].Hops)]
	}
	return edited.Moves()
}

// hopEditor has two buttons for each hop, which step through its technique and its ground frames.
type hopEditor struct {
	editor *Editor
	moves  []scenario.Move
	fog    int // of moves that name none
}

func (h hopEditor) render() app.UI {
	return app.Ol().Class("hop-editor").Aria("label", "Hop by hop: click to change").Body(
		widget.Each(h.moves, func(i int, move scenario.Move) app.UI {
			hop, fog := "Hop "+strconv.Itoa(i+1)+", ", cmp.Or(move.Fog, h.fog)
			technique := hop + string(move.Technique) + ": " + move.Technique.String()
			ground := hop + words.Count(fog, "frame") + " on the ground after it" + widget.TextIf(move.Fog == 0, ", as set below")
			return app.Li().Body(
				h.editor.Button(string(move.Technique), func(s *session.Session) { s.NextTechnique(i) }, i).Title(technique).Aria("label", technique),
				h.editor.Button(strconv.Itoa(fog), func(s *session.Session) { s.NextFog(i) }, i).Class("fog", widget.TextIf(move.Fog != 0, "own")).
					Title(ground).Aria("label", ground).Disabled(i == len(h.moves)-1))
		})...)
}
