package review

import (
	"cmp"
	"math"
	"slices"

	"fuser2/physics"
	"fuser2/physics/run"
)

// Suggested returns the change of this kind with which a jump goes furthest. One that still lands comes first.
func (w What) Suggested(v *Review, j *run.Jump) Change {
	if !w.Option().Numeric() {
		return Change{What: w}
	}
	c := ClipOf(v, j).playable()
	s := search{clip: c, left: w.changesOf(c)}
	for s.step() {
	}
	return s.best.change
}

// changesOf lists the values that can give different replays. Of two that go as far, the earlier is the one to name.
func (w What) changesOf(c *Clip) (changes []Change) {
	v, j, most := c.Review, c.Jump, w.Option().Max
	add := func(to float64) { changes = append(changes, Change{w, min(max(to, w.Option().Min), most)}) }
	switch w {
	case ChangeFog:
		for fog := 1; fog <= int(most); fog++ {
			if fog != j.Fog {
				add(float64(fog))
			}
		}
	case ChangeDuck:
		const leastStepMs = 4 // over 250 fps, one frame is like the next
		lastMs := -leastStepMs
		for i := j.Frame + 1; i <= j.Landing; i++ {
			if ms := v.TimeMs(i) - v.TimeMs(j.Frame); ms >= lastMs+leastStepMs && float64(ms) < most {
				add(float64(ms))
				lastMs = ms
			}
		}
		usualMs := 0.75 * float64(lastMs) // where the timing makes no difference, name the one that players use
		slices.SortStableFunc(changes, func(a, b Change) int { return cmp.Compare(math.Abs(a.To-usualMs), math.Abs(b.To-usualMs)) })
		add(most) // no duck at all
	case ChangePrestrafe:
		settings := v.Run.Settings
		settings.MaxSpeed = v.Recording.Records[j.Frame+1].TopSpeed()
		top := settings.CapLimit()
		if !settings.Cap { // more is then always better, so the search needs an end of its own
			top = max(top, 1.1*j.Prestrafe)
		}
		const fine, coarse = 10, 20 // values: the tenths under the top, and then ever wider steps, for a block that is near
		for i := 1; i <= fine; i++ {
			add((math.Round(10*top) - float64(i)) / 10)
		}
		for i := 1; i <= coarse; i++ {
			add(math.Round(top) - float64(i*i+1))
		}
	default:
		changes = append(changes, Change{What: w})
	}
	return changes
}

// A search tries changes of a clip one at a time, and keeps the best.
type search struct {
	clip  *Clip
	left  []Change
	best  attempt
	spare []run.Frame // of a replay that lost, for the next to use
}

type attempt struct {
	change Change
	replay Replay
	lands  bool
}

// step reports false if nothing was left to try.
func (s *search) step() bool {
	if len(s.left) == 0 {
		return false
	}
	c, a := s.clip, attempt{change: s.left[0]}
	s.left = s.left[1:]
	if c.Review.KnowsCommands(c.Jump) {
		a.replay = c.Review.replay(c.Jump, a.change, s.spare)
		a.lands = c.lands(&a.replay)
	}
	const asFar = 0.01 // units
	isFirst, isFurther := s.best.change.What == NoChange, a.replay.Distance > s.best.replay.Distance+asFar
	if isFirst || a.lands && !s.best.lands || a.lands == s.best.lands && isFurther {
		s.best, a = a, s.best
	}
	s.spare = a.replay.Run.Frames
	return true
}

// lands reports whether a replay comes down where the jump was meant to: on its block, or else no lower than it did.
func (c *Clip) lands(r *Replay) bool {
	v := c.Review
	if !r.takesOff || r.Distance == 0 {
		return false
	}
	end := r.Run.Before(len(r.Run.Frames))
	if gap := v.gaps[c.Jump.Frame]; gap != nil && gap.Block > 0 {
		return gap.Made(end)
	}
	return end.OnGround && end.Feet() >= v.Run.Frames[c.Jump.Landing].State.Feet()-physics.GroundReach
}
