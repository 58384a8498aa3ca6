package pilot

import (
	"math"

	"fuser2/physics"
)

// Rightward is the unit vector that points some degrees to the right of +x.
func Rightward(degrees float64) (x, y float64) {
	y, x = math.Sincos(-degrees * degree)
	return x, y
}

// BeginRunUp steers along the style's Approach until EndRunUp.
// A hand with a sync keeps to its Prestrafe, unless it holds no keys.
func (p *Pilot) BeginRunUp() {
	x, y := Rightward(p.style.Approach)
	p.slope, p.yaw = y/x, -p.style.Approach+0
	if p.style.Hand.HasSync && p.style.Ground != NoKeys {
		p.ground, p.HoldSpeed = fastestToHold, p.style.Prestrafe
	}
}

// EndRunUp makes the course go along +x, from wherever an angled run-up has led.
func (p *Pilot) EndRunUp(state *physics.State) {
	if p.slope != 0 {
		p.slope, p.CourseY = 0, state.Origin.Y
	}
	p.ground, p.HoldSpeed = p.style.onTheGround(), math.Inf(1)
}
