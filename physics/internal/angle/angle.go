// Package angle converts between directions and the 65,536 view angles that the
// network can carry, without calling trigonometry in a frame.
package angle

import "math"

const (
	steps          = 65536
	degreesPerStep = 360.0 / steps
	radiansPerStep = 2 * math.Pi / steps
	arcSlices      = 256
)

type point struct{ sin, cos float64 }

// Any step is a coarse angle plus a fine one, so two small tables cover them all.
// No table changes after start-up.
var (
	coarse     = circle(256)
	fine       = circle(1)
	arctangent = arctangents()
)

func circle(stride int) (table [256]point) {
	for i := range table {
		table[i].sin, table[i].cos = math.Sincos(float64(i*stride) * radiansPerStep)
	}
	return table
}

// A cubic holds the factors of 1, x, x² and x³.
type cubic [4]float64

// shifted returns the cubic whose value at x is c's at x − by.
func (c cubic) shifted(by float64) cubic {
	for done := range 3 {
		for term := 2; term >= done; term-- {
			c[term] -= float64(by * c[term+1])
		}
	}
	return c
}

// arctangents gives atan, in steps, for equal slices of the slopes from 0 to 1. Each is
// a Taylor series around its slice's middle, plus a half so that truncating rounds.
func arctangents() (table [arcSlices + 1]cubic) {
	for i := range table {
		x := float64((float64(i) + 0.5) / arcSlices)
		d := 1 / (1 + float64(x*x)) // the derivative of atan
		table[i] = cubic{math.Atan(x), d, -x * d * d, (float64(x*x) - 1.0/3) * d * d * d}
		for term := range table[i] {
			table[i][term] /= radiansPerStep
		}
		table[i][0] += 0.5
		table[i] = table[i].shifted(x)
	}
	return table
}

// Sincos returns the sine and cosine of any angle in degrees. It is quickest
// for angles that Nearest returns.
func Sincos(degrees float32) (sin, cos float64) {
	// The factor is a little too large, so that rounding cannot truncate a whole step to the one below.
	const stepsPerDegree = (1 + 1e-12) / degreesPerStep
	step := int64(float64(degrees) * stepsPerDegree)
	if float64(step)*degreesPerStep != float64(degrees) {
		return math.Sincos(float64(degrees) * (math.Pi / 180))
	}
	return ofStep(int(step))
}

func ofStep(step int) (sin, cos float64) {
	a, b := &coarse[uint8(step>>8)], &fine[uint8(step)]
	return float64(a.sin*b.cos) + float64(a.cos*b.sin), float64(a.cos*b.cos) - float64(a.sin*b.sin)
}

// Nearest returns the network angle closest to the direction (x, y), in degrees
// from 0 up to 360, with what Sincos would give for it. No direction at all gives 0.
func Nearest(x, y float64) (degrees float32, sin, cos float64) {
	long, short := math.Abs(x), math.Abs(y)
	steep := short > long
	if steep {
		long, short = short, long
	}
	if long == 0 {
		return 0, 0, 1
	}
	slope := short / long
	c := &arctangent[int(slope*arcSlices)]
	step := int(c[0] + float64(c[1]*slope) + float64(slope*slope*(c[2]+float64(c[3]*slope))))
	if steep {
		step = steps/4 - step
	}
	if x < 0 {
		step = steps/2 - step
	}
	if y < 0 {
		step = -step
	}
	sin, cos = ofStep(step)
	return float32(step&(steps-1)) * degreesPerStep, sin, cos
}
