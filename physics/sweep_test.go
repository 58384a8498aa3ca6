package physics

import (
	"math"
	"testing"
)

// Each way that meets a plane is 8 long and begins 4 from it.
const halfway = (4 - restGap) / 8

var (
	noFloor = math.Inf(-1)
	// A standing body touches block from origins of −16 to 116 in x and y, and −36 to 136 in z.
	block = Box{Max: Vector{100, 100, 100}}
	free  = hit{share: 1}
)

type sweepCase struct {
	name       string
	from, rate Vector // the way is twice the rate
	want       hit
}

// checkSweeps uses one player for all cases, twice over, so that a clearing left by one case cannot change another unnoticed.
func checkSweeps(t *testing.T, p Player, cases []sweepCase) {
	t.Helper()
	for range 2 {
		for _, c := range cases {
			if got := p.sweep(c.from, c.rate, 2); got != c.want {
				t.Errorf("%s: got %+v, want %+v", c.name, got, c.want)
			}
		}
	}
}

func TestTheFloorStopsOnlyAMoveDown(t *testing.T) {
	checkSweeps(t, Player{Floor: 10}, []sweepCase{
		{"down onto it", Vector{Z: 50}, Vector{3, 0, -4}, hit{halfway, up, false}},
		{"down to just its height", Vector{Z: 54}, Vector{Z: -4}, free},
		{"down from within the rest gap", Vector{Z: 46.015625}, down, hit{0, up, false}},
		{"along it", Vector{Z: 46}, Vector{X: 4}, free},
		{"down from inside", Vector{Z: 45}, down, hit{0, up, true}},
		{"along from inside", Vector{Z: 45}, Vector{X: 4}, hit{1, Vector{}, true}},
		{"up from inside", Vector{Z: 45}, up, hit{1, Vector{}, true}},
	})
	checkSweeps(t, Player{Floor: 10, State: State{Ducked: true}}, []sweepCase{
		{"ducked", Vector{Z: 32}, Vector{Z: -4}, hit{halfway, up, false}},
	})
	checkSweeps(t, Player{Floor: noFloor}, []sweepCase{{"no floor", Vector{Z: -1e6}, down, free}})
}

func TestABoxStopsAMoveAtEachFace(t *testing.T) {
	checkSweeps(t, Player{Floor: noFloor, World: NewWorld(block)}, []sweepCase{
		{"far away", Vector{-100, 50, 50}, Vector{X: 4}, free},
		{"out of that clearing", Vector{-80, 50, 50}, Vector{X: 64}, hit{(64 - restGap) / 128, Vector{X: -1}, false}},
		{"least x", Vector{-20, 50, 50}, Vector{X: 4}, hit{halfway, Vector{X: -1}, false}},
		{"greatest x", Vector{120, 50, 50}, Vector{X: -4}, hit{halfway, Vector{X: 1}, false}},
		{"least y", Vector{50, -20, 50}, Vector{Y: 4}, hit{halfway, Vector{Y: -1}, false}},
		{"greatest y", Vector{50, 120, 50}, Vector{Y: -4}, hit{halfway, Vector{Y: 1}, false}},
		{"underside", Vector{50, 50, -40}, Vector{Z: 4}, hit{halfway, down, false}},
		{"top", Vector{50, 50, 140}, Vector{Z: -4}, hit{halfway, up, false}},
		{"the face crossed last", Vector{-18, -20, 50}, Vector{4, 4, 0}, hit{halfway, Vector{Y: -1}, false}},
		{"past a corner", Vector{-22, -14, 50}, Vector{4, -4, 0}, free},
		{"along a greatest face", Vector{116, 50, 50}, Vector{Y: 4}, free},
		{"away from a least face", Vector{-16, 50, 50}, Vector{X: -4}, hit{inside: true}},
		{"out from the middle", Vector{50, 50, 50}, Vector{Z: 100}, hit{inside: true}},
		{"nowhere, in the middle", Vector{50, 50, 50}, Vector{}, hit{inside: true}},
	})
}

func TestTheNearerOfFloorAndBoxesCounts(t *testing.T) {
	checkSweeps(t, Player{Floor: 10, World: NewWorld(block)}, []sweepCase{
		{"the floor first", Vector{-22, 50, 50}, Vector{4, 0, -4}, hit{halfway, up, false}},
		{"the box first", Vector{-20, 50, 52}, Vector{4, 0, -4}, hit{halfway, Vector{X: -1}, false}},
		{"a tie", Vector{-20, 50, 50}, Vector{4, 0, -4}, hit{halfway, up, false}},
		{"inside the floor, to the box", Vector{-20, 50, 45}, Vector{X: 4}, hit{halfway, Vector{X: -1}, true}},
		{"inside the box, on the floor", Vector{50, 50, 46}, down, hit{0, up, true}},
		{"inside the box, over the floor", Vector{50, 50, 50}, Vector{Z: -4}, hit{inside: true}},
	})
}

func TestAClearingServesOnlyItsOwnBodyAndWorld(t *testing.T) {
	origin := Vector{50, 50, 130}
	p := Player{Floor: noFloor, World: NewWorld(block), State: State{Ducked: true}}
	if p.stuckAt(origin) || !p.boxes.clearing.contains(origin) {
		t.Fatal("a ducked body found no clearing over the block")
	}
	standing, elsewhere := p, p
	standing.State.Ducked = false
	elsewhere.World = NewWorld(Box{Max: Vector{100, 100, 200}})
	if !standing.stuckAt(origin) {
		t.Error("a standing body used a ducked one's clearing")
	}
	if !elsewhere.stuckAt(origin) {
		t.Error("one world used another's clearing")
	}
}

func TestCanStandLeavesThePlayerAsItWas(t *testing.T) {
	p := Player{World: NewWorld(block), State: State{Origin: Vector{Z: 500}, Ducked: true}}
	before := p
	if !p.CanStand() || p != before {
		t.Errorf("got %+v, want room to stand and %+v", p, before)
	}
}

func TestGroundIsANormalWithAZOfAtLeastSevenTenths(t *testing.T) {
	for z, want := range map[float32]bool{1: true, 0.7: true, 0.69: false, 0: false, -1: false} {
		if got := (hit{normal: Vector{Z: z}}).isGround(); got != want {
			t.Errorf("z = %v: got %v", z, got)
		}
	}
}

func TestClippingLeavesTheVelocityAlongThePlane(t *testing.T) {
	for _, c := range []struct{ velocity, normal, want Vector }{
		{Vector{30, 40, -50}, up, Vector{30, 40, 0}},
		{Vector{30, 40, -50}, Vector{X: -1}, Vector{0, 40, -50}},
		{Vector{30, 0.05, -0.05}, Vector{X: -1}, Vector{}},
		{Vector{30, 40, -50}, Vector{}, Vector{30, 40, -50}},
		{Vector{100, 7, 0}, Vector{-0.6, 0, 0.8}, Vector{63.999996, 7, 48.000004}},
	} {
		p := Player{State: State{Velocity: c.velocity}}
		p.clipVelocity(c.normal)
		if p.State.Velocity != c.want {
			t.Errorf("%v by %v: got %v, want %v", c.velocity, c.normal, p.State.Velocity, c.want)
		}
	}
}
