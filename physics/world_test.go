package physics_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"fuser2/physics"
)

type box = physics.Box

func corner(x, y, z float32) physics.Vector { return physics.Vector{X: x, Y: y, Z: z} }

// clutteredRoom is a closed room around a centre, full of steps, walls and roofs, and a player in it.
func clutteredRoom(seed uint64, centre float32) physics.Player {
	random := rand.New(rand.NewPCG(seed, 3))
	between := func(low, high float32) float32 { return low + (high-low)*random.Float32() }
	at := func(x, y, z float32) physics.Vector { return corner(centre+x, centre+y, z-centre) }
	boxes := []box{
		{Min: at(-400, -400, -200), Max: at(400, 400, -100)}, {Min: at(-100, -100, -100), Max: at(100, 100, 0)},
		{Min: at(-400, -400, -100), Max: at(-300, 400, 900)}, {Min: at(300, -400, -100), Max: at(400, 400, 900)},
		{Min: at(-400, -400, -100), Max: at(400, -300, 900)}, {Min: at(-400, 300, -100), Max: at(400, 400, 900)},
	}
	p := newPlayer(physics.Game(seed % 2))
	p.Floor, p.State.Origin = math.Inf(-1), at(0, 0, 36.5)
	for len(boxes) < 60 {
		x, y, z := between(-300, 300), between(-300, 300), between(-150, 100)
		if b := (box{Min: at(x, y, z), Max: at(x+between(1, 120), y+between(1, 120), z+between(1, 60))}); !b.Holds(&p.State) {
			boxes = append(boxes, b)
		}
	}
	p.World = physics.NewWorld(boxes...)
	return p
}

// inside restates the rule, so that the test does not lean on the code that it checks.
func inside(s *physics.State, b box) bool {
	half := float64(s.Origin.Z) - s.Feet()
	within := func(p, low, high float32, grown float64) bool {
		return float64(low)-grown <= float64(p) && float64(p) < float64(high)+grown
	}
	return within(s.Origin.X, b.Min.X, b.Max.X, 16) &&
		within(s.Origin.Y, b.Min.Y, b.Max.Y, 16) &&
		within(s.Origin.Z, b.Min.Z, b.Max.Z, half)
}

func TestThePlayerNeverEndsInsideABoxAndTheBudgetAddsUp(t *testing.T) {
	var total physics.Budget
	commands := mashedKeys(60)
	for seed := range uint64(60) {
		p := clutteredRoom(seed, []float32{0, 4000, 900_000}[seed%3]) // far out, a float32 is coarser than the rest gap
		boxes := p.World.Boxes()
		for i, cmd := range commands {
			before := p.State.Speed()
			p.Step(cmd)
			if at := slices.IndexFunc(boxes, func(b box) bool { return inside(&p.State, b) }); at >= 0 {
				t.Fatalf("seed %d, frame %d: %+v is inside %v", seed, i, p.State, boxes[at])
			}
			b := &p.Report.Budget
			sum := b.Strafing + b.Running + b.Friction + b.Stamina + b.Cap + b.Collision + b.EdgeFriction
			if change := p.State.Speed() - before; math.Abs(sum-change) > 1e-9 || b.Collision > 0 || b.EdgeFriction > 0 {
				t.Fatalf("seed %d, frame %d: speed changed by %v, but the budget is %+v", seed, i, change, b)
			}
			total.Add(b)
		}
	}
	if total.Collision > -1000 || total.EdgeFriction > -1000 {
		t.Errorf("the runs hardly met a wall or an edge: %+v", total)
	}
}

func TestTheBudgetNamesWallsAndEdges(t *testing.T) {
	ground := box{Min: corner(-100, -100, -100), Max: corner(0, 100, 0)}
	wall := box{Min: corner(27, -100, -100), Max: corner(50, 100, 100)}
	for name, c := range map[string]struct {
		boxes []box
		want  physics.Budget
	}{
		"an edge": {[]box{ground}, physics.Budget{Friction: -10, EdgeFriction: -10}},
		"a wall":  {[]box{ground, wall}, physics.Budget{Friction: -10, Collision: -240}},
	} {
		p := newPlayer(physics.CounterStrike)
		p.Floor, p.World, p.State.Origin.X, p.State.Velocity.X = math.Inf(-1), physics.NewWorld(c.boxes...), 10, 250
		p.Step(physics.Command{Msec: 10})
		if p.Report.Budget != c.want {
			t.Errorf("%s: got %+v, want %+v", name, p.Report.Budget, c.want)
		}
	}
}

func TestAWideBoxIsTheSameAsAFloor(t *testing.T) {
	level, boxed := newPlayer(physics.CounterStrike), newPlayer(physics.CounterStrike)
	boxed.Floor, boxed.World = math.Inf(-1), physics.NewWorld(box{Min: corner(-1e5, -1e5, -10), Max: corner(1e5, 1e5, 0)})
	for i, cmd := range mashedKeys(50) {
		level.Step(cmd)
		boxed.Step(cmd)
		a, b := level.State, boxed.State
		apart := a.Origin.DistanceTo(b.Origin) > 0.01 || math.Abs(a.Feet()-b.Feet()) > 0.001
		if apart || a.Velocity != b.Velocity || a.OnGround != b.OnGround {
			t.Fatalf("frame %d:\nfloor %+v\nbox   %+v", i, a, b)
		}
		boxed.State = a
	}
}

func TestAFrameAmongBoxesDoesNotAllocate(t *testing.T) {
	p, commands := clutteredRoom(0, 0), mashedKeys(50)
	if allocations := testing.AllocsPerRun(2, func() {
		for _, cmd := range commands {
			p.Step(cmd)
		}
	}); allocations != 0 {
		t.Errorf("%v allocations in %d frames", allocations, len(commands))
	}
}

func TestAWorldKeepsItsBoxesToItself(t *testing.T) {
	solid, insideOut := box{Min: corner(0, 0, 0), Max: corner(1, 1, 1)}, box{Min: corner(1, 0, 0), Max: corner(0, 1, 1)}
	given := []box{solid, insideOut}
	world := physics.NewWorld(given...)
	given[0], world.Boxes()[0] = box{}, box{}
	if got := world.Boxes(); !slices.Equal(got, []box{solid}) {
		t.Errorf("the world has %v", got)
	}
}

func TestTheDefaultJumpHeightGivesTheFullLaunch(t *testing.T) {
	if launch := new(physics.Settings).Launch(); launch != physics.FullLaunch {
		t.Errorf("launches at %v", launch)
	}
}
