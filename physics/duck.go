package physics

const (
	// duckedInput is the share of the movement keys that a duck leaves.
	duckedInput = 0.333

	duckTimerStartMs = 1000
	duckTimerDoneMs  = 600
)

// duck runs while the key is down or the player is not upright (PM_Duck).
func (p *Player) duck(keyDown bool) {
	if p.State.Ducked || p.Settings.Game == CounterStrike {
		p.scaleKeys(duckedInput)
	}
	if keyDown {
		p.goDown()
	} else {
		p.standUp()
	}
}

func (p *Player) goDown() {
	s := &p.State
	if !s.DuckHeld && !s.Ducked {
		s.DuckTimer, s.Ducking = duckTimerStartMs, true
	}
	if !s.Ducking || (s.OnGround && s.DuckTimer > duckTimerDoneMs) {
		return
	}
	s.Ducked, s.Ducking = true, false
	if s.OnGround {
		s.Origin.Z -= DuckLift
		p.checkGround()
	}
}

// standUp raises a grounded origin even if the duck never lowered it. That
// oversight of the game's is the double duck (PM_UnDuck).
func (p *Player) standUp() {
	if !p.CanStand() {
		return
	}
	s := &p.State
	if s.OnGround {
		s.Origin.Z += DuckLift
		p.Report.Lifted = !s.Ducked
	}
	s.Ducked, s.Ducking, s.DuckTimer = false, false, 0
	p.checkGround()
}

// CanStand reports whether there is room to stand up.
func (p *Player) CanStand() bool {
	origin := float64(p.State.Origin.Z)
	if p.State.OnGround {
		origin += DuckLift
	}
	return origin-StandingHeight/2 >= p.Floor
}
