package pilot

import (
	"math"

	"fuser2/physics"
)

// Steering is a way to choose a frame's movement keys and its view.
type Steering uint8

// The ways to steer.
const (
	NoKeys        Steering = iota
	StraightOn             // forward, along the velocity
	Fastest                // the most speed each frame
	fastestToHold          // the same, up to Pilot.HoldSpeed; a Style says Fastest
	ByHand                 // as Style.Hand does, up to Pilot.HoldSpeed

	handResting // no key, and the mouse comes back on heading
	handRunning // the same with forward
	braking     // back, until the hop's own steering takes over
	leaning     // forward, along +x
)

// fullKey is a whole number, as the network carries it.
func fullKey(player *physics.Player) float32 {
	return float32(int(player.Settings.MaxSpeed))
}

func (p *Pilot) strafing() Steering {
	if p.style.Air == Fastest && (p.style.UnderCap || !math.IsInf(p.HoldSpeed, 1)) {
		return fastestToHold
	}
	return p.style.Air
}

// press sets the movement keys of the steerings after fastestToHold, and moves a hand's mouse.
func (p *Pilot) press(keys Keys, player *physics.Player, msec float64) Keys {
	state, full := &player.State, fullKey(player)
	if p.steering == braking && (keys.Jump || state.Speed() <= p.brakeTo) { // the jump's own frame never brakes: the cap may crop it
		p.steering = p.strafing()
		if !keys.Jump {
			p.air = p.steering
		}
	}
	switch p.steering {
	case ByHand:
		keys.Side = full * float32(p.strafeByHand(state, msec))
	case handResting:
		p.straighten(state, msec)
	case handRunning:
		p.straighten(state, msec)
		keys.Forward = full
	case braking:
		keys.Forward = -p.brake(player, msec)
	default:
		keys.Forward = full
	}
	return keys
}

// brake returns how hard to hold back. A hand has only the whole key.
func (p *Pilot) brake(player *physics.Player, msec float64) float32 {
	switch {
	case p.style.Hand.HasSync:
		p.lookAlongFlight(&player.State, msec)
		return fullKey(player)
	case p.style.Air == ByHand:
		p.strafeByHand(&player.State, msec)
		return fullKey(player)
	}
	needed := (player.State.Speed() - p.brakeTo) / (player.Settings.AirAccelerate * msec / 1000)
	return min(float32(math.Ceil(needed)), fullKey(player))
}

// Aim chooses where to look in the middle of a frame, when the cap, friction,
// stamina and the duck have had their say.
func (p *Pilot) Aim(player *physics.Player) (x, y float64) {
	switch {
	case p.steering == NoKeys:
	case p.steering <= fastestToHold:
		x, y = p.bestView(player)
	case p.style.Air == ByHand:
		if p.steering == ByHand && p.strafes.keyDown {
			p.aimInSync(player)
		}
		y, x = math.Sincos(p.yaw * degree)
	case p.steering == braking:
		x, y = float64(player.State.Velocity.X), float64(player.State.Velocity.Y)
	}
	return x, y
}

// bestView gives the direction for the keys that are down.
//
// The keys add min(limit − along, push) in the view's direction, where along is
// the velocity's part in that direction. The new speed is greatest at
// along = limit − push, or at 0 if that is negative.
func (p *Pilot) bestView(player *physics.Player) (x, y float64) {
	vx, vy := float64(player.State.Velocity.X), float64(player.State.Velocity.Y)
	squared := float64(vx*vx) + float64(vy*vy)
	limit, push := player.Thrust()
	along := limit - push
	if along < 0 {
		along = 0
	}
	if p.steering == fastestToHold {
		along = p.holdBack(along, limit, squared)
	}
	acrossSquared := squared - float64(along*along)
	if p.steering == StraightOn || acrossSquared <= 0 {
		return vx, vy
	}
	across := math.Sqrt(acrossSquared)
	if vy > vx*p.slope { // turn back towards the heading
		across = -across
	}
	return float64(vx*along) - float64(vy*across), float64(vy*along) + float64(vx*across)
}

// holdBack turns the view towards the velocity so that the frame ends at no
// more than HoldSpeed. Beyond the best angle, a frame adds limit² − along² to
// the square of the speed.
func (p *Pilot) holdBack(along, limit, squared float64) float64 {
	const nearEnough = 1 // (units/s)²: less than the steps of yaw can aim for
	room := float64(p.HoldSpeed*p.HoldSpeed) - squared
	if room < nearEnough {
		return math.Inf(1) // look straight on, which adds nothing
	}
	if needed := float64(limit*limit) - room; needed > float64(along*along) {
		return math.Sqrt(needed)
	}
	return along
}

// FastestView is the view that gains most in the middle of a frame, for a
// player whose heading is some other unit vector than +x.
func FastestView(player physics.Player, headingX, headingY float64) (x, y float64) {
	v := &player.State.Velocity
	vx, vy := float64(v.X), float64(v.Y)
	v.X, v.Y = float32(float64(vx*headingX)+float64(vy*headingY)), float32(float64(vy*headingX)-float64(vx*headingY))
	x, y = (&Pilot{steering: Fastest}).bestView(&player)
	return float64(x*headingX) - float64(y*headingY), float64(x*headingY) + float64(y*headingX)
}
