package chain

import (
	"errors"
	"math"
	"testing"

	"fuser2/physics"
	"fuser2/physics/internal/pilot"
	"fuser2/physics/link"
	"fuser2/physics/run"
)

var jump = link.Move{Technique: link.Normal}

// coasting starts at 250 u/s, and holds no movement key.
func coasting(course string, headroom float64) *Setup {
	s := &Setup{Settings: physics.DefaultSettings(physics.CounterStrike), Start: physics.Standing(0)}
	s.Start.Velocity.X, s.Style = 250, pilot.Style{FPS: 100, Fog: 1, Duck: 400, Sync: 100}
	blocks, _ := link.ParseCourse(course)
	s.Build(blocks, 80, headroom, link.Pattern{jump})
	return s
}

// flightTo is the x at which a jump at 250 u/s brings the feet down to a height, by the parabola.
func flightTo(height float64) float64 {
	const up, gravity = physics.FullLaunch, 800
	return 250 * (up + math.Sqrt(up*up-2*gravity*(height-run.RestingFeet))) / gravity
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestAGlideFollowsTheParabolaAndADuckAddsItsLift(t *testing.T) {
	c := New(coasting("", 0), nil)
	for _, level := range []float64{-100, 0, 30} {
		g := c.Glide(jump, level)
		near(t, "x", g.X, flightTo(level), 0.02)
		near(t, "gap", g.gap(), flightTo(level)+32, 0.02)
		near(t, "frames", g.frames, flightTo(level)/2.5, 0.01)
		near(t, "x with a duck", c.Glide(c.Furthest(link.Normal, level), level).X, flightTo(level-18), 0.02)
		near(t, "a ducked leap's gap", c.Leap(link.Normal, level, true).Gap, flightTo(level-18)+32, 0.02)
	}
	near(t, "the peak", c.Peak(link.Normal), 45+18, 0.05)
	if g := c.Glide(jump, 46); g.Clears || g.gap() != 0 {
		t.Errorf("a jump clears 46 units: %+v", g)
	}
}

func TestACrossingLandsUpToItsWidestGap(t *testing.T) {
	c := New(coasting("", 0), nil)
	widest := flightTo(0) + 32
	for gap, lands := range map[float64]bool{widest - 0.5: true, widest + 3: false} {
		crossing := c.Across(jump, link.End, gap, 0)
		near(t, "the widest gap", crossing.Widest, widest, 0.02)
		if crossing.Lands != lands {
			t.Errorf("over %v, landing should be %v", gap, lands)
		}
	}
}

func TestAMissIsNamedAndMeasured(t *testing.T) {
	for course, want := range map[string]struct {
		miss run.Miss
		by   float64
	}{
		"g190l32":    {"", 0},
		"g230l32":    {run.Short, 230 - 32 - flightTo(0)},
		"g100l32r50": {run.Low, 5},
		"g50l32":     {run.Long, 67*2.5 - 82},
		"g10l200r30": {"", 0},
	} {
		hops, _, err := coasting(course, 0).Run(link.Pattern{jump}, nil)
		if err != nil || hops[0].Miss != want.miss || hops[0].Block != 1 {
			t.Errorf("%s gives %+v, %v", course, hops[0], err)
		}
		near(t, course, hops[0].ShortBy, want.by, 0.05)
	}
}

func TestTheFloorRisesWithEachHopUntilOneFallsShort(t *testing.T) {
	s := coasting("", 0)
	s.Rise, s.Drop = 40, 10
	var frames []run.Frame
	hops, _, _ := s.Run(link.Pattern{jump, jump, jump}, &frames)
	if len(hops) != 2 || hops[0].FellShort || !hops[1].FellShort || frames[len(frames)-1].Floor != 30 {
		t.Fatalf("got %+v", hops)
	}
	near(t, "the lack of height", hops[1].ShortBy, 40-hops[1].Height, 0.1)
}

func TestACeilingLeavesItsHeadroom(t *testing.T) {
	hops, _, _ := coasting("", 20).Run(link.Pattern{jump}, nil)
	near(t, "the height", hops[0].Height, 20, 0.05)
}

func TestStrafingUnderTheCapArrivesJustUnderIt(t *testing.T) {
	for fog := 1; fog <= 2; fog++ {
		s := coasting("", 0)
		s.Style.Air, s.Style.UnderCap, s.Style.Fog, s.Start.Velocity.X = pilot.Fastest, true, fog, 290
		hops, _, _ := s.Run(link.Pattern{jump, jump}, nil)
		near(t, "the margin", hops[1].CapMargin, capClearance, 0.009)
	}
}

func TestARunIsGivenUpAtItsLimit(t *testing.T) {
	s := coasting("", 0)
	s.Tail = 10 * MaxFrames
	if _, _, err := s.Run(link.Pattern{jump}, nil); !errors.Is(err, ErrTooLong) {
		t.Errorf("got %v", err)
	}
}
