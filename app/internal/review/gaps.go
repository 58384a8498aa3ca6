package review

import (
	"fuser2/app/internal/survey"
	"fuser2/physics"
	"fuser2/physics/run"
)

// Gap is what a jump crosses on the map, in units.
type Gap struct {
	Edge  float64 // from the take-off to the edge
	Block float64 // from the edge to the block beyond; 0 if there is none
	Made  bool    // the jump lands on that block
}

// GapOf reports false if the map is not known, or the jump crosses no edge.
func (v *Review) GapOf(j *run.Jump) (Gap, bool) {
	if f := v.found; f != nil && f.isAbout(v, j) {
		return f.Gap, f.HasGap
	}
	g := v.gaps[j.Frame]
	if g == nil {
		return Gap{}, false
	}
	return Gap{g.Edge, g.Block, g.Made(&v.Run.Frames[j.Landing].State)}, true
}

func (v *Review) measureGaps() {
	v.gaps = map[int]*survey.Gap{}
	for i := range v.Jumps {
		if j := &v.Jumps[i]; v.KnowsDistance(j) && j.Kind != run.LadderJump {
			v.gaps[j.Frame] = survey.GapUnder(v.Map.Map, v.Run.Before(j.Frame), &v.Run.Frames[j.Landing].State)
		}
	}
}

// Met is the first feature of the map that has a part in a jump, as far as that is measured.
func (v *Review) Met(j *run.Jump) physics.Feature {
	return firstMet(j.Kind, j.Frame, j.Last, func(frame int) physics.Feature { return v.Notes[frame].Met })
}

func firstMet(kind run.Kind, first, last int, met func(frame int) physics.Feature) physics.Feature {
	for kind == run.LadderJump && first <= last && met(first) == physics.Ladder {
		first++ // the one that it leaves
	}
	for i := first; i <= last; i++ {
		if met(i) != physics.NoFeature {
			return met(i)
		}
	}
	return physics.NoFeature
}
