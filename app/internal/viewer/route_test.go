package viewer

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fuser2/app/internal/maptest"
	"fuser2/app/internal/review"
	"fuser2/app/internal/session"
	"fuser2/physics/bsp"
	"fuser2/physics/scenario"
)

func routeOf(t *testing.T, name string) *Route {
	m := maptest.Testbed(t)
	return NewRoute(m, review.Of(maptest.Record(m, maptest.Reference(t, name))).Run)
}

func TestTheStageHasTheRealGroundUnderEveryFooting(t *testing.T) {
	r := routeOf(t, "course-slips.csv")
	for i := range r.Runs[0].Frames {
		frame := &r.Runs[0].Frames[i]
		stage := r.Stage(float64(frame.EndMs))
		if !stage.Runs[0].Settings.HasStamina() {
			t.Fatal("the stage would say that there is no stamina")
		}
		at := stage.Runs[0].Frames[stage.Runs[0].FrameAt(float64(frame.EndMs))].State
		under := math.Inf(-1)
		for _, column := range stage.Terrain {
			if math.Abs(column.X-float64(at.Origin.X)) <= 20 {
				under = max(under, column.Ground)
			}
		}
		if at.Origin.Z != frame.State.Origin.Z || at.OnGround && at.Velocity.Z == 0 && under < at.Feet()-0.1 {
			t.Fatalf("frame %d stands at %v, over ground at %v", i, at.Feet(), under)
		}
	}
}

func TestARoutesLineMarksEachJumpAndBreaksAtATeleport(t *testing.T) {
	const start, jump = 0, 2
	r := routeOf(t, "course-slips.csv")
	kinds, numbers := map[float64]int{}, r.Lines()
	for i := 0; i < len(numbers); i += 5 {
		kinds[numbers[i+4]]++
	}
	jumps := 0
	for i := range r.Runs[0].Frames {
		if r.Runs[0].Frames[i].Report.Jumped {
			jumps++
		}
	}
	if kinds[start] != 2 || kinds[jump] != jumps || jumps == 0 {
		t.Errorf("%d jumps and one teleport give the points %v", jumps, kinds)
	}
}

func TestAClickNearTheRouteFindsItsMoment(t *testing.T) {
	r := routeOf(t, "course-clean.csv")
	if ms, found := r.Nearest(700, 5, 10, 0); !found || math.Abs(r.Players(ms)[0].X-700) > 3 {
		t.Errorf("it finds %v", r.Players(ms))
	}
	if _, found := r.Nearest(700, 300, 10, 0); found {
		t.Error("it finds the route 300 units away")
	}
}

func TestPicksMakeARowAndABadOneChangesNothing(t *testing.T) {
	var m Measuring
	m.Open("testbed.bsp", maptest.File(t, maptest.Path("testbed.bsp")))
	for _, x := range []float64{-100, 230, 90000, 460} {
		if m.Pick(x, 0); (m.Problem != "") != (x == 90000) {
			t.Errorf("at %v: %q", x, m.Problem)
		}
	}
	m.Open("b.bsp", []byte("VBSP"))
	s := session.Open("course=g240l128&panel=jump")
	s.SetRow(m.Row.Keys())
	if got := s.Link().Scenarios()[0]; got.Course != "g180l96g144l96" || got.Air != scenario.AirHuman ||
		!strings.Contains(m.Problem, "Source") {
		t.Errorf("the row is %s, with %q", s.Link().Fragment(), m.Problem)
	}
	if m.Keep(1); m.Row != nil || len(m.Spots) != 1 {
		t.Errorf("one pick leaves %+v", m.Row)
	}
}

func TestAPlayerWhoGoesNowhereHasGroundOnTheStage(t *testing.T) {
	r := routeOf(t, "course-clean.csv")
	still := r.Runs[0]
	still.Frames = slices.Clone(still.Frames[:100])
	for i := range still.Frames {
		still.Frames[i].State = still.Start
	}
	terrain := NewRoute(r.Map, still).Stage(500).Terrain
	if i := len(terrain) / 2; len(terrain) < 40 || terrain[i].X != 0 || math.Abs(terrain[i].Ground-still.Start.Feet()) > 0.1 {
		t.Errorf("the ground is %v", terrain)
	}
}

func TestSeededPicksOnRealMapsAreMeasuredTriedAndStaged(t *testing.T) {
	for _, name := range []string{"cs_assault.bsp", "cs_backalley.bsp"} {
		var m Measuring
		m.Open(name, maptest.File(t, maptest.RealPath(t, name)))
		random, staged := rand.New(rand.NewPCG(1, 2)), 0
		for range 60 {
			m.Keep(0)
			floor := &m.Map.Floors[random.IntN(len(m.Map.Floors))]
			m.Ceiling = float64(floor.High) + 150
			for range 2 {
				m.Pick(float64(floor.Corners[0].X)+80*random.NormFloat64(), float64(floor.Corners[0].Y)+80*random.NormFloat64())
			}
			if m.Row == nil {
				continue
			}
			s := session.Open([]string{"speed=0", "air=best"}[random.IntN(2)])
			s.SetRow(m.Row.Keys())
			verdict, played, found := m.Try(&s.State().Studies[0])
			if !found || verdict == "" {
				t.Fatalf("%s: no verdict on %s", name, s.Link().Fragment())
			} else if played.Frames == nil {
				continue
			}
			if drawn := NewRoute(m.Map.Map, played).Stage(100).Draw(400, 200); strings.Contains(drawn, "NaN") {
				t.Errorf("%s: %s is drawn as %s", name, s.Link().Fragment(), drawn)
			}
			if at := played.Start.Origin; m.Map.Sweep(bsp.Ducked, at, at).Inside || at.DistanceTo(m.Row.Flights[0].From) > 300 {
				t.Errorf("%s: %s starts at %v, for a flight from %v", name, s.Link().Fragment(), at, m.Row.Flights[0].From)
			}
			staged++
		}
		if staged < 5 {
			t.Errorf("%s: only %d were staged", name, staged)
		}
	}
}
