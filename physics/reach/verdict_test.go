package reach_test

import (
	"fmt"
	"math"
	"testing"

	"fuser2/physics"
	"fuser2/physics/reach"
	"fuser2/physics/scenario"
)

func verdictsOf(t *testing.T, link string, target reach.Target) []reach.Verdict {
	t.Helper()
	verdicts, err := reach.Check(scenarioOf(t, link), target)
	if err != nil {
		t.Fatal(err)
	}
	return verdicts
}

// replay jumps over a pit with raw steps at 100 fps, ducking in the last frame
// that would do over a floor, and returns the gap crossed, or 0.
func replay(s scenario.Scenario, rise float64) float64 {
	p := physics.Player{Settings: s.Settings, State: s.Start()}
	step := func(p physics.Player, cmd physics.Command) physics.Player {
		cmd.Msec = 10
		if s.Air != scenario.AirNone {
			cmd.Forward = float32(s.Settings.MaxSpeed)
		}
		p.Begin(cmd)
		limit, push := p.Thrust()
		heading := math.Atan2(float64(p.State.Velocity.Y), float64(p.State.Velocity.X))
		turn := math.Acos(min(max(limit-push, 0)/max(p.State.Speed(), 1e-9), 1))
		if heading > 0 {
			turn = -turn
		}
		p.Finish(math.Cos(heading+turn), math.Sin(heading+turn))
		return p
	}
	p = step(p, physics.Command{Jump: true})
	for p.Floor = -1e9; ; {
		next := step(p, physics.Command{Duck: p.State.Ducked})
		if next.State.Velocity.Z <= 0 && next.State.Feet() < rise+2 {
			next = step(p, physics.Command{Duck: true})
		}
		if next.State.Velocity.Z <= 0 && next.State.Feet() < rise {
			if !p.State.Ducked || p.State.Feet() < rise {
				return 0
			}
			a, b, share := p.State.Origin, next.State.Origin, (p.State.Feet()-rise)/(p.State.Feet()-next.State.Feet())
			return math.Hypot(float64(a.X)+share*float64(b.X-a.X), float64(a.Y)+share*float64(b.Y-a.Y)) + 32
		}
		p = next
	}
}

// secondJump really makes the hop before, and returns the jump after it as a scenario of its own.
func secondJump(t *testing.T, s scenario.Scenario, pattern string, interval float64) (jump scenario.Scenario, takeoffMs float64) {
	t.Helper()
	both := s
	both.Hops, both.Pattern, both.Interval = 2, pattern, interval
	hop := measure(t, both).Hops[1]
	s.Stamina = 0
	if hop.Stamina > 0 {
		s.Stamina = hop.Stamina + 10 // its own frame counts the timer down first
	}
	return s, float64(hop.TakeoffMs)
}

var cases = []struct {
	link   string
	target reach.Target
}{
	{"", reach.Target{Gap: 205}},
	{"speed=275&air=best", reach.Target{Gap: 250}},
	{"speed=275&air=best&fog=3", reach.Target{Gap: 190, Rise: 40}},
	{"", reach.Target{Gap: 100, Rise: 58}},
	{"interval=1500", reach.Target{Gap: 205}},
	{"game=hl&air=best&speed=400", reach.Target{Gap: 420, Rise: -100}},
}

func eachVerdict(t *testing.T, check func(t *testing.T, s scenario.Scenario, target reach.Target, hopBefore string, v reach.Verdict)) {
	for _, c := range cases {
		for i, v := range verdictsOf(t, c.link, c.target) {
			t.Run(fmt.Sprint(c.link, c.target, v.Approach), func(t *testing.T) {
				check(t, scenarioOf(t, c.link), c.target, []string{"", "n", "s"}[i], v)
			})
		}
	}
}

func TestWidestEqualsAReplay(t *testing.T) {
	eachVerdict(t, func(t *testing.T, s scenario.Scenario, target reach.Target, hopBefore string, v reach.Verdict) {
		if hopBefore != "" {
			s, _ = secondJump(t, s, hopBefore, s.Interval)
		}
		gap := replay(s, target.Rise)
		near(t, "stamina", v.Stamina, max(s.Stamina-10, 0), 0.001)
		near(t, "widest", v.Widest, gap, 0.001)
		if v.Makes != (gap >= target.Gap) {
			t.Errorf("makes is %v with a gap of %v", v.Makes, gap)
		}
	})
}

func TestTheLeastPrestrafeMakesItAndLessDoesNot(t *testing.T) {
	eachVerdict(t, func(t *testing.T, _ scenario.Scenario, target reach.Target, _ string, v reach.Verdict) {
		tries := map[float64]bool{v.LeastPrestrafe: true, v.LeastPrestrafe - 0.01: false}
		if math.IsNaN(v.LeastPrestrafe) {
			tries = map[float64]bool{v.Jump.Settings.CapLimit() - 0.03: false}
		}
		for speed, want := range tries {
			v.Jump.Speed = speed
			if replay(v.Jump, target.Rise) >= target.Gap != want {
				t.Errorf("at %v, making it should be %v", speed, want)
			}
		}
	})
}

func TestTheLeastWaitMakesItAndAFrameLessDoesNot(t *testing.T) {
	eachVerdict(t, func(t *testing.T, s scenario.Scenario, target reach.Target, hopBefore string, v reach.Verdict) {
		if hopBefore == "" {
			hopBefore = "n"
		}
		jump, takeoffMs := secondJump(t, s, hopBefore, v.LeastWait)
		if gap := replay(jump, target.Rise); gap < target.Gap {
			t.Errorf("a wait of %v ms covers only %v", v.LeastWait, gap)
		}
		jump, soonerMs := secondJump(t, s, hopBefore, max(v.LeastWait-10, 0))
		if soonerMs < takeoffMs && replay(jump, target.Rise) >= target.Gap {
			t.Errorf("the least wait is %v ms, but %v ms is enough", v.LeastWait, soonerMs)
		}
	})
}

func TestATargetOutOfReachHasNoAnswer(t *testing.T) {
	for _, target := range []reach.Target{{Gap: 400}, {Gap: 0, Rise: 64}} {
		for _, v := range verdictsOf(t, "", target) {
			if v.Makes || !math.IsNaN(v.LeastPrestrafe) || !math.IsNaN(v.LeastWait) {
				t.Errorf("%+v: %+v", target, v)
			}
		}
	}
}

func TestTheEdgeRunsFromTheHighestBlockDownThroughWidestGaps(t *testing.T) {
	v := verdictsOf(t, "air=best", reach.Target{Gap: 240})[0]
	edge := v.Edge(-100)
	near(t, "top", edge[0].Rise, 63, 0.05)
	near(t, "bottom", edge[len(edge)-1].Rise, -100, 1e-9)
	for i, point := range edge[1:] {
		near(t, fmt.Sprint("gap at ", point.Rise), point.Gap, replay(v.Jump, point.Rise), 0.001)
		if point.Gap < edge[i].Gap {
			t.Errorf("%+v is narrower than %+v", point, edge[i])
		}
	}
}
