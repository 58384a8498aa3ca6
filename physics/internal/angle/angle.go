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

// A cubic is the start of a Taylor series.
type cubic [4]float64

// arctangents expands atan, in steps, around each of evenly spaced slopes from 0 to 1.
func arctangents() (table [arcSlices + 1]cubic) {
	for i := range table {
		x := float64(i) / arcSlices
		slope := 1 / (1 + float64(x*x))
		table[i] = cubic{math.Atan(x), slope, -x * slope * slope, (float64(x*x) - 1.0/3) * slope * slope * slope}
		for term := range table[i] {
			table[i][term] /= radiansPerStep
		}
	}
	return table
}

// Sincos returns the sine and cosine of any angle in degrees. It is quickest
// for angles that Nearest returns.
func Sincos(degrees float32) (sin, cos float64) {
	step := int64(float64(float64(degrees)*(1/degreesPerStep)) + 0.5)
	if float64(step)*degreesPerStep != float64(degrees) {
		return math.Sincos(float64(degrees) * (math.Pi / 180))
	}
	a, b := &coarse[uint8(step>>8)], &fine[uint8(step)]
	return float64(a.sin*b.cos) + float64(a.cos*b.sin), float64(a.cos*b.cos) - float64(a.sin*b.sin)
}

// Nearest returns the network angle closest to the direction (x, y), in degrees
// from 0 up to 360. No direction at all gives 0.
func Nearest(x, y float64) float32 {
	long, short := math.Abs(x), math.Abs(y)
	steep := short > long
	if steep {
		long, short = short, long
	}
	if long == 0 {
		return 0
	}
	slope := short / long
	slice := int(float64(slope*arcSlices) + 0.5)
	c, d := &arctangent[slice], slope-float64(float64(slice)*(1.0/arcSlices))
	step := int(c[0] + 0.5 + float64(c[1]*d) + float64(d*d*(c[2]+float64(c[3]*d))))
	if steep {
		step = steps/4 - step
	}
	if x < 0 {
		step = steps/2 - step
	}
	if y < 0 {
		step = -step
	}
	return float32(step&(steps-1)) * degreesPerStep
}
