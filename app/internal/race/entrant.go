package race

import (
	"strings"

	"fuser2/app/internal/review"
	"fuser2/physics/bsp"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// Entrant is a run that can be compared. Its methods return copies, which share the frames.
type Entrant struct {
	Name        string // of its file
	Map         string // its map's name, with no ".bsp"; empty if it names none
	Run         *run.Run
	First, Last int                // the frames of its span
	By          review.ClockSource // what set the span
	Simulated   bool               // no person played it
	LacksMap    bool               // it is a trace whose map was not at hand, so its states are the file's

	clockOn func(*bsp.Map) review.Clock
	isTrace bool
	offMap  bool   // it is a trace on a floor or among boxes, with no sign of a demo
	notes   []note // for each frame
}

// note is what is known of a frame, beside its state.
type note struct {
	explained bool // its budget holds its change of speed
	wall      bool // a wall made the budget's Collision
	teleports bool
}

// SpannedOn returns the entrant with the span that its clock has on a map, or with nil on none.
func (e Entrant) SpannedOn(m *bsp.Map) *Entrant { return e.Timed(e.clockOn(m)) }

// Timed returns the entrant with another span. That is held within the run, and has at least one frame.
func (e Entrant) Timed(c review.Clock) *Entrant {
	from, to := c.Frames(e.Run)
	e.First, e.Last, e.By = from, to-1, c.By
	return &e
}

// StartMs is the game time at which the run's clock shows 0.
func (e *Entrant) StartMs() int { return e.Run.Frames[e.First].StartMs() }

// Clock is its span.
func (e *Entrant) Clock() review.Clock {
	return review.Clock{FromMs: e.StartMs(), ToMs: e.StartMs() + e.Ms(), By: e.By}
}

// Ms is the time that the span takes.
func (e *Entrant) Ms() int { return int(e.Run.Frames[e.Last].EndMs) - e.StartMs() }

// withoutBSP turns the name of a map's file into the map's.
func withoutBSP(name string) string {
	if cut := len(name) - len(".bsp"); cut > 0 && strings.EqualFold(name[cut:], ".bsp") {
		return name[:cut]
	}
	return name
}

// checkMaps lets a trace that names no map meet a demo, since it may have been exported from one.
func checkMaps(a, b *Entrant) error {
	switch {
	case a.Map != "" && b.Map != "" && !strings.EqualFold(a.Map, b.Map):
		return words.Error("race.other-maps", "a", a.Map, "b", b.Map)
	case a.offMap && b.isTraceOnMap(), b.offMap && a.isTraceOnMap():
		return words.Error("race.one-map", "map", a.Map+b.Map)
	default:
		return nil
	}
}

func (e *Entrant) isTraceOnMap() bool { return e.isTrace && e.Map != "" }

// IsRough reports whether the physics explains under half of the span, as in a demo from a remote server.
func (e *Entrant) IsRough() bool {
	explained := 0
	for _, n := range e.notes[e.First : e.Last+1] {
		if n.explained {
			explained++
		}
	}
	return 2*explained < e.Last-e.First+1
}
