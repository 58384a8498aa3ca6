package hull

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func randomVec(random *rand.Rand, size float64) Vec {
	return Vec{random.Float64() - 0.5, random.Float64() - 0.5, random.Float64() - 0.5}.Times(2 * size)
}

// grow adds a random tree, half of whose planes lie along an axis.
func grow(random *rand.Rand, nodes *Nodes, depth int) int32 {
	if depth == 0 {
		return []int32{Empty, Empty, Solid, Water}[random.IntN(4)]
	}
	n := Node{Normal: randomVec(random, 1).Unit(), Distance: 600 * (random.Float64() - 0.5)}
	if axis := random.IntN(6); axis < 3 {
		n.Normal = []Vec{{X: 1}, {Y: 1}, {Z: 1}}[axis]
	}
	n.Children = [2]int32{grow(random, nodes, depth-1), grow(random, nodes, depth-1)}
	*nodes = append(*nodes, n)
	return int32(len(*nodes) - 1)
}

func TestTheCellsAnswerAsTheWholeTreesDo(t *testing.T) {
	random, stopped := rand.New(rand.NewPCG(3, 4)), 0
	for range 10 {
		var nodes Nodes
		volumes := []Volume{{Kind: Fixed}, {Kind: Mover, Origin: randomVec(random, 100)}, {Kind: Liquid, Contents: Lava}}
		for i := range volumes {
			volumes[i].Roots = [bodies]int32{grow(random, &nodes, 9-3*i), grow(random, &nodes, 3), grow(random, &nodes, 6)}
		}
		far := Vec{1e5, 1e5, 1e5} // so that no point has a cell
		whole := View{Map: New(slices.Clone(nodes), volumes, far, far)}
		cells := View{Map: New(nodes, volumes, Vec{-400, -400, -400}, Vec{400, 400, 400})}
		for range 20_000 {
			from := randomVec(random, 420)
			to, height := from.Plus(randomVec(random, 20), 1), 70*(random.Float64()-0.5)
			var got, want Hit
			cells.Sweep(&got, Standing, from, to, Solids)
			whole.Sweep(&want, Standing, from, to, Solids)
			if got.Inside != want.Inside || !want.Inside && got != want || cells.LiquidAt(from, height) != whole.LiquidAt(from, height) {
				t.Fatalf("from %v to %v: got %+v, want %+v", from, to, got, want)
			}
			if want.Share < 1 && !want.Inside {
				stopped++
			}
		}
	}
	if stopped < 1000 {
		t.Errorf("only %d sweeps met a face", stopped)
	}
}

func TestASweepStopsShortOfAFaceAndTellsAStartInside(t *testing.T) {
	floor := Nodes{{Normal: Vec{Z: 1}, Children: [2]int32{Empty, Solid}}}
	view := View{Map: New(floor, []Volume{{Kind: Fixed}}, Vec{}, Vec{})}
	for _, test := range []struct {
		from, to float64
		want     Hit
	}{
		{8, 0, Hit{Share: 1}}, {4, -4, Hit{Share: 0.5 - restGap/8, Normal: Vec{Z: 1}}}, {0.01, -1, Hit{Normal: Vec{Z: 1}}},
		{-1, 5, Hit{Inside: true}}, {-1, -5, Hit{Inside: true, AllInside: true}},
	} {
		var got Hit
		view.Sweep(&got, Standing, Vec{Z: test.from}, Vec{Z: test.to}, Solids)
		if math.Abs(got.Share-test.want.Share) > 1e-12 || got.Normal != test.want.Normal || got.Inside != test.want.Inside ||
			got.AllInside != test.want.AllInside {
			t.Errorf("%+v: got %+v", test, got)
		}
	}
}
