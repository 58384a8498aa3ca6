package race

import (
	"fuser2/app/internal/dem"
	"fuser2/app/internal/review"
	"fuser2/physics"
	"fuser2/physics/words"
)

// FromDemo enters a demo, with its map if the review has one. name is its file's.
func FromDemo(name string, v *review.Review) (*Entrant, error) {
	if len(v.Run.Frames) == 0 {
		return nil, words.Error("dem.no-movement")
	}
	e := Entrant{Name: dem.PlainName(name), Map: v.Recording.Map, Run: &v.Run, Simulated: v.Recording.Simulated, clockOn: v.ClockOn}
	e.notes = make([]note, len(v.Notes))
	for i := range v.Notes {
		n := &v.Notes[i]
		e.notes[i] = note{explained: v.KnowsFrame(i) && !n.Unexplained, wall: n.Met == physics.Wall, teleports: n.Met == physics.Teleport}
	}
	return e.Timed(v.Clock), nil
}
