package sketch

import (
	"math"

	"fuser2/physics"
)

// A pose is a figure in units, from the middle of the feet forwards and up. It only decorates the box, which is the real body.
type pose struct {
	head, neck, hip Point
	elbow, hand     Point
	knees, feet     [2]Point
}

var (
	standing = pose{
		head: Point{3, 65}, neck: Point{2, 55}, hip: Point{-1, 35}, elbow: Point{5, 44}, hand: Point{14, 48},
		knees: [2]Point{{8, 21}, {-3, 19}}, feet: [2]Point{{3, 2}, {-13, 7}},
	}
	ducked = pose{
		head: Point{6, 29}, neck: Point{1, 22}, hip: Point{-10, 10}, elbow: Point{6, 16}, hand: Point{14, 19},
		knees: [2]Point{{6, 11}, {2, 6}}, feet: [2]Point{{2, 2}, {-9, 2}},
	}
)

func poseOf(state *physics.State) pose {
	const stride, run = 130, 250 // units to a step with each leg, and units/s at which steps are full
	p := standing
	if state.Ducked {
		p = ducked
	}
	if !state.OnGround {
		return p
	}
	size := min(state.Speed()/run*2, 1)
	for leg := range p.feet {
		forward, lift := math.Sincos(math.Pi * (2*float64(state.Origin.X)/stride + float64(leg)))
		p.feet[leg] = Point{13 * size * forward, 2 + size*max(p.hip.Y/4*lift, 0)}
		if !state.Ducked {
			p.knees[leg] = Point{p.feet[leg].X/2 + 2 + p.feet[leg].Y/2, (p.hip.Y + p.feet[leg].Y) / 2}
		}
	}
	return p
}

func drawPlayer(c *canvas, view camera, state *physics.State, series int) {
	const headRadius, limbWidth = 6.5, 4.5
	x, feet, height, colour := float64(state.Origin.X), state.Feet(), bodyHeight(state), colourOf(series)
	at := func(p Point) Point { return view.place(x+p.X, feet+p.Y) }
	c.box(at(Point{-physics.BodyWidth / 2, height}), physics.BodyWidth*view.scale, height*view.scale, filled(colour)+` opacity=".13"`)
	p := poseOf(state)
	limbs := through(at(p.hip), at(p.neck), at(p.elbow), at(p.hand))
	for leg := range p.feet {
		limbs = limbs.move(at(p.hip)).to(at(p.knees[leg])).to(at(p.feet[leg]))
	}
	c.path(limbs, stroked(colour, limbWidth*view.scale))
	c.dot(at(p.head), headRadius*view.scale, filled(colour))
}
