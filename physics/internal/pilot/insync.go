package pilot

import (
	"math"

	"fuser2/physics"
	"fuser2/physics/link"
)

const (
	// AirControl is in units/s. A frame adds at most its square to the speed's, and a radian of turning at most itself.
	AirControl = 30

	// With n strafes, swings of A radians to either side gain AirControl × A × n on average, and waste speed × A² / 6 on the curve.
	// So the widest that pays is this × n / speed.
	payingSwing = 3 * AirControl

	// Degrees to either side, were every frame to gain: at the turn that follows from a sync, and at any other.
	widestStrafe, widestWritten = 25, 90

	viewSlack = 0.011 // degrees: two of the network's steps
)

// strafes are those of a hand with a sync, in one flight. Each has three parts: no key is down while the view lines up
// with the flight; then the mouse turns and every frame gains; then it rests, with the old key down too long.
type strafes struct {
	flightMs   float64
	toCome     int
	from, bend float64 // degrees: the direction at the take-off, and how far left of that the flight should end
	pace       float64 // degrees a ms, while the mouse turns
	mostAdded  float64 // units/s that the keys could add in the last frame

	// Of the strafe in progress. Times are from the take-off.
	side               float64 // 1 is left, −1 right
	keyFromMs, untilMs float64
	swing              float64 // degrees past the course at which it should end
	opened, letGo      bool

	// Of the frame in progress.
	keyDown, gains bool
	mostTurn       float64 // degrees
	speedBefore    float64

	keyed, raised float64 // frames so far, as the plugin counts them
}

// planStrafes starts towards the course, and slows the mouse where wider swings would not pay, unless it was given a turn of its own.
func (p *Pilot) planStrafes(state *physics.State, count int, flightMs float64) {
	widest, hand := float64(widestWritten), &p.style.Hand
	if hand.Turn == link.HandWithSync(hand.Strafes, hand.InSync).Turn {
		widest = min(payingSwing*float64(count)/max(state.Speed(), 1)/degree, widestStrafe)
	}
	side := math.Copysign(1, direction(state)-p.heading(state))
	if p.style.Curve != 0 { // the longer strafes, to the left, come second
		side = 1
	}
	p.strafes = strafes{
		flightMs: flightMs, toCome: count, pace: min(hand.Turn/1000, 2*widest*float64(count)/flightMs),
		mostAdded: AirControl, side: side, from: direction(state),
	}
	if p.technique.Jumps() {
		p.strafes.bend = p.style.Curve
	}
}

// nextStrafe turns round. It times the strafe so that those after it swing equally far to either side of the course.
func (p *Pilot) nextStrafe(state *physics.State, startMs, msec float64) {
	const shortest, longest, mostUneven = 0.4, 1.8, 0.8 // of an even share of the time
	s, hand := &p.strafes, &p.style.Hand
	gapMs, restMs := float64(math.Floor(hand.Switch/msec)*msec), s.flightMs-startMs
	s.toCome = max(min(s.toCome, int(math.Round((restMs+gapMs)/(gapMs+msec)))), 1) // each needs a frame with its key down
	count := float64(s.toCome)
	s.side, s.keyFromMs, s.opened, s.letGo = -s.side, startMs, false, false
	if s.untilMs > 0 { // the first follows no other key
		s.keyFromMs += gapMs
	}

	allTurning := s.turningIn((restMs-float64(count*gapMs))/msec, hand.InSync/100, msec, state.Speed())
	toCourse := float64(s.side * (p.heading(state) - direction(state)))
	s.swing = (allTurning - toCourse) / (float64(2*count) - 1)
	share := min(max((toCourse+s.swing)/allTurning, shortest/count), longest/count)
	share *= 1 + float64(s.side*min(s.bend*restMs/s.flightMs/allTurning, mostUneven))
	if s.toCome == 1 {
		share = 1
	}

	s.toCome--
	leastMs := min(gapMs+float64(3*msec), restMs/count) // frames differ in length, so one alone may be stepped over
	roomForTheRest := float64(float64(s.toCome) * leastMs)
	s.untilMs = max(min(startMs+float64(share*restMs), s.flightMs-roomForTheRest), s.keyFromMs+max(leastMs-gapMs, msec))
}

// turningIn estimates the degrees by which the strafes to come will turn the flight, in some frames with a key down.
func (s *strafes) turningIn(frames, sync, msec, speed float64) float64 {
	perAdded := 1 / max(speed, AirControl) / degree
	gaining := float64(frames * sync)
	opening := min(float64(s.toCome), gaining)
	return max(float64(opening*s.firstAdded(sync)*perAdded)+float64((gaining-opening)*min(s.pace*msec, s.mostAdded*perAdded)), viewSlack)
}

// firstAdded is what a strafe's first frame adds. The better the sync, the better the view is lined up when the key goes down.
func (s *strafes) firstAdded(sync float64) float64 { return float64(s.mostAdded * sync * sync) }

// strafeInSync returns the frame's key, as swings.key does.
func (p *Pilot) strafeInSync(state *physics.State, msec float64) float64 {
	s, middleMs := &p.strafes, float64(p.elapsedMs)-float64(msec/2)
	if s.keyDown && state.Speed() > s.speedBefore {
		s.raised++
	}
	if middleMs > s.untilMs && s.toCome > 0 {
		p.nextStrafe(state, float64(p.elapsedMs)-msec, msec)
	}
	s.letGo = s.letGo || middleMs > s.untilMs || p.easesOff(state, -s.side)
	s.keyDown, s.speedBefore = middleMs > s.keyFromMs && !s.letGo, state.Speed()
	switch {
	case s.letGo:
		p.lookAlongFlight(state, msec)
		return 0
	case !s.keyDown:
		p.yaw += math.Remainder(direction(state)-p.yaw, 360) * msec / (s.keyFromMs - middleMs + float64(1.5*msec))
		return 0
	}
	s.gains = p.shouldGain(state, middleMs, msec)
	s.keyed, s.mostTurn = s.keyed+1, s.pace*msec
	return -s.side
}

// lookAlongFlight turns the view towards the velocity, the short way round.
func (p *Pilot) lookAlongFlight(state *physics.State, msec float64) {
	flight := direction(state)
	p.yaw = flight + math.Remainder(p.yaw-flight, 360)
	p.turnTo(flight, msec)
}

// shouldGain keeps the sync at the hand's by the end of each strafe. One that has swung too wide leaves its gains to those that lead back.
func (p *Pilot) shouldGain(state *physics.State, middleMs, msec float64) bool {
	s, share := &p.strafes, (p.style.Hand.InSync+0.5)/100 // the plugin rounds down
	inStrafe, later := math.Floor((s.untilMs-middleMs)/msec)+1, (s.flightMs-s.untilMs)/msec
	owed := float64(share*(s.keyed+inStrafe)) - s.raised
	canWait := s.toCome > 0 && owed < float64((1-share)*later)/3
	return owed >= 0.5 && (!canWait || s.side*(direction(state)-p.heading(state)) <= s.swing)
}

// aimInSync makes the view trail the flight: by so little that the keys turn it at the hand's pace, or by so much that they add nothing.
func (p *Pilot) aimInSync(player *physics.Player) {
	s, speed := &p.strafes, max(player.State.Speed(), 1)
	limit, push := player.Thrust()
	s.mostAdded = min(push, limit)
	trail := func(added float64) float64 { return math.Asin(min(max(limit-added, 0)/speed, 1)) / degree }
	flight := direction(&player.State)
	// A resting view still turns a little, or the plugin would see no strafe.
	behind := max(trail(0), float64(s.side*math.Remainder(flight-p.yaw, 360))) + viewSlack
	switch {
	case s.gains && s.opened:
		behind = trail(min(s.mostAdded, float64(speed*s.mostTurn*degree)))
	case s.gains:
		behind = trail(s.firstAdded(p.style.Hand.InSync / 100))
	}
	s.opened, p.yaw = true, flight-float64(s.side*behind)
}
