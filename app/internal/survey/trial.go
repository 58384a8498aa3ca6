package survey

import (
	"math"
	"slices"

	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// Verdict is what comes of a course's run on the map.
type Verdict string

const (
	Lands   Verdict = "lands"
	Blocked Verdict = "blocked" // by the Trial's Met
	NoRunUp Verdict = "run-up"  // the take-off's surface has no room for what comes before the jump
	Misses  Verdict = "misses"  // with nothing in the way, though the run lands in the course
	Fails   Verdict = "fails"   // as the run does in the course
)

// Trial is a course's run as it goes on the map.
type Trial struct {
	Verdict Verdict
	Flight  int             // of the row, from 1: the last that was tried
	Met     physics.Feature // what stopped that flight, or if the run Lands, what it brushed against
	At      physics.Vector  // the origin there
	Legs    []run.Run       // the frames of each flight, the first with its run-up
}

// Try plays the commands of a run over the row's course, with its frames, on the map itself. Each flight
// starts where the course has it, as the player is moved and turned from one flight's line to the next.
// Any blocks that the course has before the row's, as for a bhop, are part of the run-up.
func (r *Row) Try(course *run.Run) (t Trial) {
	blocks := course.World.Boxes()
	leadIn := max(len(slices.DeleteFunc(slices.Clone(blocks), isCeiling))-1-len(r.Flights), 0)
	blocks = blocks[leadIn:]
	t.Verdict, t.Flight = Fails, 1
	if len(blocks) <= len(r.Flights) || len(course.Frames) == 0 {
		return t
	}
	block := 0
	for _, hop := range course.Hops {
		hop.Block -= leadIn
		if hop.Block <= block && !hop.FellShort {
			continue // it stays on its block
		}
		l := leg{course: course, flight: &r.Flights[block], target: r.Flights[min(max(hop.Block, block+1), len(r.Flights))-1].landing}
		l.landing = course.FrameAt(float64(hop.TakeoffMs + hop.AirMs))
		l.takeoff = min(max(l.landing-hop.AirFrames+1, 0), l.landing)
		if block > 0 || hop.FellShort { // before a miss, a run may have gone far along the side of its block
			l.first = l.takeoff
		}
		l.place(blocks[block], blocks[block+1], !hop.FellShort)
		t.Flight = block + 1
		t.Verdict = l.play(r.m, &t)
		if finishes := t.Verdict == Lands && hop.Block >= len(r.Flights); hop.FellShort && t.Verdict != Blocked && !finishes {
			t.Verdict, t.Met = Fails, physics.NoFeature
		}
		block = hop.Block
		if t.Verdict != Lands || block >= len(r.Flights) {
			return t
		}
	}
	t.Verdict = Fails
	return t
}

// Played is the legs one after another. It has no frames if none was played.
func (t *Trial) Played() (played run.Run) {
	for i, leg := range t.Legs {
		if i == 0 {
			played = leg
		} else {
			played.Frames = slices.Concat(played.Frames, leg.Frames)
		}
	}
	measure(&played)
	return played
}

func measure(r *run.Run) {
	r.Measure(func(yield func(*run.Frame) bool) {
		for i := 0; i < len(r.Frames) && yield(&r.Frames[i]); i++ {
		}
	})
}

// isCeiling tells it from a course's blocks, which stand in its pit.
func isCeiling(box physics.Box) bool { return box.Min.Z > 0 }

// Sentence tells the visitor the verdict.
func (t *Trial) Sentence() string {
	verdict := words.Say("survey.trial", "verdict", string(t.Verdict), "flight", t.Flight)
	if t.Met == physics.NoFeature {
		return verdict
	}
	return words.Paragraph(verdict,
		words.Say("survey.met", "feature", t.Met.String(), "lands", t.Verdict == Lands, "x", t.At.X, "y", t.At.Y, "z", t.At.Z))
}

// Sentence gives the figures of the row's flight at an index.
func (r *Row) Sentence(index int) string {
	f := &r.Flights[index]
	pit := "deep"
	if f.Pit == 0 {
		pit = "none"
	} else if math.IsInf(f.Pit, 1) {
		pit = "endless"
	}
	return words.Say("survey.flight", "flight", index+1, "gap", f.Gap, "rise", f.Rise,
		"pit", pit, "depth", f.Pit, "open", math.IsInf(f.Headroom, 1), "headroom", f.Headroom)
}

// Caveat says how the course differs from the map, or is empty.
func (r *Row) Caveat() string {
	if !r.Turns {
		return ""
	}
	return words.Say("survey.turns")
}
