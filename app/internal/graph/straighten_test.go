package graph

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

func TestAStraightenedLineStillPassesThroughEveryPoint(t *testing.T) {
	for _, link := range []string{"hops=4&pattern=s&tail=800", "hops=3&air=human&fog=3&fps=60", "hops=1&fps=1000&gravity=50", longRun} {
		track := whole(play(t, link))
		for _, q := range AllQuantities() {
			all := track.points(q, track.kept[q])
			kept := straighten(slices.Clone(all))
			for i, k := 0, 2; i < len(all); i += 2 {
				if all[i] > kept[k] {
					k += 2
				}
				drawn := kept[k-1] + (kept[k+1]-kept[k-1])*(all[i]-kept[k-2])/(kept[k]-kept[k-2])
				if math.Abs(drawn-all[i+1]) > 2*straightEnough {
					t.Fatalf("%s: %s is drawn at %v ms as %v, not %v", link, q.Title(), all[i], drawn, all[i+1])
				}
			}
		}
	}
}

func TestStraighteningKeepsEndsCornersAndBreaks(t *testing.T) {
	got := straighten([]float64{0, 0, 1, 1, 2, 2, 3, 2, 4, 2, 4, LineBreak, 7, 2, 8, 2, 9, 2, 9, LineBreak})
	if want := "[0 0 2 2 4 2 4 NaN 7 2 9 2 9 NaN]"; fmt.Sprint(got) != want || straighten(nil) != nil {
		t.Errorf("got %v, want %s", got, want)
	}
}
