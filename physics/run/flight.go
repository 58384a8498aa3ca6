package run

import (
	"slices"

	"fuser2/physics"
)

// AtOnceMs is how long a player may be on the ground for the next flight to follow at once.
const AtOnceMs = 100

// Flight is a stretch in the air, by the indexes of its first frame and its landing's.
type Flight struct {
	First, Last                      int
	Jumped, DoubleDucked, LandDucked bool
	InDuck                           bool // it takes off ducked, with the key still down

	fromLadder    bool
	jumpbug       bool // it takes off by one
	fog, groundMs int  // before it
	landed        bool
	from, to      float64 // the heights of its take-off and its landing
}

// Rise is how much higher the flight lands than it takes off.
func (f *Flight) Rise() float64 { return f.to - f.from }

// LeadUp returns the flights that a jump's Kind depends on, and last its own.
func (r *Run) LeadUp(j *Jump) []Flight {
	return slices.DeleteFunc(r.flights(), func(f Flight) bool { return f.First < j.Since || f.First > j.Frame })
}

func (r *Run) flights() (all []Flight) {
	fog, groundMs, flying := 0, 0, false
	if r.Start.OnGround {
		fog = 1
	}
	for i := range r.Frames {
		frame := &r.Frames[i]
		held := frame.State.OnGround || frame.State.OnLadder
		if frame.Report.Jumped || !flying && !held {
			f := r.flightFrom(i)
			f.fog, f.groundMs = fog, groundMs
			if f.jumpbug && flying {
				all[len(all)-1].to, all[len(all)-1].landed = f.from, true
			}
			all, fog, groundMs, flying = append(all, f), 0, 0, true
		}
		if flying {
			f := &all[len(all)-1]
			f.Last, f.landed, f.LandDucked, f.to = i, held, frame.State.Ducked, frame.State.Feet()
		}
		if held {
			fog, groundMs, flying = fog+1, groundMs+int(frame.Command.Msec), false
		}
		if frame.State.OnLadder && !frame.State.OnGround {
			fog = 0
		}
	}
	return all
}

func (r *Run) flightFrom(first int) Flight {
	frame, before := &r.Frames[first], r.Before(first)
	f := Flight{
		First: first, Jumped: frame.Report.Jumped, DoubleDucked: frame.Report.DoubleDucked,
		InDuck: before.Ducked && frame.Command.Duck, jumpbug: isJumpbug(before, &frame.State, &frame.Report), from: before.Feet(),
		fromLadder: before.OnLadder && !frame.Report.Jumped,
	}
	if f.jumpbug {
		f.from = float64(frame.Report.Jump.OriginZ) - physics.StandingHeight/2
	}
	return f
}

// isJump is true of a flight from a ladder too, unless that only steps off its top or its foot.
func (r *Run) isJump(f *Flight) bool {
	return f.Jumped || f.fromLadder && r.Before(f.First).Origin.DistanceTo(r.Frames[f.Last].State.Origin) >= leastLadderJump
}

const leastLadderJump = 2 * physics.BodyWidth // units

// isJumpbug reports whether a frame begins in the air, stands the player up onto the ground, and jumps.
func isJumpbug(before, after *physics.State, report *physics.Report) bool {
	return report.Jumped && !before.OnGround && before.Ducked && !after.Ducked
}

// firstDrop is how far under a flight's take-off the first lower ground beneath it lies, or 0 if none is lower.
func (r *Run) firstDrop(f *Flight) float64 {
	p := physics.Player{World: r.World}
	for i := f.First; i <= f.Last; i++ {
		p.State, p.Floor = r.Frames[i].State, r.Frames[i].Floor
		if drop := f.from - (p.State.Feet() - p.Clearance()); drop > sameHeight {
			return drop
		}
	}
	return 0
}
