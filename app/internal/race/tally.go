package race

import "math"

// tally is what one run does in a section.
type tally struct {
	ms, stillMs, groundMs, roughMs float64
	way                            float64 // units
	falls                          int     // failed tries, and teleports
	plunges                        bool    // it comes down faster than from a level jump
	lowest                         float64 // units
	endSpeed                       float64
	gained                         bySource // units/s
	felt                           bySource // the same, each by the share of the way that was still ahead
}

// The sources of a change in speed.
const (
	fromUnknown = iota
	fromGround
	fromCrop
	fromWall
	fromStrafing
	sources
)

type bySource [sources]float64

// tally counts a frame at either end by its share of the time, and its events in the section where it ends.
func (t *track) tally(fromMs, toMs int, work *job) tally {
	const plungeSpeed = 320 // units/s
	sum := tally{ms: float64(toMs - fromMs), lowest: math.Inf(1)}
	first, last := t.framesBetween(fromMs, toMs)
	var late bySource
	sum.endSpeed = t.Run.Before(first).Speed()
	still := false
	for frame := first; frame <= last && work.goesOn(frame-t.First, len(t.places), frameCost); frame++ {
		f, moment := &t.Run.Frames[frame], frame-t.First+1
		ms := float64(min(int(f.EndMs), toMs) - max(f.StartMs(), fromMs))
		ends, teleports := int(f.EndMs) > fromMs && int(f.EndMs) <= toMs, t.teleportsTo(moment)
		if ends && (teleports || t.fell[moment]) {
			sum.falls++
		}
		if ends {
			sum.endSpeed = f.State.Speed()
			for source, gain := range t.gains(frame) {
				sum.gained[source] += gain
				late[source] += gain * sum.way
			}
		}
		if ms <= 0 || teleports {
			continue
		}
		step := t.places[moment].minus(t.places[moment-1])
		if f.State.OnGround {
			step = step.flat()
		}
		sum.way += step.length() * ms / float64(f.Command.Msec)
		sum.lowest, sum.plunges = min(sum.lowest, t.places[moment].z), sum.plunges || f.State.Velocity.Z < -plungeSpeed
		still = t.standsStill(frame, step.length(), still)
		sum.addTime(ms, still, f.Report.Walked, t.notes[frame].explained)
	}
	for source := range sum.felt {
		sum.felt[source] = sum.gained[source] - late[source]/max(sum.way, 1)
	}
	return sum
}

func (sum *tally) addTime(ms float64, still, walked, explained bool) {
	if still {
		sum.stillMs += ms
	}
	if walked {
		sum.groundMs += ms
	}
	if !explained {
		sum.roughMs += ms
	}
}

// standsStill counts a hop on the spot, but not a push against a wall, nor a flight that one has stopped.
func (t *track) standsStill(frame int, moved float64, wasStill bool) bool {
	const crawl = 20 // units/s
	f := &t.Run.Frames[frame]
	rests := f.State.OnGround || wasStill || f.State.Origin == t.Run.Before(frame).Origin
	blocked := t.notes[frame].wall && f.Report.Budget.Collision < 0
	return moved*1000 < crawl*float64(f.Command.Msec) && rests && !blocked
}

// gains splits a frame's change of speed.
func (t *track) gains(frame int) (gains bySource) {
	f, n := &t.Run.Frames[frame], t.notes[frame]
	if b := &f.Report.Budget; n.explained {
		gains[fromGround], gains[fromStrafing] = b.Running+b.Friction+b.Stamina+b.EdgeFriction, b.Strafing
		if f.Report.Jumped {
			gains[fromCrop] = b.Cap
		}
		if n.wall {
			gains[fromWall] = b.Collision
		}
	}
	known := gains[fromGround] + gains[fromStrafing] + gains[fromCrop] + gains[fromWall]
	gains[fromUnknown] = f.State.Speed() - t.Run.Before(frame).Speed() - known
	return gains
}
