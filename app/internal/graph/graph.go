// Package graph turns runs into the points and the layout of the charts against time. How each
// part looks is package chart's to say. It is apart because the first look cannot afford go-echarts.
package graph

import (
	"encoding/binary"
	"math"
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
