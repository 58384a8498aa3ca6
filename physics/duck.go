package physics

import "math"

const (
	// duckedInput is the share of the movement keys that a duck leaves.
	duckedInput = 0.333

	duckTimerStartMs = 1000
	duckTimerDoneMs  = 600
)

// duck runs while the key is down or the player is not upright. It reports whether a ground check is due (PM_Duck).
func (p *Player) duck(keyDown bool) bool {
	if p.duckSlows() {
		p.scaleKeys(duckedInput)
	}
	if keyDown {
		return p.goDown()
	}
	return p.standUp()
}

func (p *Player) duckSlows() bool { return p.State.Ducked || p.Settings.Game == CounterStrike }

func (p *Player) goDown() (moved bool) {
	s := &p.State
	if !s.DuckHeld && !s.Ducked {
		s.DuckTimer, s.Ducking = duckTimerStartMs, true
	}
	if !s.Ducking || (s.OnGround && s.DuckTimer > duckTimerDoneMs) {
		return false
	}
	s.Ducked, s.Ducking = true, false
	if s.OnGround {
		s.Origin.Z -= DuckLift
		if p.stuckAt(s.Origin) { // rounding put the feet into a box (PM_FixPlayerCrouchStuck)
			s.Origin.Z = math.Nextafter32(s.Origin.Z, math.MaxFloat32)
		}
	}
	return s.OnGround
}

// standUp raises a grounded origin even if the duck never lowered it. That
// oversight of the game's is the double duck (PM_UnDuck).
func (p *Player) standUp() (stood bool) {
	s := &p.State
	if p.Settings.Unduck && !s.Ducked {
		s.Ducking, s.DuckTimer = false, 0
		return false
	}
	if !p.CanStand() {
		return false
	}
	if s.OnGround {
		s.Origin.Z += DuckLift
		p.Report.DoubleDucked, p.Report.Lifted = !s.Ducked, !s.Ducked
	}
	s.Ducked, s.Ducking, s.DuckTimer = false, false, 0
	return true
}

// CanStand reports whether there is room to stand up. The game also tries the ducked
// body there, which only on a map can fail to fit where the standing one does.
func (p *Player) CanStand() bool {
	standing := *p
	s := &standing.State
	s.Ducked = false
	if s.OnGround {
		s.Origin.Z += DuckLift
	}
	return !standing.sweep(s.Origin, Vector{}, 0).inside && (!p.World.IsMap() || !p.stuckAt(s.Origin))
}
