package review

import (
	"math"

	"fuser2/app/internal/dem"
	"fuser2/physics"
	"fuser2/physics/run"
)

// measureJumps takes the stretches between teleports one by one, since no flight goes on across one.
func (v *Review) measureJumps() {
	if !v.Recording.Complete {
		undo := v.supplyGround()
		defer undo()
	}
	from := 0
	for i := range v.Notes {
		if !v.teleports(i) {
			continue
		}
		if v.Run.Frames[i].Report.Jumped {
			v.addJumps(from, i+1)
		} else {
			v.addJumps(from, i)
		}
		from = i + 1
	}
	v.addJumps(from, len(v.Notes))
}

// addJumps measures those of the frames from one index up to another.
func (v *Review) addJumps(from, to int) {
	stretch := v.Run
	stretch.Start, stretch.Frames = *v.Run.Before(from), v.Run.Frames[from:to]
	for _, j := range stretch.JumpsWithKeys(func(frame int) run.Keys { return v.Keys(from + frame) }) {
		shift(&j, from)
		for j.Fog > 0 && j.Fog <= j.Frame && v.Run.Before(j.Frame-j.Fog).OnGround { // on the ground through a teleport
			j.Fog++
		}
		j.Fog += v.skippedOnGround(&j)
		if v.teleports(j.Frame) {
			j.Landed, j.Failed = false, false
		}
		if j.Before == nil && j.Kind != run.LadderJump { // the run's max speed is the usual weapon's, which may not be this jump's
			if j.Prestrafe > run.FastestRun*v.Recording.Records[j.Frame].TopSpeed() {
				j.Kind = run.DropBhop
			} else if j.Kind == run.DropBhop {
				j.Kind = run.LongJump
			}
		}
		if !v.KnowsDistance(&j) {
			j.Distance = 0
		}
		v.Jumps = append(v.Jumps, j)
	}
}

func shift(j *run.Jump, frames int) {
	j.Frame, j.Last, j.Landing, j.Since = j.Frame+frames, j.Last+frames, j.Landing+frames, j.Since+frames
	for i := range j.Strafes {
		j.Strafes[i].First += frames
	}
	if j.Before != nil {
		j.Before = new(*j.Before)
		j.Before.First, j.Before.Last = j.Before.First+frames, j.Before.Last+frames
	}
}

func (v *Review) teleports(frame int) bool { return frame < len(v.Notes) && v.Notes[frame].Teleports }

// isTeleport reports whether a frame moves the player further than any push could.
func isTeleport(before, after *dem.Record) bool {
	const push = 1000 // units/s that a conveyor or a booster may add, which the recorded velocity does not show
	reach := func(speed float64) float64 { return (speed + push) * float64(after.Msec) / 1000 }
	climb := max(math.Abs(float64(before.Velocity.Z)), math.Abs(float64(after.Velocity.Z)))
	return before.Origin.DistanceTo(after.Origin) > reach(max(speedOf(before), speedOf(after)))+physics.BodyWidth/2 ||
		math.Abs(float64(after.Origin.Z-before.Origin.Z)) > reach(climb)+physics.DefaultStepSize+physics.DuckLift
}

// Teleported reports whether a teleport ended a jump before it landed.
func (v *Review) Teleported(j *run.Jump) bool {
	return !j.Landed && (v.teleports(j.Frame) || v.teleports(j.Landing+1))
}

// KnowsDistance reports whether both ends of a jump are recorded. If not, its Distance is 0.
func (v *Review) KnowsDistance(j *run.Jump) bool {
	if v.Teleported(j) && !j.Failed {
		return false
	}
	return !v.skipsGround(j.Frame) && !v.skipsGround(j.Landing+1)
}
