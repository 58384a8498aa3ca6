package race

import (
	"math"
	"math/rand/v2"
	"testing"

	"fuser2/physics"
	"fuser2/physics/trace"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// driver plays a run with the real physics, so that losses can be planted in it.
type driver struct {
	physics.Player
	trace    trace.Trace
	random   *rand.Rand
	msec     uint8
	topSpeed float64 // units/s that it strafes up to
	groundMs int     // that it stays for at the next landing
}

func newDriver(seed uint64, msec uint8, start physics.State, world *physics.World) *driver {
	d := &driver{random: rand.New(rand.NewPCG(seed, 1)), msec: msec, topSpeed: 292}
	d.Player = physics.Player{Settings: physics.DefaultSettings(physics.CounterStrike), State: start, World: world}
	d.trace = trace.Trace{Settings: d.Settings, Start: start, World: world}
	return d
}

// onFloor starts at full speed along x.
func onFloor(seed uint64, msec uint8, boxes ...physics.Box) *driver {
	start := physics.Standing(0)
	start.Velocity.X = 290
	return newDriver(seed, msec, start, physics.NewWorld(boxes...))
}

func (d *driver) play(row trace.Row) {
	row.Command.Msec = d.msec
	row.Step(&d.Player)
	d.trace.Rows = append(d.trace.Rows, row)
}

func (d *driver) x() float64 { return float64(d.State.Origin.X) }
func (d *driver) ms() int    { return len(d.trace.Rows) * int(d.msec) }

func (d *driver) towards(x, y float64) (yaw float64) {
	return math.Atan2(y-float64(d.State.Origin.Y), x-d.x()) * 180 / math.Pi
}

// strafe pushes at an angle to the velocity, on the side of a heading.
func (d *driver) strafe(heading, angle float64) physics.Command {
	moving := math.Atan2(float64(d.State.Velocity.Y), float64(d.State.Velocity.X)) * 180 / math.Pi
	return physics.Command{Forward: 250, Yaw: float32(moving + math.Copysign(angle, math.Remainder(heading-moving, 360)))}
}

// hopTo bhops to within a stride of a place.
func (d *driver) hopTo(x, y float64) {
	for d.State.Origin.DistanceTo(physics.Vector{X: float32(x), Y: float32(y)}) > 40 {
		d.hop(d.towards(x, y))
	}
}

func (d *driver) hop(heading float64) {
	cmd := physics.Command{Forward: 250, Yaw: float32(heading)}
	switch s := &d.State; {
	case s.OnGround && d.groundMs > 0:
		d.groundMs -= int(d.msec)
	case s.OnGround:
		cmd.Jump = s.Speed() > 200
	case s.Speed() < 100:
	case d.random.Float64() > max(0.4, 4/float64(d.msec)): // about the same gain at any fps
		cmd.Forward = 0
	case s.Speed() < d.topSpeed:
		cmd = d.strafe(heading, 90)
	default:
		cmd = d.strafe(heading, 95)
	}
	d.play(trace.Row{Command: cmd})
}

// wait stops, and then stands for a time.
func (d *driver) wait(ms int) {
	for !d.State.OnGround || d.State.Speed() > 0 {
		d.play(trace.Row{})
	}
	for range ms / int(d.msec) {
		d.play(trace.Row{})
	}
}

// teleport is as a plugin's checkpoint shows in a demo's trace.
func (d *driver) teleport(x, y float64) {
	s := physics.Standing(0)
	s.Origin.X, s.Origin.Y = float32(x), float32(y)
	d.play(trace.Row{Recorded: &s})
}

// circle goes once round to the left, back to where it is.
func (d *driver) circle(radius float64) {
	x, y := d.x(), float64(d.State.Origin.Y)
	for step := 1.0; step <= 12; step++ {
		sin, cos := math.Sincos(step * math.Pi / 6)
		d.hopTo(x+radius*sin, y+radius*(1-cos))
	}
}

// finishAt crosses a line along x, and enters the run.
func (d *driver) finishAt(x float64) *Entrant {
	for d.x() < x {
		d.hop(d.towards(d.x()+300, 0))
	}
	return must(FromTrace("floor.csv", d.trace, nil, nil))
}

// compared checks what holds of any two runs.
func compared(t *testing.T, a, b *Entrant) *Comparison {
	t.Helper()
	c, err := Compare(a, b, nil)
	if err != nil {
		t.Fatal(err)
	}
	back, sum, at := must(Compare(b, a, nil)), 0, [2]int{a.StartMs(), b.StartMs()}
	if len(back.Sections) != len(c.Sections) || back.BehindMs != -c.BehindMs {
		t.Fatalf("%d sections and %d ms, but %d and %d the other way", len(c.Sections), c.BehindMs, len(back.Sections), back.BehindMs)
	}
	for i, s := range c.Sections {
		if other := back.Sections[i]; other.LostMs != -s.LostMs || other.Cause != s.Cause {
			t.Errorf("section %d is %+v, but %+v the other way", i, s, other)
		}
		if s.FromMs != at || s.ToMs[A] < at[A] || s.ToMs[B] < at[B] || s.ToDistance < s.FromDistance || s.First[B] > s.Last[B] {
			t.Errorf("section %d does not follow %v: %+v", i, at, s)
		}
		sum, at = sum+s.LostMs, s.ToMs
	}
	if sum != c.BehindMs || sum != b.Ms()-a.Ms() {
		t.Errorf("the sections add up to %d ms, of %d", sum, c.BehindMs)
	}
	for _, s := range must(Compare(b, b, nil)).Sections {
		if s.LostMs != 0 || s.Cause != NoCause {
			t.Errorf("against itself: %+v", s)
		}
	}
	return c
}

// wantLoss wants one of the sections around a stretch of x to have a cause, and at least a share of some ms. It is the costliest there.
func wantLoss(t *testing.T, c *Comparison, cause Cause, fromX, toX float64, ms int, share float64) {
	t.Helper()
	var worst Section
	for _, s := range c.Sections {
		if float64(max(s.From.X, s.To.X)) >= fromX && float64(min(s.From.X, s.To.X)) <= toX && s.LostMs*ms > worst.LostMs*ms {
			worst = s
		}
	}
	if got := float64(worst.LostMs) / float64(ms); worst.Cause != cause || got < share || got > 1/share {
		t.Errorf("want %d ms to %q at x = %.0f to %.0f, in:", ms, cause, fromX, toX)
		for _, s := range c.Sections {
			t.Logf("%.0f to %.0f: %d ms %s", s.From, s.To, s.LostMs, s.Cause)
		}
	}
}
