package run

import (
	"math"

	"fuser2/physics"
)

// Meter turns frames into hops and figures, one frame at a time. It keeps no
// frames, so a copy is cheap and can follow another future.
type Meter struct {
	// Hop is the latest. While it is Airborne, only Settle gives its flight's figures.
	Hop    Hop
	Frames int
	GameMs int

	settings *physics.Settings
	start    physics.Vector
	minSpeed float64
	last     physics.State // after the last frame on the ground, or in which the duck changed
	lastVZ   float32

	tookOff      bool
	takeoff      physics.Vector
	takeoffFrame int
	peak         float32 // of the origin
}

// NewMeter returns a meter before its first frame.
func NewMeter(settings *physics.Settings, start physics.State) Meter {
	return Meter{Hop: Hop{EndSpeed: start.Speed()}, settings: settings, start: start.Origin, minSpeed: math.Inf(1), last: start}
}

// BeginHop books the coming frames to a new hop, whose flight starts with the
// first of them that jumps, double ducks or, in a hop of technique "w", ends in the air.
// now is the state before them.
func (m *Meter) BeginHop(now *physics.State) {
	speed := m.Hop.EndSpeed
	m.tookOff, m.last = false, *now
	m.Hop = Hop{
		Number: m.Hop.Number + 1, TakeoffMs: m.GameMs, Stamina: float64(now.Stamina),
		StartSpeed: speed, Prestrafe: speed, LandSpeed: speed, EndSpeed: speed,
	}
}

// Add takes a frame's length, the state after it and its report.
func (m *Meter) Add(msec uint8, state *physics.State, report *physics.Report) {
	hop := &m.Hop
	m.Frames++
	m.GameMs += int(msec)
	hop.Budget.Add(&report.Budget)
	hop.EndSpeed = state.Speed()
	if hop.EndSpeed < m.minSpeed {
		m.minSpeed = hop.EndSpeed
	}
	if state.Origin.Z > m.peak {
		m.peak = state.Origin.Z
	}
	if !hop.Airborne || state.OnGround || state.Ducked != m.last.Ducked {
		m.noteEvents(msec, state, report)
	}
	m.lastVZ = state.Velocity.Z
}

func (m *Meter) noteEvents(msec uint8, state *physics.State, report *physics.Report) {
	hop := &m.Hop
	switch {
	case hop.Airborne:
		hop.ReleasedEarly = hop.ReleasedEarly || m.last.Ducked && !state.Ducked
	case !m.tookOff && (report.Jumped || report.DoubleDucked || hop.Technique == "w" && !state.OnGround):
		m.takeOff(msec, state, report)
	case m.tookOff && m.last.OnGround:
		hop.GroundFrames++
		hop.DoubleDucked = hop.DoubleDucked || report.DoubleDucked
	}
	if hop.Airborne && state.OnGround {
		m.Settle(state)
		hop.Airborne, hop.LandDucked, hop.LandedMidFrame = false, state.Ducked, report.Walked
	}
	if state.OnGround && !m.last.OnGround { // a fall off an edge may come before the flight, or after it
		falling := max(0, -float64(m.lastVZ))
		hop.FallSpeed, hop.FallDamage = max(hop.FallSpeed, falling), hop.FallDamage+m.settings.FallDamage(falling)
	}
	m.last = *state
}

func (m *Meter) takeOff(msec uint8, state *physics.State, report *physics.Report) {
	hop, jump := &m.Hop, &report.Jump
	m.tookOff, m.takeoff, m.takeoffFrame = true, m.last.Origin, m.Frames
	hop.Airborne, hop.TakeoffMs, hop.Prestrafe = true, m.GameMs-int(msec), m.last.Speed()
	if !report.Jumped {
		hop.Stamina, m.peak = float64(state.Stamina), m.takeoff.Z
		if report.DoubleDucked {
			m.peak += physics.DuckLift
		}
		return
	}
	m.takeoff.Z, m.peak = jump.OriginZ, state.Origin.Z
	hop.Stamina, hop.VZ, hop.CapMargin = float64(jump.Stamina), float64(jump.Launch), float64(jump.CapMargin)
	hop.Cropped, hop.Jumpbug = Cropped(m.settings, report), isJumpbug(&m.last, state, report)
}

// Cropped reports whether the cap took 1 u/s or more from a frame's jump. It also counts the speed of a fall,
// so it acts on a player who is all but standing, as in a round's freeze time.
func Cropped(settings *physics.Settings, report *physics.Report) bool {
	return settings.Cap && report.Jump.CapMargin < 0 && report.Budget.Cap <= -1
}

// EndForJumpbug ends an Airborne hop's flight at the state after the last frame, since the coming one is a jumpbug.
func (m *Meter) EndForJumpbug(now *physics.State) {
	if hop := &m.Hop; hop.Airborne {
		m.Settle(now)
		hop.Airborne, hop.LandDucked, hop.FallSpeed = false, true, max(0, -float64(now.Velocity.Z))
	}
}

// TakeOff is the origin before the latest flight.
func (m *Meter) TakeOff() physics.Vector { return m.takeoff }

// Settle measures an Airborne hop's flight up to the state after the last frame.
func (m *Meter) Settle(now *physics.State) {
	if hop := &m.Hop; hop.Airborne {
		hop.AirFrames, hop.AirMs = m.Frames-m.takeoffFrame+1, m.GameMs-hop.TakeoffMs
		hop.Height, hop.Distance = float64(m.peak)-float64(m.takeoff.Z), m.takeoff.DistanceTo(now.Origin)
		hop.LandSpeed = hop.EndSpeed
	}
}

// Summary describes the run up to the state after the last frame.
func (m *Meter) Summary(now *physics.State) Summary {
	distance := m.start.DistanceTo(now.Origin)
	return Summary{
		Frames: m.Frames, GameMs: m.GameMs,
		Distance: distance, AverageSpeed: distance * 1000 / float64(max(m.GameMs, 1)),
		FinalSpeed: m.Hop.EndSpeed, MinSpeed: min(m.minSpeed, m.Hop.EndSpeed), FinalStamina: float64(now.Stamina),
	}
}
