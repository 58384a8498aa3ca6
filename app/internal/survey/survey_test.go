package survey_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"fuser2/app/internal/maptest"
	"fuser2/app/internal/survey"
	"fuser2/physics"
	"fuser2/physics/bsp"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/solve"
	"fuser2/physics/words"
)

type block = maptest.Block

var pit = block{Length: 6000, Width: 6000, Bottom: -200, Top: -100}

func square(x, y, side, top float64) block {
	return block{X: x, Y: y, Length: side, Width: side, Bottom: -150, Top: top}
}

func built(t *testing.T, blocks ...block) *bsp.Map { return maptest.Parse(t, maptest.Build(blocks...)) }

func clicksOn(blocks ...block) (clicks []survey.Click) {
	for _, b := range blocks {
		clicks = append(clicks, survey.Click{X: b.X, Y: b.Y, Under: b.Top})
	}
	return clicks
}

func measure(t *testing.T, m *bsp.Map, clicks []survey.Click) *survey.Row {
	t.Helper()
	row, err := survey.Measure(m, clicks)
	if err != nil {
		t.Fatal(err)
	}
	return row
}

// try runs a link over the row's course, and then on its map.
func try(t *testing.T, row *survey.Row, link string) (survey.Trial, *run.Run) {
	t.Helper()
	for _, key := range row.Keys() {
		link += "&" + key[0] + "=" + key[1]
	}
	l, notices, err := scenario.Parse(link)
	if err != nil || len(notices) > 0 {
		t.Fatal(link, err, notices)
	}
	result, err := l.Scenarios()[0].Run()
	if err != nil {
		t.Fatal(err)
	}
	return row.Try(result.AsRun()), result.AsRun()
}

func TestARowOfBlocksBecomesItsCourse(t *testing.T) {
	blocks := []block{square(-100, 0, 200, 0), square(232, 20, 64, 10), square(450, -10, 100, -20)}
	roof := block{X: 100, Length: 50, Width: 400, Bottom: 150, Top: 160}
	row := measure(t, built(t, append(blocks, pit, roof)...), clicksOn(blocks...))
	if got := row.Course.String(); got != "g200l64r10g136l100r-30" || row.Pit != 80 || math.Abs(row.Headroom-68) > 0.05 || row.Turns {
		t.Errorf("got %s, %+v", got, row)
	}
	const want = "Flight 2 has a gap of 136 units and a rise of -30, with a pit 80 units deep and no ceiling."
	if got := row.Sentence(1); got != want {
		t.Errorf("got %q", got)
	}
}

func TestTheShortestFlightCountsTheCornersOfTheBody(t *testing.T) {
	turned := func(b block) block { b.Degrees = 45; return b }
	for want, blocks := range map[float64][]block{
		32 + math.Hypot(104, 54):                 {square(0, 0, 64, 0), square(200, 150, 64, 0)},
		300 - 32 - 32*math.Sqrt2:                 {square(0, 0, 64, 0), turned(square(300, 0, 64, 0))},
		32 + 200*math.Sqrt2 - 64 - 32*math.Sqrt2: {turned(square(0, 0, 64, 0)), turned(square(200, 200, 64, 0))},
	} {
		if got := measure(t, built(t, blocks...), clicksOn(blocks...)).Flights[0].Gap; math.Abs(got-want) > 0.01 {
			t.Errorf("%+v: got %v, want %v", blocks, got, want)
		}
	}
}

// footings are origins on a grid at which a player stands on a block.
func footings(m *bsp.Map, b block) (origins []physics.Vector) {
	for x := b.X - 90; x < b.X+90; x += 3 {
		for y := b.Y - 90; y < b.Y+90; y += 3 {
			at := physics.Vector{X: float32(x), Y: float32(y), Z: float32(b.Top + 37)}
			if h := m.Sweep(bsp.Standing, at, physics.Vector{X: at.X, Y: at.Y, Z: at.Z - 2}); h.OnGround() {
				origins = append(origins, h.End)
			}
		}
	}
	return origins
}

func TestSeededTurnedBlocksMatchBruteForceAndTheMapAgreesWithTheCourse(t *testing.T) {
	random, landed := rand.New(rand.NewPCG(1, 2)), 0
	for n := range 60 {
		sin, cos := math.Sincos(random.Float64() * 2 * math.Pi)
		apart := 270 + 140*random.Float64()
		a, b := square(0, 0, 64, 0), square(apart*cos, apart*sin, 96, float64(random.IntN(60)-30))
		a.Degrees, b.Degrees = 90*random.Float64(), 90*random.Float64()
		m := built(t, a, b, pit)
		row := measure(t, m, clicksOn(a, b))
		if n < 10 {
			least, landings := math.Inf(1), footings(m, b)
			for _, from := range footings(m, a) {
				for _, to := range landings {
					least = min(least, from.DistanceTo(to)+physics.BodyWidth)
				}
			}
			if gap := row.Flights[0].Gap; gap > least+0.01 || gap < least-6 {
				t.Errorf("pair %d: a gap of %v, but the grid gives %v", n, gap, least)
			}
		}
		trial, course := try(t, row, "air=best&speed=270")
		if failed, _ := course.Failure(); failed == nil && trial.Verdict != survey.Lands || failed != nil && trial.Verdict != survey.Fails {
			t.Errorf("pair %d, %s: %s, but in the course %+v", n, row.Course, trial.Sentence(), failed)
		} else if failed == nil {
			landed++
		}
	}
	if landed < 10 || landed > 50 {
		t.Errorf("%d of 60 land", landed)
	}
}

func TestWhatIsInTheWayIsNamed(t *testing.T) {
	a, b := square(-200, 0, 400, 0), square(380, 0, 400, 0)
	post := block{X: 90, Length: 8, Width: 64, Bottom: -100, Top: 300}
	trigger := post
	trigger.Class, trigger.Keys = "trigger_teleport", `"target" "a" "targetname" "a"`
	wall := block{X: -80, Length: 8, Width: 64, Top: 100}
	for _, test := range []struct {
		link    string
		more    []block
		verdict survey.Verdict
		met     physics.Feature
	}{
		{"speed=250", nil, survey.Lands, physics.NoFeature},
		{"speed=0&runup=600&ground=run&air=best", nil, survey.Lands, physics.NoFeature},
		{"speed=150", nil, survey.Fails, physics.NoFeature}, {"speed=250", []block{post}, survey.Blocked, physics.Wall},
		{"speed=250", []block{trigger}, survey.Blocked, physics.Teleport},
		{"speed=250&runup=600&ground=run&air=best", []block{wall}, survey.NoRunUp, physics.Wall},
	} {
		trial, _ := try(t, measure(t, built(t, append(test.more, a, b, pit)...), clicksOn(a, b)), test.link)
		if trial.Verdict != test.verdict || trial.Met != test.met {
			t.Errorf("%s with %+v: %s", test.link, test.more, trial.Sentence())
		}
	}
}

func TestALedgeHasNoGapAndAPitInOneFloorIsCrossed(t *testing.T) {
	low, high := square(-200, 0, 400, 0), square(100, 0, 200, 40)
	m := built(t, low, high)
	for course, clicks := range map[string][]survey.Click{"g0l200r40": clicksOn(low, high), "g0l400r-40": clicksOn(high, low)} {
		row := measure(t, m, clicks)
		if trial, _ := try(t, row, "speed=200"); row.Course.String() != course || trial.Verdict != survey.Lands {
			t.Errorf("got %s, want %s. %s", row.Course, course, trial.Sentence())
		}
	}
	far, bridge := square(410, 0, 400, 0), block{X: 100, Y: 180, Length: 400, Width: 40, Bottom: -10}
	if gap := measure(t, built(t, low, far, bridge), clicksOn(low, far)).Flights[0].Gap; gap != 210 {
		t.Errorf("beside a bridge the gap is %v", gap)
	}
}

func TestWhatACourseCannotHoldIsRefusedWithItsCause(t *testing.T) {
	a, wide, tall, vent := square(0, 0, 200, 0), square(2500, 0, 200, 0), square(0, 400, 200, 1200), square(-400, 0, 200, 0)
	shelf := block{X: 60, Length: 60, Width: 60, Bottom: 100, Top: 110}
	m := built(t, a, wide, tall, vent, shelf, block{X: -400, Length: 300, Width: 300, Bottom: 50, Top: 60}, square(0, 4500, 200, 0))
	for want, clicks := range map[string][]survey.Click{
		"needs 2 to 101 clicks": clicksOn(a), "no ground under click 2": clicksOn(a, square(900, 900, 0, 0)),
		"on one surface": clicksOn(a, square(-50, 50, 0, 0)), "is 2300 units": clicksOn(a, wide), "differ by 1200": clicksOn(a, tall),
		"no room to stand at click 2": clicksOn(a, vent), "one over the other": clicksOn(square(60, 0, 0, 0), shelf),
		"4,500 units apart": clicksOn(a, square(0, 4500, 0, 0)), "no ground under click 1": {{X: math.NaN(), Under: math.NaN()}, {}},
	} {
		if _, err := survey.Measure(m, clicks); err == nil || !strings.Contains(words.Sentence(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestABlockBeforeTheRowIsPartOfTheRunUp(t *testing.T) {
	blocks := []block{square(-500, 0, 1000, 0), square(270, 0, 200, 0)}
	row := measure(t, built(t, append(blocks, pit)...), clicksOn(blocks...))
	l, _, _ := scenario.Parse("air=best&speed=270&pit=100&course=g150l64" + row.Course.String())
	route, err := solve.WatchRoute(l.Scenarios()[0], func(float64, solve.Route) bool { return true })
	if err != nil || !route.Makes {
		t.Fatal("the planner finds no way: ", err)
	}
	l, _, _ = scenario.Parse(l.Fragment() + "&pattern=" + route.Pattern)
	result, _ := l.Scenarios()[0].Run()
	if trial := row.Try(result.AsRun()); trial.Verdict != survey.Lands || len(trial.Legs) != 1 {
		t.Errorf("%s: %s", route.Pattern, trial.Sentence())
	}
}

func TestTheTestbedsBlocksAreMeasuredAndPlayed(t *testing.T) {
	m := maptest.Testbed(t)
	var clicks []survey.Click
	for _, x := range []float64{-100, 230, 460, 690, 900, 1130, 1400} {
		clicks = append(clicks, survey.Click{X: x, Under: 100})
	}
	row := measure(t, m, clicks)
	if got := row.Course.String(); got != "g180l96g144l96g124l96r8g124l96g124l96r-8g124l369" || row.Pit != 256 {
		t.Fatalf("got %s over %v", got, row.Pit)
	}
	l, _, _ := scenario.Parse("air=best&speed=270&pit=256&course=" + row.Course.String())
	route, err := solve.WatchRoute(l.Scenarios()[0], func(float64, solve.Route) bool { return true })
	if err != nil || !route.Makes {
		t.Fatal("the planner finds no way: ", err)
	}
	if trial, _ := try(t, row, "air=best&speed=270&pattern="+route.Pattern); trial.Verdict != survey.Lands || len(trial.Legs) != 6 {
		t.Errorf("%s: %s", route.Pattern, trial.Sentence())
	}
}

func TestAProfileShowsTheGroundAndTheCeilingAlongTheRoute(t *testing.T) {
	a, b := square(-200, 0, 400, 0), square(380, 0, 400, 10)
	m := built(t, a, b, pit, block{X: 100, Length: 40, Width: 400, Bottom: 200, Top: 210})
	trial, _ := try(t, measure(t, m, clicksOn(a, b)), "speed=250")
	leg := &trial.Legs[0]
	slices := survey.Profile(m, leg, 0, len(leg.Frames), 4, 64)
	if len(slices) < 70 || slices[0].Along != -64 {
		t.Fatalf("got %+v", slices)
	}
	for _, s := range slices {
		x, ground, ceiling := float64(leg.Start.Origin.X)+s.Along, -100.0, math.Inf(1)
		switch {
		case x < 0:
			ground = 0
		case x > 180:
			ground = 10
		case 80 < x && x < 120:
			ceiling = 200
		}
		if math.Abs(s.Ground-ground) > 0.01 || math.Abs(min(s.Ceiling, 999)-min(ceiling, 999)) > 0.01 {
			t.Errorf("at x = %v: %+v", x, s)
		}
	}
}

func TestSeededClicksOnRealMapsGiveFlightsBetweenFootings(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, name := range []string{"cs_assault.bsp", "cs_backalley.bsp"} {
		m, measured := maptest.Parse(t, maptest.File(t, maptest.RealPath(t, name))), 0
		for range 150 {
			floor := m.Floors[random.IntN(len(m.Floors))]
			a, b := floor.Corners[0], floor.Corners[2]
			from := survey.Click{X: float64(a.X+b.X) / 2, Y: float64(a.Y+b.Y) / 2, Under: float64(floor.High)}
			to := survey.Click{X: from.X + 500*(random.Float64()-0.5), Y: from.Y + 500*(random.Float64()-0.5), Under: from.Under + 60}
			row, err := survey.Measure(m, []survey.Click{from, to})
			if err != nil {
				continue
			}
			measured++
			trial, _ := try(t, row, "air=best")
			if f := row.Flights[0]; !hasFooting(m, f.From) || !hasFooting(m, f.To) || trial.Sentence() == "" {
				t.Errorf("%s, from %v to %v: %+v", name, from, to, f)
			}
		}
		if measured < 20 {
			t.Errorf("%s: only %d were measured", name, measured)
		}
	}
}

// hasFooting reports whether a player can stand with the feet within a hair of a place.
func hasFooting(m *bsp.Map, feet physics.Vector) bool {
	for step := range 32 {
		sin, cos := math.Sincos(float64(step) * math.Pi / 16)
		x, y := feet.X+float32(cos/4), feet.Y+float32(sin/4)
		if m.Sweep(bsp.Standing, physics.Vector{X: x, Y: y, Z: feet.Z + 36.5}, physics.Vector{X: x, Y: y, Z: feet.Z + 35}).OnGround() {
			return true
		}
	}
	return false
}
