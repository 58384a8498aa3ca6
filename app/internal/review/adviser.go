package review

import (
	"cmp"
	"slices"
)

// advised are the changes that a player can make.
var advised = []What{ChangeFog, ChangeHop, ChangeDuck, ChangePrestrafe}

// Adviser tries the what-ifs on every jump of a run, in steps so short that a page can paint between them.
type Adviser struct {
	review *Review
	tried  []tried // for each jump of the run that has been begun
	jumps  []int   // the indexes of all the run's

	// Of the last of those begun:
	unchanged Replay
	searches  []search // that are left
}

// tried is what the what-ifs showed of one jump.
type tried struct {
	kinds []What
	tips  []Tip // for each kind that gains
}

func NewAdviser(v *Review) *Adviser {
	a := &Adviser{review: v}
	for i := range v.Jumps {
		if v.InRun(&v.Jumps[i]) {
			a.jumps = append(a.jumps, i)
		}
	}
	return a
}

// Advise does all of an adviser's work at once.
func Advise(v *Review) Advice {
	a := NewAdviser(v)
	for a.Step() < 1 {
	}
	return a.Advice()
}

// Step replays a few thousand frames, and returns the share of the work that is done. That is 1 only at the end.
func (a *Adviser) Step() (done float64) {
	const framesPerStep = 2000
	for frames := 0; frames < framesPerStep; {
		switch {
		case len(a.searches) > 0:
			frames += a.tryNext()
		case len(a.tried) < len(a.jumps):
			frames += a.begin(a.jumps[len(a.tried)])
		default:
			return 1
		}
	}
	return float64(len(a.tried)-1) / float64(len(a.jumps))
}

// begin lists what to try on a jump, which is nothing if its replay cannot be trusted. It returns the frames that this took.
func (a *Adviser) begin(index int) (frames int) {
	a.tried = append(a.tried, tried{})
	c := ClipOf(a.review, &a.review.Jumps[index])
	frames = 3 * len(c.Review.Notes)
	if !c.Replayable() || c.Review.Map != nil && !c.playsOnMap() {
		return frames
	}
	t, unchanged := c.try()
	if t.Touched || t.Strays {
		return frames
	}
	a.unchanged = unchanged
	for _, w := range advised {
		// Anyone can arrive more slowly, to stay under the cap. More speed cannot be had by wanting it.
		if w.AppliesTo(c.Review, c.Jump) && (w != ChangePrestrafe || c.Jump.Cropped) {
			a.searches = append(a.searches, search{clip: c, left: w.changesOf(c)})
		}
	}
	return frames
}

// tryNext returns about how many frames it took.
func (a *Adviser) tryNext() (frames int) {
	s := &a.searches[0]
	if s.step() {
		return len(s.clip.Review.Notes)
	}
	jump := &a.tried[len(a.tried)-1]
	jump.kinds = append(jump.kinds, s.best.change.What)
	if tip, gains := tipOf(s.clip, &a.unchanged, &s.best); gains {
		tip.Jump = a.jumps[len(a.tried)-1]
		jump.tips = append(jump.tips, tip)
	}
	a.searches = a.searches[1:]
	return 0
}

// Advice is what has been found so far.
func (a *Adviser) Advice() Advice {
	const mostTips = 3
	advice := Advice{Jumps: len(a.jumps), Habits: a.habits()}
	for _, jump := range a.tried {
		if len(jump.kinds) > 0 {
			advice.Tried++
		}
		if len(jump.tips) > 0 {
			advice.Tips = append(advice.Tips, slices.MinFunc(jump.tips, byWorth))
		}
	}
	slices.SortStableFunc(advice.Tips, byWorth)
	advice.Tips = advice.Tips[:min(len(advice.Tips), mostTips)]
	return advice
}

// byWorth puts first what saves a fall, and then what gains most.
func byWorth(a, b Tip) int {
	if a.Saves == b.Saves {
		return cmp.Compare(b.Units, a.Units)
	} else if a.Saves {
		return -1
	}
	return 1
}
