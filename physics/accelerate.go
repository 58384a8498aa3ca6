package physics

// airWishLimit is the speed along the wished direction, in units/s, that air control works up to.
const airWishLimit = 30

// limitKeys holds the movement keys to MaxSpeed (PM_CheckParamters).
func (p *Player) limitKeys(forward, side float64) {
	p.forward, p.side, p.wishSpeed = forward, side, length(forward, side)
	if p.wishSpeed > p.Settings.MaxSpeed {
		p.scaleKeys(p.Settings.MaxSpeed / p.wishSpeed)
	}
}

func (p *Player) scaleKeys(factor float64) {
	p.forward *= factor
	p.side *= factor
	p.wishSpeed *= factor
}

// Thrust tells what the keys can do between Begin and Finish: they add up to
// push units/s along the wished direction, until the speed that way is limit.
func (p *Player) Thrust() (limit, push float64) {
	limit, rate := p.wishSpeed, p.Settings.Accelerate
	if !p.State.OnGround {
		rate = p.Settings.AirAccelerate
		if limit > airWishLimit {
			limit = airWishLimit
		}
	}
	return limit, float64(rate * p.wishSpeed * p.seconds)
}

// accelerate applies the keys, with the view along a unit vector (PM_Accelerate, PM_AirAccelerate).
func (p *Player) accelerate(dirX, dirY float64) {
	if p.wishSpeed == 0 {
		return
	}
	if p.side != 0 || p.forward < 0 {
		ahead, right := p.forward/p.wishSpeed, p.side/p.wishSpeed
		dirX, dirY = float64(ahead*dirX)+float64(right*dirY), float64(ahead*dirY)-float64(right*dirX)
	}
	vx, vy := float64(p.State.Velocity.X), float64(p.State.Velocity.Y)
	limit, push := p.Thrust()
	gain := limit - (float64(vx*dirX) + float64(vy*dirY))
	if gain <= 0 {
		return
	}
	if gain > push { // a branch is quicker than min in WebAssembly
		gain = push
	}
	cause := &p.Report.Budget.Strafing
	if p.State.OnGround {
		cause = &p.Report.Budget.Running
	}
	p.setVelocity(vx+float64(gain*dirX), vy+float64(gain*dirY), cause)
}
