package graph

import (
	"math"
	"sort"

	"fuser2/physics"
	"fuser2/physics/run"
)

// track is the frames of one run that are in view, ready to be turned into points.
// Index −1 is the state before the first frame.
type track struct {
	frames      []run.Frame
	start       physics.State
	first, last int // with one beyond each edge, so that lines reach it

	// kept is the frames to draw for each quantity, in order.
	kept           [quantityCount][]int
	jumps          []int
	ground, ducked []stretch
	floorMoves     bool
}

// LineBreak, as a y value, breaks a line.
var LineBreak = math.NaN()

// stretch is the frames after from, up to and including to.
type stretch struct{ from, to int }

func newTrack(r *run.Run, fromMs, toMs float64, columns int) *track {
	t := &track{frames: r.Frames, start: r.Start}
	t.find(fromMs, toMs)
	if r.Outline != nil && t.last-t.first > columns*run.OutlineStride {
		t.frames = r.Outline
		t.find(fromMs, toMs)
	}
	t.findEvents()
	t.thin(columns)
	return t
}

func (t *track) find(fromMs, toMs float64) {
	after := func(ms float64) int {
		return sort.Search(len(t.frames), func(i int) bool { return float64(t.frames[i].EndMs) > ms })
	}
	t.first, t.last = after(fromMs)-1, min(after(toMs), len(t.frames)-1)
}

func (t *track) findEvents() {
	extend := func(stretches []stretch, i int) []stretch {
		if n := len(stretches); n > 0 && stretches[n-1].to == i-1 {
			stretches[n-1].to = i
			return stretches
		}
		return append(stretches, stretch{i - 1, i})
	}
	for i := max(t.first, 0); i <= t.last; i++ {
		frame := &t.frames[i]
		t.floorMoves = t.floorMoves || frame.Floor != t.frames[0].Floor
		if frame.Report.Jumped || frame.Report.DoubleDucked {
			t.jumps = append(t.jumps, i)
		}
		if frame.Report.Walked {
			t.ground = extend(t.ground, i)
		}
		if frame.State.Ducked {
			t.ducked = extend(t.ducked, i)
		}
	}
}

// thin keeps each column's least and greatest value, so no peak is lost. With
// two frames a column or fewer it keeps them all.
func (t *track) thin(columns int) {
	perColumn := (t.last - t.first + columns - 1) / columns
	if perColumn <= 2 {
		perColumn = 1
	}
	for q := range t.kept {
		t.kept[q] = append(make([]int, 0, 2*columns+2), t.first)
	}
	for from := t.first + 1; from <= t.last; from += perColumn {
		t.keepExtremes(from, min(from+perColumn-1, t.last))
	}
}

// keepExtremes reads all quantities in one pass, because reading the frames takes most of the time for a long run.
func (t *track) keepExtremes(from, to int) {
	var low, high [quantityCount]float64
	var lowAt, highAt [quantityCount]int
	for i := from; i <= to; i++ {
		s := &t.frames[i].State
		for q, value := range [quantityCount]float64{float64(s.Stamina), s.Speed(), float64(s.Velocity.Z), s.Feet()} {
			if value < low[q] || i == from {
				low[q], lowAt[q] = value, i
			}
			if value > high[q] || i == from {
				high[q], highAt[q] = value, i
			}
		}
	}
	for q, kept := range t.kept {
		kept = append(kept, min(lowAt[q], highAt[q]))
		if lowAt[q] != highAt[q] {
			kept = append(kept, max(lowAt[q], highAt[q]))
		}
		if to == t.last && kept[len(kept)-1] != to {
			kept = append(kept, to)
		}
		t.kept[q] = kept
	}
}

func (t *track) appendPoint(points []float64, q Quantity, i int) []float64 {
	if i < 0 {
		return append(points, float64(t.frames[0].StartMs()), q.Of(&t.start))
	}
	return append(points, float64(t.frames[i].EndMs), q.Of(&t.frames[i].State))
}

func (t *track) points(q Quantity, indexes []int) []float64 {
	points := make([]float64, 0, 2*len(indexes))
	for _, i := range indexes {
		points = t.appendPoint(points, q, i)
	}
	return points
}

// stretches follows the line over each stretch, with a gap after it. Both ends
// are always there, so thinning cannot lose a stretch, however short.
func (t *track) stretches(q Quantity, stretches []stretch) (points []float64) {
	kept := t.kept[q]
	for _, s := range stretches {
		points = t.appendPoint(points, q, s.from)
		for k := sort.SearchInts(kept, s.from+1); k < len(kept) && kept[k] < s.to; k++ {
			points = t.appendPoint(points, q, kept[k])
		}
		points = t.appendPoint(points, q, s.to)
		points = append(points, points[len(points)-2], LineBreak)
	}
	return points
}

// floor returns the floor's height as steps.
func (t *track) floor() []float64 {
	first := &t.frames[max(t.first, 0)]
	points := []float64{float64(first.StartMs()), first.Floor}
	for i := max(t.first, 0) + 1; i <= t.last; i++ {
		if before, frame := &t.frames[i-1], &t.frames[i]; frame.Floor != before.Floor {
			points = append(points, float64(before.EndMs), before.Floor, float64(before.EndMs), frame.Floor)
		}
	}
	return append(points, float64(t.frames[t.last].EndMs), t.frames[t.last].Floor)
}
