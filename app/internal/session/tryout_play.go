package session

import (
	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

// A keyEvent is a key going down or up, at a real time.
type keyEvent struct {
	key  run.Keys
	down bool
	atMs float64
}

// A play is a tryout up to some frame. A copy goes on independently.
type play struct {
	live   scenario.Live
	last   run.Frame
	frames int // since the first press
	events int // of Tryout.events, that it has had
	held   run.Keys
	idleMs int
	over   bool
	watch  hopWatch
}

// step plays the frame in which some events fall. As in the game, a key counts if it is down at the end or went down on the way.
func (p *play) step(events []keyEvent) (hop TriedHop, topped bool) {
	var keys run.Keys
	for _, event := range events {
		if event.down {
			keys, p.held = keys|event.key&^p.held, p.held|event.key
		} else {
			p.held &^= event.key
		}
	}
	keys |= p.held

	before := p.last
	p.last = p.live.Step(keys&run.KeyJump != 0, keys&run.KeyDuck != 0)
	p.frames++
	p.idleMs += int(p.last.Command.Msec)
	if keys != 0 || len(events) > 0 {
		p.idleMs = 0
	}
	p.over = p.idleMs >= longestIdleMs || p.live.Stopped()
	return p.watch.add(&before, &p.last, p.live.Hop())
}
