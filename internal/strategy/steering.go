package scenario

import "math"

// steering is how one frame's view direction is chosen. Forward is held in all but noKeys.
type steering uint8

const (
	noKeys steering = iota
	straightOn
	fastest
	fastestToHold // up to Chain.holdSpeed
)

func (c *Chain) groundSteering() steering {
	switch c.scenario.Ground {
	case GroundRun:
		return straightOn
	case GroundBest:
		return fastest
	default:
		return noKeys
	}
}

// airSteering must be called once for each air frame: it deals out Sync.
func (c *Chain) airSteering() steering {
	if c.scenario.Air == AirNone {
		return noKeys
	}
	c.syncCredit += c.scenario.Sync
	if c.syncCredit < 100 {
		return noKeys
	}
	c.syncCredit -= 100
	if c.scenario.Air == AirCap {
		return fastestToHold
	}
	return fastest
}

// aim chooses where to look in the middle of a frame, when the cap, friction,
// stamina and the duck have had their say.
//
// The keys add min(limit − along, push) in the view's direction, where along is
// the velocity's part in that direction. The new speed is greatest at
// along = limit − push, or at 0 if that is negative.
func (c *Chain) aim(how steering) (x, y float64) {
	vx, vy := float64(c.player.State.Velocity.X), float64(c.player.State.Velocity.Y)
	squared := float64(vx*vx) + float64(vy*vy)
	limit, push := c.player.Thrust()
	along := limit - push
	if along < 0 {
		along = 0
	}
	if how == fastestToHold {
		along = c.holdBack(along, limit, squared)
	}
	acrossSquared := squared - float64(along*along)
	if how == straightOn || acrossSquared <= 0 {
		return vx, vy
	}
	across := math.Sqrt(acrossSquared)
	if vy > 0 { // turn back towards +x
		across = -across
	}
	return float64(vx*along) - float64(vy*across), float64(vy*along) + float64(vx*across)
}

// holdBack turns the view towards the velocity so that the frame ends at no
// more than holdSpeed. Beyond the best angle, a frame adds limit² − along² to
// the square of the speed.
func (c *Chain) holdBack(along, limit, squared float64) float64 {
	const nearEnough = 1 // (units/s)²: less than the steps of yaw can aim for
	room := float64(c.holdSpeed*c.holdSpeed) - squared
	if room < nearEnough {
		return math.Inf(1) // look straight on, which adds nothing
	}
	if needed := float64(limit*limit) - room; needed > float64(along*along) {
		return math.Sqrt(needed)
	}
	return along
}
