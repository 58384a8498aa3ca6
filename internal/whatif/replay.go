package whatif

import (
	"math"
	"slices"

	"fuser2/internal/jumpstats"
	"fuser2/internal/review"
	"fuser2/internal/run"
	"fuser2/internal/strategy"
	"fuser2/physics"
)

// Replay is a jump as the physics makes it.
type Replay struct {
	Run     run.Run
	First   int // the recorded frame that it starts with
	Takeoff int // its own frame of the jump; past the last if it never gets there

	Jump      physics.Jump
	Prestrafe float64
	Cropped   bool
	// Distance is to where the feet come down through the recorded landing's
	// height, plus the body's width. It is 0 if the jump is not made, or not as high.
	Distance float64
}

// player has no map. It knows the heights of the recorded take-offs and landings, and takes each to be wide.
type player struct {
	physics.Player
	review *review.Review
	frames []run.Frame
}

// Play takes a jump of a complete recording that has landed, and a change that applies to it.
func Play(v *review.Review, j *jumpstats.Jump, c Change) Replay {
	r := Replay{First: j.Frame}
	if j.Before != nil {
		if r.First = j.Before.First; !j.Before.Jumped {
			r.First++ // already in the air, however that came about
		}
	}
	p := player{Player: physics.Player{Settings: v.Run.Settings, State: v.Run.Start}, review: v}
	if r.First > 0 {
		p.State = v.Notes[r.First-1].Exact
	}
	p.Settings.Penalty = p.Settings.Penalty && c.What != NoStamina
	r.Run = run.Run{Label: "what if", Settings: p.Settings, Start: p.State, FloorGuessed: true}
	onGround := j.Before == nil || p.approach(r.First, j, c)
	if r.Takeoff = len(p.frames); onGround {
		p.jump(j, c, &r)
	}
	r.Run.Frames = p.frames
	r.Run.Measure(func(yield func(*run.Frame) bool) {
		for i := 0; i < len(p.frames) && yield(&p.frames[i]); i++ {
		}
	})
	return r
}

// approach makes the flight before the jump and the frames on the ground, and reports whether it ends there.
func (p *player) approach(first int, j *jumpstats.Jump, c Change) bool {
	frames, before := p.review.Run.Frames, j.Before
	duckMs := math.Inf(1)
	if !before.LandDucked {
		duckMs = 0.7 * float64(frames[before.Last].StartMs()-frames[first].StartMs())
	}
	if !p.State.OnGround || before.Jumped {
		p.fly(first, before.Last, func(cmd *physics.Command, elapsedMs float64) {
			if c.What == OtherHop {
				cmd.Duck = elapsedMs >= duckMs
			}
		})
	}
	count := j.Frame - before.Last - 1
	if c.What == Fog {
		count = int(c.To) - 1
	}
	for left := count; left > 0 && p.State.OnGround; left-- {
		i := min(max(j.Frame-left, before.Last+1), j.Frame) // those nearest the jump are kept, and the first is repeated
		frame := frames[i]
		frame.Command.Jump, frame.Command.Duck, frame.Floor = false, frame.Command.Duck && c.What != OtherHop, p.Floor
		p.step(i, p.review.Notes[i], frame)
	}
	return p.State.OnGround
}

func (p *player) jump(j *jumpstats.Jump, c Change, r *Replay) {
	if speed := p.State.Speed(); c.What == Prestrafe {
		courseX, courseY := p.course(j)
		if speed > 0 {
			courseX, courseY = float64(p.State.Velocity.X)/speed, float64(p.State.Velocity.Y)/speed
		}
		p.State.Velocity.X, p.State.Velocity.Y = float32(c.To*courseX), float32(c.To*courseY)
	}
	from, index := p.State, r.Takeoff
	level := p.fly(j.Frame, j.Landing, func(cmd *physics.Command, elapsedMs float64) {
		if c.What == Duck && elapsedMs > 0 {
			cmd.Duck = elapsedMs >= c.To
		} else if c.What == Strafing {
			p.strafe(cmd, j)
		}
	})
	report := &p.frames[index].Report
	r.Jump, r.Prestrafe, r.Cropped = report.Jump, from.Speed(), p.Settings.Cap && report.Jump.CapMargin < 0
	for i := index + 1; report.Jumped && i < len(p.frames); i++ { // the last time counts: a late duck lifts the feet again
		before, after := &p.frames[i-1].State, &p.frames[i].State
		if before.Feet() >= level && (after.Feet() < level || after.OnGround && after.Feet() < level+physics.GroundReach) {
			r.Distance = physics.BodyWidth + from.Origin.DistanceTo(jumpstats.Touchdown(before, level, p.Settings.Gravity))
		}
	}
}

// course is the recorded jump's, as a unit vector.
func (p *player) course(j *jumpstats.Jump) (x, y float64) {
	from, to := p.review.Run.Before(j.Frame).Origin, p.review.Run.Frames[j.Landing].State.Origin
	if length := from.DistanceTo(to); length > 0 {
		return float64(to.X-from.X) / length, float64(to.Y-from.Y) / length
	}
	return 1, 0
}

func (p *player) strafe(cmd *physics.Command, j *jumpstats.Jump) {
	cmd.Forward, cmd.Side = float32(int(p.Settings.MaxSpeed)), 0
	trial := p.Player
	trial.Begin(*cmd)
	courseX, courseY := p.course(j)
	cmd.Yaw = trial.Finish(strategy.FastestView(trial, courseX, courseY))
}

// fly plays a flight's commands up to a landing or a fall past it, and the last one
// again if it takes longer. It returns the height of the recorded landing.
func (p *player) fly(first, last int, change func(cmd *physics.Command, elapsedMs float64)) (level float64) {
	const mostExtraFrames, slack = 2000, 0.05
	frames := p.review.Run.Frames
	level, low := frames[last].State.Feet()-review.RestingFeet, min(frames[first].Floor, frames[last].Floor)
	for i, elapsedMs := first, 0.0; i <= last+mostExtraFrames; i++ {
		frame := frames[min(i, last)]
		note, feet := p.review.Notes[min(i, last)], p.State.Feet()
		switch {
		case p.State.OnGround:
			frame.Floor = feet - review.RestingFeet
		case feet >= level-slack && (p.State.Velocity.Z <= 0 || frame.Floor >= level-slack):
			frame.Floor = level
		default:
			frame.Floor, note.OverPit = low, note.OverPit || feet < low
		}
		frame.Command.Jump = frame.Command.Jump && i == first
		change(&frame.Command, elapsedMs)
		p.step(min(i, last), note, frame)
		if p.State.OnGround || p.State.Velocity.Z < 0 && p.State.Feet() < low-physics.DuckLift {
			break
		}
		elapsedMs += float64(frame.Command.Msec)
	}
	return level
}

// step plays a frame with the max speed of the recorded one at an index.
func (p *player) step(i int, note review.Note, frame run.Frame) {
	p.Settings.MaxSpeed = float64(p.review.Recording.Records[i+1].MaxSpeed) / 10
	note.Step(&p.Player, &frame)
	p.Floor, frame.State, frame.Report = frame.Floor, p.State, p.Report
	p.frames = append(p.frames, frame)
}

// Deviation is the greatest difference in velocity between an unchanged replay
// and its recording, in units/s. It is infinite if they land in different frames.
func (r *Replay) Deviation(v *review.Review, j *jumpstats.Jump) (most float64) {
	if r.First+len(r.Run.Frames)-1 != j.Landing {
		return math.Inf(1)
	}
	for i := range r.Run.Frames {
		most = max(most, r.Run.Frames[i].State.Velocity.DistanceTo(v.Notes[r.First+i].Exact.Velocity))
	}
	return most
}

// Touched reports whether any recorded frame that the replay covers is unexplained.
func (r *Replay) Touched(v *review.Review, j *jumpstats.Jump) bool {
	return slices.ContainsFunc(v.Notes[r.First:j.Landing+1], func(n review.Note) bool { return n.Unexplained })
}
