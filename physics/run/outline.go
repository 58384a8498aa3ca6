package run

import "slices"

// OutlineStride is the number of frames of which an outline keeps the extremes.
const OutlineStride = 64

// Outline returns the frames that a chart of a long stretch needs: those on both
// sides of every event, and in each stride those with the least and the greatest of each quantity.
func Outline(frames []Frame) (outline []Frame) {
	const quantities = 4
	for from := 0; from < len(frames); from += OutlineStride {
		var low, high [quantities]float64
		var extremes [2 * quantities]int
		var kept []int
		for i := from; i < min(from+OutlineStride, len(frames)); i++ {
			s := &frames[i].State
			for q, value := range [quantities]float64{float64(s.Stamina), s.Speed(), float64(s.Velocity.Z), s.Feet()} {
				if value < low[q] || i == from {
					low[q], extremes[q] = value, i
				}
				if value > high[q] || i == from {
					high[q], extremes[quantities+q] = value, i
				}
			}
			if i == 0 || i == len(frames)-1 || differ(&frames[i-1], &frames[i]) || differ(&frames[i], &frames[i+1]) {
				kept = append(kept, i)
			}
		}
		kept = append(kept, extremes[:]...)
		slices.Sort(kept)
		for _, i := range slices.Compact(kept) {
			outline = append(outline, frames[i])
		}
	}
	return outline
}

func differ(a, b *Frame) bool {
	takesOff := b.Report.Jumped || b.Report.DoubleDucked
	return takesOff || a.Report.Walked != b.Report.Walked || a.State.Ducked != b.State.Ducked || a.Floor != b.Floor
}
