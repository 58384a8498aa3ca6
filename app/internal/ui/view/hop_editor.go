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
	return app.Ol().Class("hop-editor").Aria("label", words.Say("ui.hops")).Body(
		widget.Each(h.moves, func(i int, move scenario.Move) app.UI {
			letter, fog := move.Technique.Letter(), cmp.Or(move.Fog, h.fog)
			technique := words.Say("ui.hops.technique", "hop", i+1, "letter", letter, "technique", move.Technique.String())
			ground := words.Say("ui.hops.fog", "hop", i+1, "fog", fog, "own", move.Fog != 0)
			return app.Li().Body(
				h.editor.Button("technique-"+strconv.Itoa(i), letter, func(s *session.Session) { s.NextTechnique(i) }).
					Title(technique).Aria("label", technique),
				h.editor.Button("fog-"+strconv.Itoa(i), strconv.Itoa(fog), func(s *session.Session) { s.NextFog(i) }).
					Class("fog", widget.TextIf(move.Fog != 0, "own")).Title(ground).Aria("label", ground).Disabled(i == len(h.moves)-1))
		})...)
}
