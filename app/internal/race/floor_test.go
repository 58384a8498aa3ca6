package race

import (
	"errors"
	"fmt"
	"math"
	"testing"

	"fuser2/app/internal/review"
	"fuser2/physics"
	"fuser2/physics/trace"
)

// seeded runs a test with several seeds, each with a frame length for A and for B.
func seeded(t *testing.T, test func(t *testing.T, seed uint64, msec [2]uint8)) {
	for seed := range uint64(12) {
		msec := [][2]uint8{{10, 10}, {10, 4}, {8, 10}, {10, 16}}[seed%4]
		t.Run(fmt.Sprint(seed), func(t *testing.T) { test(t, seed, msec) })
	}
}

// plants are slips that begin at the driver's place. share is how much of the loss the worst section must hold.
var plants = map[Cause]struct {
	share float64
	slip  func(d *driver)
}{
	Wait:   {0.6, func(d *driver) { d.wait(500 + d.random.IntN(2000)) }},
	Ground: {0.3, func(d *driver) { d.groundMs = 100 }},
	Fall:   {0.85, func(d *driver) { d.teleport(d.x()-700, 0) }},
	LongerWay: {0.45, func(d *driver) {
		x := d.x()
		d.hopTo(x+100, 700)
		d.hopTo(x+400, 0)
	}},
	Crop: {0.25, func(d *driver) {
		for d.topSpeed = 306; d.Report.Budget.Cap > -1; {
			d.hop(d.towards(d.x()+300, 0))
		}
		d.topSpeed = 292
	}},
	Strafing: {0.3, func(d *driver) {
		for d.State.Speed() > 215 {
			cmd := d.strafe(0, 97)
			cmd.Jump = d.State.OnGround
			d.play(trace.Row{Command: cmd})
		}
	}},
	Wall: {0.4, func(d *driver) {
		x := float32(d.x())
		d.World = physics.NewWorld(physics.Box{Min: physics.Vector{X: x + 40, Y: -20}, Max: physics.Vector{X: x + 60, Y: 90, Z: 200}})
		d.trace.World = d.World
		for d.State.Origin.X < x+60 {
			d.hop(d.towards(d.x()+30, -45))
		}
	}},
}

func TestAPlantedLossIsFoundWithItsCause(t *testing.T) {
	for cause, plant := range plants {
		t.Run(string(cause), func(t *testing.T) {
			seeded(t, func(t *testing.T, seed uint64, msec [2]uint8) {
				d := onFloor(seed+100, msec[B])
				x := 1000 + 1000*d.random.Float64()
				d.hopTo(x, 0)
				plant.slip(d)
				c := compared(t, onFloor(seed, msec[A]).finishAt(4000), d.finishAt(4000))
				wantLoss(t, c, cause, x-100, x+700, c.BehindMs, plant.share)
				if worst := c.Sections[c.Costliest()[0]]; worst.Cause != cause {
					t.Errorf("the costliest is %+v", worst)
				}
			})
		})
	}
}

func TestRunsThatOnlyDifferInFpsStayLevel(t *testing.T) {
	seeded(t, func(t *testing.T, seed uint64, msec [2]uint8) {
		for _, s := range compared(t, onFloor(seed, msec[A]).finishAt(4000), onFloor(seed+100, msec[B]).finishAt(4000)).Sections {
			if length := s.ToDistance - s.FromDistance; math.Abs(float64(s.LostMs)) > 25 || length < 60 || length > 500 {
				t.Errorf("%+v", s)
			}
		}
	})
}

func TestEachRunKeepsItsOwnFailedTries(t *testing.T) {
	seeded(t, func(t *testing.T, seed uint64, msec [2]uint8) {
		failing := func(d *driver, tries int, x float64) (e *Entrant, lostMs int) {
			d.hopTo(x, 0)
			from := d.ms()
			for range tries {
				d.teleport(300, 0)
				d.hopTo(x, 0)
			}
			lostMs = d.ms() - from
			return d.finishAt(4000), lostMs
		}
		a, lostA := failing(onFloor(seed, msec[A]), 1, 1500)
		b, lostB := failing(onFloor(seed+100, msec[B]), 3, 3000)
		c := compared(t, a, b)
		wantLoss(t, c, Fall, 1400, 1500, -lostA, 0.95)
		wantLoss(t, c, Fall, 2900, 3000, lostB, 0.95)
		if math.Abs(c.Length()-4000) > 100 {
			t.Errorf("the route is %.0f units long", c.Length())
		}
		a, lostA = failing(onFloor(seed, msec[A]), 1, 3000)
		wantLoss(t, compared(t, a, b), Fall, 2900, 3000, lostB-lostA, 0.9)
	})
}

func TestAWaitIsFoundInItsOwnLap(t *testing.T) {
	seeded(t, func(t *testing.T, seed uint64, msec [2]uint8) {
		var waitsAt int
		laps := func(d *driver, waitsIn int) *Entrant {
			d.hopTo(800, 0)
			for lap := range 4 {
				if lap == waitsIn {
					d.wait(2000)
					waitsAt = d.ms() - 1000
				}
				d.circle(400)
			}
			return d.finishAt(2500)
		}
		c := compared(t, laps(onFloor(seed, msec[A]), -1), laps(onFloor(seed+100, msec[B]), 1+int(seed%3)))
		if s := c.Sections[c.Costliest()[0]]; s.Cause != Wait || s.FromMs[B] > waitsAt || s.ToMs[B] < waitsAt || s.LostMs < 2000 {
			t.Errorf("the wait is at %d ms, but the costliest is %+v", waitsAt, s)
		}
	})
}

func TestALoopOrAShortCutIsALongerWayForTheOther(t *testing.T) {
	seeded(t, func(t *testing.T, seed uint64, msec [2]uint8) {
		looping, cutting := onFloor(seed, msec[A]), onFloor(seed+100, msec[B])
		looping.hopTo(1500, 0)
		looping.circle(400)
		c := compared(t, looping.finishAt(4000), onFloor(seed+100, msec[B]).finishAt(4000))
		wantLoss(t, c, LongerWay, 1300, 1700, c.BehindMs, 0.85)
		cutting.hopTo(1500, 0)
		cutting.teleport(2800, 0)
		c = compared(t, onFloor(seed, msec[A]).finishAt(4000), cutting.finishAt(4000))
		wantLoss(t, c, LongerWay, 1500, 2800, c.BehindMs, 0.8)
	})
}

func TestRunsWithNoRouteInCommonAreRefused(t *testing.T) {
	along := onFloor(1, 10).finishAt(3000)
	for name, way := range map[string][2]physics.Vector{
		"far away": {{Y: 900}, {X: 3000, Y: 900}}, "backwards": {{X: 3000}, {}},
		"across": {{X: 900, Y: -900}, {X: 900, Y: 900}}, "from the same start": {{}, {X: 2000, Y: 2000}},
	} {
		d := newDriver(1, 10, physics.State{Origin: physics.Vector{X: way[0].X, Y: way[0].Y, Z: 36.03125}, OnGround: true}, nil)
		d.hopTo(float64(way[1].X), float64(way[1].Y))
		if _, err := Compare(along, must(FromTrace(name, d.trace, nil, nil)), nil); !says(err, "no route in common") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAnEndThatIsNotSharedIsASectionWithNoCause(t *testing.T) {
	whole := onFloor(1, 10).finishAt(3000)
	c := compared(t, whole, whole.Timed(review.Clock{FromMs: 2000, ToMs: 7010}))
	first, last := c.Sections[0], c.Sections[len(c.Sections)-1]
	start, finish := c.EndsApart()
	if !start || !finish || first.LostMs != -2000 || first.LostMs+last.LostMs != c.BehindMs || first.Cause+last.Cause != NoCause ||
		c.Costliest() != nil {
		t.Errorf("%+v", c.Sections)
	}
	if e := whole.Timed(review.Clock{FromMs: 1e6, ToMs: -5}); e.First != whole.Last || e.Last != e.First ||
		compared(t, e, e).BehindMs != 0 {
		t.Errorf("trimmed to %d, %d", e.First, e.Last)
	}
}

func TestProgressRisesAndCancels(t *testing.T) {
	a, b := longRun(1, 2, false), longRun(2, 2, false)
	var shares []float64
	must(Compare(a, b, func(done float64) bool { shares = append(shares, done); return true }))
	for i, done := range shares {
		if done > 1 || i > 0 && (done < shares[i-1] || done > shares[i-1]+0.15) {
			t.Fatalf("%v", shares)
		}
	}
	for stop := 1; stop <= len(shares); stop += 3 {
		calls := 0
		if _, err := Compare(a, b, func(float64) bool { calls++; return calls < stop }); !errors.Is(err, ErrCancelled) || calls != stop {
			t.Fatalf("cancelled at call %d: %d calls, %v", stop, calls, err)
		}
	}
	if _, err := FromTrace("", trace.FromRun(a.Run), nil, func(float64) bool { return false }); !errors.Is(err, ErrCancelled) {
		t.Errorf("a trace: %v", err)
	}
}

func TestAFallWithAWalkBackIsOneLoss(t *testing.T) {
	box := func(fromX, toX, fromY, toY, top float32) physics.Box {
		return physics.Box{Min: physics.Vector{X: fromX, Y: fromY}, Max: physics.Vector{X: toX, Y: toY, Z: top}}
	}
	boxes := []physics.Box{box(-100, 4000, -60, 60, 96)} // a walkway, with stairs up to it
	for step := float32(0); step < 5; step++ {
		boxes = append(boxes, box(400, 600, 60, 100+40*step, 80-16*step))
	}
	seeded(t, func(t *testing.T, seed uint64, msec [2]uint8) {
		walk := func(d *driver, places ...[2]float64) {
			for _, p := range places {
				for math.Hypot(p[0]-d.x(), p[1]-float64(d.State.Origin.Y)) > 20 {
					d.play(trace.Row{Command: physics.Command{Forward: 250, Yaw: float32(d.towards(p[0], p[1]))}})
				}
			}
		}
		a, b := newDriver(seed, msec[A], physics.Standing(96), physics.NewWorld(boxes...)), onFloor(seed, msec[B], boxes...)
		b.State, b.trace.Start = a.State, a.State
		x := 1000 + 1500*b.random.Float64()
		walk(a, [2]float64{3000, 0})
		walk(b, [2]float64{x, 0}, [2]float64{x + 200, 350}, [2]float64{500, 350}, [2]float64{500, 0}, [2]float64{3000, 0})
		c := compared(t, a.finishAt(0), b.finishAt(0))
		wantLoss(t, c, Fall, x, x+100, c.BehindMs, 0.95)
	})
}
