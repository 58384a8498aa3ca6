package review

import (
	"math"

	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

// replayer plays on the map. With none, it knows the heights of the recorded take-offs and landings, and takes each to be wide.
type replayer struct {
	physics.Player
	review *Review
	frames []run.Frame
	met    []physics.Feature // for each
}

// approach makes the flight before the jump and the frames on the ground, and reports whether it ends there.
func (p *replayer) approach(first int, j *run.Jump, c Change) bool {
	frames, before := p.review.Run.Frames, j.Before
	duckMs := math.Inf(1)
	if !before.LandDucked {
		duckMs = 0.7 * float64(frames[before.Last].StartMs()-frames[first].StartMs())
	}
	keptMs := p.review.takeoffDuckMs(first, before.Last)
	if math.IsInf(keptMs, 1) { // only letting go can make this hop land standing
		keptMs = 0
	}
	if first <= before.Last {
		p.fly(first, before.Last, func(cmd *physics.Command, elapsedMs float64) {
			if c.What == ChangeHop && elapsedMs >= keptMs {
				cmd.Duck = elapsedMs >= duckMs
			}
		})
	}
	count := j.Frame - before.Last - 1
	if c.What == ChangeFog {
		count = int(c.To) - 1
	}
	for left := count; left > 0 && p.State.OnGround; left-- {
		i := min(max(j.Frame-left, before.Last+1), j.Frame) // those nearest the jump are kept, and the first is repeated
		frame := frames[i]
		frame.Command.Jump, frame.Command.Duck, frame.Floor = false, frame.Command.Duck && c.What != ChangeHop, p.Floor
		p.play(i, p.review.Notes[i], frame)
	}
	fell := p.review.Map != nil && p.State.Feet() < p.review.Run.Before(j.Frame).Feet()-physics.DefaultStepSize
	return p.State.OnGround && !fell
}

func (p *replayer) jump(j *run.Jump, c Change, r *Replay) {
	if speed := p.State.Speed(); c.What == ChangePrestrafe {
		headingX, headingY := p.heading(j)
		if speed > 0 {
			headingX, headingY = float64(p.State.Velocity.X)/speed, float64(p.State.Velocity.Y)/speed
		}
		p.State.Velocity.X, p.State.Velocity.Y = float32(c.To*headingX), float32(c.To*headingY)
	}
	r.Prestrafe = p.State.Speed()
	keptMs := p.review.takeoffDuckMs(j.Frame, j.Landing)
	p.fly(j.Frame, j.Landing, func(cmd *physics.Command, elapsedMs float64) {
		if c.What == ChangeDuck && elapsedMs > 0 && elapsedMs >= keptMs {
			cmd.Duck = elapsedMs >= c.To
		} else if c.What == ChangeStrafing {
			p.strafe(cmd, j)
		}
	})
	r.takesOff = p.frames[r.Takeoff].Report.Jumped || j.Kind == run.LadderJump
	r.Jump = p.frames[r.Takeoff].Report.Jump
	r.Cropped = run.Cropped(&p.Settings, &p.frames[r.Takeoff].Report)
}

// takeoffDuckMs is how long a flight stays in the duck that it took off in: 0 if it took off standing, and infinite if it lands so.
// A change leaves that duck alone. Letting go sooner would put the feet into the ground that was left, which a replay may not have.
func (v *Review) takeoffDuckMs(first, last int) float64 {
	if first > last || !v.Run.Before(first).Ducked {
		return 0
	}
	frames := v.Run.Frames[first : last+1]
	for i := range frames {
		if !frames[i].State.Ducked {
			return float64(frames[i].StartMs() - frames[0].StartMs())
		}
	}
	return math.Inf(1)
}

// heading is the direction of the recorded jump, as a unit vector.
func (p *replayer) heading(j *run.Jump) (x, y float64) {
	from, to := p.review.Run.Before(j.Frame).Origin, p.review.Run.Frames[j.Landing].State.Origin
	if length := from.DistanceTo(to); length > 0 {
		return float64(to.X-from.X) / length, float64(to.Y-from.Y) / length
	}
	return 1, 0
}

func (p *replayer) strafe(cmd *physics.Command, j *run.Jump) {
	cmd.Forward, cmd.Side = float32(int(p.Settings.MaxSpeed)), 0
	trial := p.Player
	trial.Begin(*cmd)
	headingX, headingY := p.heading(j)
	cmd.Yaw = trial.Finish(scenario.FastestView(trial, headingX, headingY))
}

// fly plays a flight's commands up to a landing or a fall past it, and the last one
// again if it takes longer.
func (p *replayer) fly(first, last int, change func(cmd *physics.Command, elapsedMs float64)) {
	const mostExtraFrames, slack = 2000, 0.05
	frames := p.review.Run.Frames
	level, low := frames[last].State.Feet()-run.RestingFeet, min(frames[first].Floor, frames[last].Floor)
	onMap := p.review.Map != nil
	if onMap {
		low = min(p.review.Run.Before(first).Feet(), level)
	}
	duckedMs := p.review.takeoffDuckMs(first, last)
	for i, elapsedMs := first, 0.0; i <= last+mostExtraFrames; i++ {
		frame := frames[min(i, last)]
		note, feet := p.review.Notes[min(i, last)], p.State.Feet()
		switch {
		case p.State.OnGround:
			frame.Floor = feet - run.RestingFeet
		case feet >= level-slack && (p.State.Velocity.Z <= 0 || frame.Floor >= level-slack):
			frame.Floor = level
		default:
			frame.Floor, note.OverPit = low, note.OverPit || feet < low
		}
		frame.Command.Jump = frame.Command.Jump && i == first
		if !onMap && elapsedMs < duckedMs && p.State.Ducked && p.State.Velocity.Z > 0 {
			frame.Command.Duck = true // with the key up, the ground that was left saw to this
		}
		change(&frame.Command, elapsedMs)
		p.play(min(i, last), note, frame)
		if p.Map.Met == physics.Teleport && i > first { // the flight ends before it
			p.frames, p.met = p.frames[:len(p.frames)-1], p.met[:len(p.met)-1]
			break
		}
		if s := &p.State; s.OnGround || s.OnLadder || s.Velocity.Z < 0 && s.Feet() < low-physics.DuckLift {
			break
		}
		elapsedMs += float64(frame.Command.Msec)
	}
}

// play runs a frame with the max speed of the recorded frame i.
func (p *replayer) play(i int, note Note, frame run.Frame) {
	p.Settings.MaxSpeed = p.review.Recording.Records[i+1].TopSpeed()
	if p.review.Map != nil {
		p.review.stepOnMap(&p.Player, i, frame.Command, note.way)
	} else {
		p.State.OnLadder = false
		note.step(&p.Player, &frame)
	}
	p.Floor, frame.State, frame.Report = frame.Floor, p.State, p.Report
	p.frames, p.met = append(p.frames, frame), append(p.met, p.Map.Met)
}
