package pilot

import (
	"math"

	"fuser2/physics"
	"fuser2/physics/link"
)

const (
	keysLeadMs   = 18   // by which the keys change before the mouse turns round
	widestSwing  = 45   // degrees to either side: a hand with few strafes turns more slowly
	lookAhead    = 1000 // units to the point on the heading that the swings centre on
	usualJumpMs  = 730  // the rhythm of a prestrafe, and of a flight that is no jump, is that of a jump this long
	straightenMs = 100  // in which the mouse would be back on heading at its first speed
	meanSwing    = 0.8  // of the top speed
	degree       = math.Pi / 180
)

// swung is the share of a swing's angle that is covered at a share of its time.
// The mouse's speed is 1 − s⁴ of its top, as s goes from −1 to 1.
func swung(share float64) float64 {
	s := float64(2*share) - 1
	return 0.5 + (s-float64(s*s*s*s*s)/5)/(2*meanSwing)
}

// swingAngle is how far off the heading, in degrees, swings of a length go.
func swingAngle(h *link.Hand, swingMs float64) float64 {
	return min(meanSwing*h.Turn/1000*swingMs/2, widestSwing)
}

// TakeOffAngle is how many degrees to the right a prestrafe leaves a hand, so that its first swing is a whole one.
// A hand with a sync shortens its first strafe instead.
func TakeOffAngle(h link.Hand) float64 {
	if h.HasSync {
		return 0
	}
	return swingAngle(&h, usualJumpMs/float64(h.Strafes))
}

// swings are the mouse's in one flight. The first starts where the view is, and is shorter if that is nearer the heading.
type swings struct {
	count           int
	heading, from   float64 // degrees; from is off the heading
	side            float64 // degrees off the heading at which the first ends; left is positive
	firstMs, eachMs float64
}

// heading is the way, in degrees, to a point on the course some way ahead.
func (p *Pilot) heading(s *physics.State) float64 {
	if p.slope != 0 {
		return -p.style.Approach
	}
	if curve := &p.strafes; p.style.Curve != 0 && curve.flightMs > 0 { // there is no course to come back to
		degrees := curve.from + float64(curve.bend*min(float64(p.elapsedMs)/curve.flightMs, 1))
		return direction(s) + math.Remainder(degrees-direction(s), 360)
	}
	return -math.Atan(float64(s.Origin.Y-p.CourseY)/lookAhead) / degree
}

// direction is the velocity's, in degrees.
func direction(s *physics.State) float64 {
	return math.Atan2(float64(s.Velocity.Y), float64(s.Velocity.X)) / degree
}

// Foresee spreads a hand's strafes over the flight that has just been started.
func (p *Pilot) Foresee(state *physics.State, flightMs int) {
	hand, flight := &p.style.Hand, float64(max(flightMs, 1))
	if p.steering <= fastestToHold { // no hand has held the mouse: it is the start, or a machine strafed on the ground
		p.yaw = direction(state)
	}
	s := swings{count: hand.Strafes, heading: p.heading(state)}
	if !p.technique.Jumps() {
		s.count = max(min(int(math.Round(float64(s.count)*flight/usualJumpMs)), s.count), 1)
	}
	if hand.HasSync {
		p.planStrafes(state, s.count, flight)
		return
	}
	s.from = p.yaw - s.heading
	backMs := min(math.Abs(s.from)*1000/(meanSwing*hand.Turn), flight/float64(2*s.count))
	s.eachMs = (flight - backMs) / (float64(s.count) - 0.5)
	s.firstMs, s.side = float64(s.eachMs/2)+backMs, swingAngle(hand, s.eachMs)
	if s.from > 0 {
		s.side = -s.side
	}
	p.swings = s
}

// at tells which swing a moment is in, how much of it is gone, and where it ends.
func (s *swings) at(ms float64) (index int, share, end float64) {
	if ms < s.firstMs {
		return 0, ms / s.firstMs, s.side
	}
	whole, share := math.Modf((ms - s.firstMs) / s.eachMs)
	index, end = int(whole)+1, s.side
	if index%2 == 1 {
		end = -end
	}
	return index, share, end
}

func (s *swings) view(ms float64) float64 {
	lastMs := s.firstMs + float64(s.eachMs*float64(s.count-1)) // the flight may be longer than foreseen
	index, share, end := s.at(min(ms, lastMs))
	start := -end
	if index == 0 {
		start = s.from
	}
	return s.heading + start + float64((end-start)*swung(share))
}

// key is −1 for A, 1 for D, and 0 between two strafes.
func (s *swings) key(ms, switchMs float64) float64 {
	opened, _, end := s.at(max(ms+keysLeadMs-float64(switchMs/2), 0))
	if closing, _, _ := s.at(ms + keysLeadMs + float64(switchMs/2)); closing != opened || opened >= s.count {
		return 0
	}
	return -math.Copysign(1, end)
}

func (p *Pilot) turnTo(view, msec float64) {
	most := p.style.Hand.Turn * msec / 1000
	p.yaw += min(max(view-p.yaw, -most), most)
}

func (p *Pilot) straighten(state *physics.State, msec float64) {
	// In a bhop's few frames, a view that is off the velocity would be a prestrafe by luck.
	bhops := p.style.Hand.HasSync && float64(p.groundFrames)*msec <= straightenMs
	if (bhops || p.style.Curve != 0) && p.slope == 0 {
		p.yaw = direction(state)
		return
	}
	p.turnTo(p.yaw+float64((p.heading(state)-p.yaw)*msec/straightenMs), msec)
}

// strafeByHand returns the frame's key, as swings.key does.
func (p *Pilot) strafeByHand(state *physics.State, msec float64) float64 {
	if p.style.Hand.HasSync {
		return p.strafeInSync(state, msec)
	}
	now := float64(p.elapsedMs)
	p.turnTo(p.swings.view(now), msec)
	key := p.swings.key(now-float64(msec/2), p.style.Hand.Switch)
	if p.easesOff(state, key) {
		return 0
	}
	return key
}

// easesOff lets go before a frame could pass HoldSpeed. Turning gains speed, so
// a key that leads off the heading must leave room for the way back.
func (p *Pilot) easesOff(state *physics.State, key float64) bool {
	speed, across := state.Speed(), float64(state.Velocity.Y)
	needed := math.Sqrt(float64(speed*speed) + AirControl*AirControl)
	if key*across < 0 {
		needed += AirControl * math.Abs(across) / speed
	}
	return needed > p.HoldSpeed
}
