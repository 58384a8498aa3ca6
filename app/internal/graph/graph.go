// Package graph turns runs into the points and the layout of the charts against time. How each
// part looks is package chart's to say. It is apart because the first look cannot afford go-echarts.
package graph

import (
	"encoding/binary"
	"math"
	"slices"

	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// Size is in CSS pixels.
type Size struct{ Width, Height int }

// Margins are the pixels around a chart's plotting area.
type Margins struct{ Left, Right, Top, Bottom int }

// Shares turns a point of a chart into shares of its plotting area, from the left and from the bottom.
// Outside the area they are not between 0 and 1.
func (m Margins) Shares(x, y float64, size Size) (across, up float64) {
	across = (x - float64(m.Left)) / float64(max(size.Width-m.Left-m.Right, 1))
	up = 1 - (y-float64(m.Top))/float64(max(size.Height-m.Top-m.Bottom, 1))
	return across, up
}

// Numbers returns a window and then each series' points, each after its length, so that
// they cross to JavaScript in one copy. web/src/drawing.ts reads them.
func Numbers(window []float64, data [][]float64) []float64 {
	size := 1 + len(window)
	for _, points := range data {
		size += 1 + len(points)
	}
	numbers := make([]float64, 0, size)
	for _, part := range append([][]float64{window}, data...) {
		numbers = append(append(numbers, float64(len(part))), part...)
	}
	return numbers
}

// Bytes lays numbers out as a Float64Array does.
func Bytes(numbers []float64) []byte {
	packed := make([]byte, 8*len(numbers))
	for i, x := range numbers {
		binary.LittleEndian.PutUint64(packed[8*i:], math.Float64bits(x))
	}
	return packed
}

// Quantity is something that is charted against time.
type Quantity int

// The quantities, in the order of their charts.
const (
	Stamina Quantity = iota
	Speed
	VerticalVelocity
	Height
	quantityCount
)

// quantityKeys are the names in a link's "charts" option, and in the catalogue.
var quantityKeys = [quantityCount]string{"stamina", "speed", "vz", "height"}

// Quantities returns those that the keys of a link's "charts" option name.
func Quantities(keys ...string) (found []Quantity) {
	for _, key := range keys {
		if i := slices.Index(quantityKeys[:], key); i >= 0 {
			found = append(found, Quantity(i))
		}
	}
	return found
}

// AllQuantities returns the four of the full page.
func AllQuantities() []Quantity { return []Quantity{Stamina, Speed, VerticalVelocity, Height} }

// Key is the quantity's name in a link.
func (q Quantity) Key() string { return quantityKeys[q] }

// Title is the quantity's name with its unit.
func (q Quantity) Title() string { return words.Say("quantity." + quantityKeys[q]) }

func (q Quantity) Of(s *physics.State) float64 {
	switch q {
	case Stamina:
		return float64(s.Stamina)
	case Speed:
		return s.Speed()
	case VerticalVelocity:
		return float64(s.Velocity.Z)
	default:
		return s.Feet() - run.RestingFeet
	}
}

// straightEnough is in the chart's own units, and far under a pixel of a whole run's chart.
const straightEnough = 0.01

// straighten drops, in place, the points inside straight stretches of a line.
// Most of a run is straight, and the time to draw it goes with its points.
func straighten(points []float64) []float64 {
	kept := points[:min(len(points), 2)]
	var slope float64 // of the first step after the last point kept
	for i, justKept := 2, true; i < len(points); i += 2 {
		x, y := points[i], points[i+1]
		fromX, fromY := kept[len(kept)-2], kept[len(kept)-1]
		if justKept {
			slope = (y - fromY) / (x - fromX)
		}
		// A LineBreak fails the comparison, and so is kept with its neighbours.
		goesOn := i+2 < len(points) && math.Abs(fromY+slope*(points[i+2]-fromX)-points[i+3]) <= straightEnough
		justKept = !goesOn
		if justKept {
			kept = append(kept, x, y)
		}
	}
	return kept
}
