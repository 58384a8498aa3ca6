package review

import "fuser2/physics"

// Advice is what a player could have done better in a run.
type Advice struct {
	Tips   []Tip // at most three, of different jumps, the best first
	Habits []Habit
	Jumps  int // of the run
	Tried  int // those whose replay can be trusted
}

// Tip is the best change to one jump.
type Tip struct {
	Jump      int // its index among the review's
	Change    Change
	Units     float64 // how much further it goes
	SoonerMs  float64 // how much sooner it passes the place where it ended; 0 if it does not, or the replay cannot tell
	Saves     bool    // it makes a block that the jump missed
	SparesCap bool
	NoDuck    bool // the duck would come after the landing
}

// LeastGain is the smallest, in units, that is worth a Tip.
const LeastGain = 1

// tipOf reports false for a change that gains too little, or does not land.
func tipOf(c *Clip, unchanged *Replay, best *attempt) (tip Tip, gains bool) {
	changed := &best.replay
	if !best.lands || unchanged.Distance == 0 {
		return tip, false
	}
	gap, _ := c.Review.GapOf(c.Jump)
	tip = Tip{
		Change: best.change, Units: changed.Distance - unchanged.Distance,
		Saves: gap.Block > 0 && !gap.Made, SparesCap: unchanged.Cropped && !changed.Cropped,
	}
	if best.change.What == ChangeFog && int(best.change.To) > c.Jump.Fog && !tip.SparesCap {
		return tip, false // that is a new run-up, not a better hop
	}
	if best.change.What == ChangeDuck {
		frames := changed.Run.Frames
		tip.NoDuck = best.change.To > float64(frames[len(frames)-1].StartMs()-frames[changed.Takeoff].StartMs())
	}
	if best.change.What != ChangePrestrafe { // which takes no time in a replay, but does in the game
		tip.SoonerMs = soonerMs(unchanged, changed)
	}
	return tip, tip.Units >= LeastGain
}

// soonerMs races two replays, which start together, to a line across the end of the first.
func soonerMs(unchanged, changed *Replay) float64 {
	const leastMs = 10 // what the clock shows
	last := &unchanged.Run.Frames[len(unchanged.Run.Frames)-1]
	from, to := unchanged.Run.Before(unchanged.Takeoff).Origin, last.State.Origin
	beyond := func(at physics.Vector) float64 {
		return float64(at.X-to.X)*float64(to.X-from.X) + float64(at.Y-to.Y)*float64(to.Y-from.Y)
	}
	for i := changed.Takeoff; i < len(changed.Run.Frames); i++ {
		f := &changed.Run.Frames[i]
		if before, after := beyond(changed.Run.Before(i).Origin), beyond(f.State.Origin); before < 0 && after >= 0 {
			ms := float64(last.EndMs-f.EndMs) + float64(f.Command.Msec)*after/(after-before)
			if ms >= leastMs {
				return ms
			}
			break
		}
	}
	return 0
}
