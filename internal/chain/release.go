package chain

import "fuser2/internal/strategy"

// SafeRelease returns the earliest release of duck, in ms, with which every
// standup still lands ducked: just after the last frame with room to stand up starts.
func (p Plan) SafeRelease(moves strategy.Pattern) (ms int, err error) {
	p.Style.Release = 0
	c := New(&p)
	for i := 0; i < len(moves) && !c.Stopped(); i++ {
		for c.takeOff(moves[i].Technique); c.airborne(); c.frame() {
			c.floor.follow(&c.player)
			if moves[i].Technique == strategy.Standup && c.player.State.Ducked && c.player.CanStand() {
				ms = max(ms, c.pilot.ElapsedMs()+1)
			}
		}
		c.meter.Hop.FellShort, _ = c.floor.missed()
		c.Wait(moves[i], moves.After(i))
	}
	if c.tooLong() {
		return 0, ErrTooLong
	}
	return ms, nil
}
