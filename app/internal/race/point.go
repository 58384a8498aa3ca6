package race

import "math"

// point is a place or a direction, in units.
type point struct{ x, y, z float64 }

func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y, p.z - q.z} }

// dot rounds each product, as package physics does, so that every platform gives the same.
func (p point) dot(q point) float64 { return float64(p.x*q.x) + float64(p.y*q.y) + float64(p.z*q.z) }
func (p point) length() float64     { return math.Sqrt(p.dot(p)) }
func (p point) flat() point         { return point{p.x, p.y, 0} }

// unit leaves a point of no length as it is.
func (p point) unit() point {
	length := p.length()
	if length == 0 {
		return p
	}
	return point{p.x / length, p.y / length, p.z / length}
}

// Two places are the same part of a route if they are within reach. Height counts for more, since routes lie above one another.
const (
	reach        = 128 // units
	heightWeight = 1.75
)

// apart is 0 for the same place, and 1 at the end of reach.
func (p point) apart(q point) float64 {
	d := p.minus(q)
	d.z *= heightWeight
	return d.dot(d) / (reach * reach)
}

// grid finds what lies within reach of a place. Each cell lists numbers in the order that they were added.
type grid map[cell][]int32

type cell struct{ x, y, z int32 }

func cellOf(p point) cell {
	const size = 2 * reach
	return cell{int32(math.Floor(p.x / size)), int32(math.Floor(p.y / size)), int32(math.Floor(p.z * heightWeight / size))}
}

func (g grid) add(p point, number int) {
	c := cellOf(p)
	g[c] = append(g[c], int32(number))
}

// removeLatest undoes the last add.
func (g grid) removeLatest(p point) {
	c := cellOf(p)
	g[c] = g[c][:len(g[c])-1]
}

// around returns the lists of the cells that reach touches.
func (g grid) around(p point) (lists [8][]int32) {
	low := cellOf(p.minus(point{reach, reach, reach / heightWeight}))
	for i := range int32(len(lists)) {
		lists[i] = g[cell{low.x + i&1, low.y + i>>1&1, low.z + i>>2}]
	}
	return lists
}
