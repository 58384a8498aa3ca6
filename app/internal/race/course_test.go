package race

import (
	"bytes"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fuser2/app/internal/maptest"
	"fuser2/app/internal/review"
	"fuser2/physics"
	"fuser2/physics/bsp"
	"fuser2/physics/trace"
	"fuser2/physics/words"
)

func says(err error, text string) bool {
	return err != nil && strings.Contains(words.Sentence(err), text)
}

func course(t *testing.T, name string, m *bsp.Map) *Entrant {
	return must(OpenTrace(name, maptest.File(t, maptest.Path(name)), m, "Testbed (1).bsp", nil))
}

func TestTheCourseLosesAFallAndAWaitWithItsMapOrWithout(t *testing.T) {
	for _, m := range []*bsp.Map{maptest.Testbed(t), nil} {
		a, b := course(t, "course-clean.csv", m), course(t, "course-slips.csv", m)
		c := compared(t, a, b)
		if c.BehindMs != 5130 || (a.By == review.ByButtons) != (m != nil) || b.By != a.By || b.LacksMap != (m == nil) || b.IsRough() {
			t.Errorf("%d ms behind, with %+v", c.BehindMs, b.By)
		}
		wantLoss(t, c, Fall, 540, 640, 4550, 0.99)
		wantLoss(t, c, Wait, 860, 980, 570, 0.85)
	}
}

func TestPlacesAndTimesLeadToEachOther(t *testing.T) {
	m := maptest.Testbed(t)
	c := compared(t, course(t, "course-slips.csv", m), course(t, "course-clean.csv", m))
	if math.Abs(c.Length()-3330) > 60 { // 3,145 along and 288 up, with corners cut
		t.Errorf("the route is %.0f units long", c.Length())
	}
	for distance := 0.0; distance < c.Length(); distance += 37 {
		ms, s := c.TimesAt(distance), c.Sections[c.SectionAt(distance)]
		gap := c.Entrants[A].originAt(int(ms[A])).DistanceTo(c.Entrants[B].originAt(int(ms[B])))
		if gap > markSpacing && s.Cause != Fall || distance < s.FromDistance || distance > s.ToDistance {
			t.Errorf("at %.0f the players are %.0f apart, in %+v", distance, gap, s)
		}
		for side := range ms {
			if back := c.DistanceAt(Side(side), ms[side]); math.Abs(back-distance) > 1e-6 {
				t.Errorf("%.0f comes back as %f", distance, back)
			}
		}
	}
	series := c.Series(10)
	first, last := series[0], series[len(series)-1]
	rises := slices.IsSortedFunc(series, func(a, b Sample) int { return int(a.Distance - b.Distance) })
	finish := Sample{c.Length(), -5130, [2]float64{250, 250}}
	if len(series) > 60 || !rises || first.Distance != 0 || first.BehindMs != 0 || last != finish {
		t.Errorf("%+v", series)
	}
}

// runCourse plays the testbed's course. It walks off the edge fallsAt once, and waits on the block after the edge waitsAfter.
func runCourse(m *bsp.Map, seed uint64, msec uint8, fallsAt, waitsAfter int) (e *Entrant, fallMs int) {
	start := physics.Standing(0)
	start.Origin.X = -400
	d := newDriver(seed, msec, start, m.World())
	d.trace.Map = "testbed.bsp"
	for edge := 0; d.x() < 2760 && d.ms() < 60_000; {
		row, s := trace.Row{Command: physics.Command{Forward: 250, Yaw: float32(d.towards(d.x()+200, 0))}, Pitch: -60}, &d.State
		switch {
		case d.Map.Met == physics.Teleport:
			edge = 0
		case s.OnGround && edge == waitsAfter+1 && fallsAt < 0:
			d.wait(1000)
			waitsAfter = -2
		case s.OnGround && edge < len(edges) && d.x() > edges[edge] && edge == fallsAt:
			fallMs -= d.ms()
			for d.Map.Met != physics.Teleport {
				d.play(trace.Row{Command: physics.Command{Forward: 80}})
			}
			edge, fallsAt = 0, -1-edge
		case s.OnGround && edge < len(edges) && d.x() > edges[edge]:
			if fallMs < 0 && fallsAt == -1-edge {
				fallMs += d.ms()
			}
			row.Command.Jump, edge = true, edge+1
		case !s.OnGround && edge > 0 && d.x() < 1400:
			row.Command = d.flyTo(landings[edge-1])
		}
		d.play(row)
	}
	return must(FromTrace("course.csv", d.trace, m, nil)), fallMs
}

// The x of each take-off on the course, and of a safe landing after it.
var edges, landings = []float64{0, 285, 526, 745, 962, 1184}, []float64{195, 440, 665, 885, 1105, 1325}

func (d *driver) flyTo(x float64) physics.Command {
	s := &d.State
	vz := float64(s.Velocity.Z)
	seconds := (vz + math.Sqrt(max(vz*vz+1600*(s.Feet()-8), 0))) / 800
	if d.x()+float64(s.Velocity.X)*seconds > x+4*d.random.Float64() {
		return physics.Command{}
	}
	return d.strafe(d.towards(d.x()+200, 0), 89)
}

func TestSeededSlipsOnTheCourseAreFound(t *testing.T) {
	m := maptest.Testbed(t)
	seeded(t, func(t *testing.T, seed uint64, msec [2]uint8) {
		fallsAt := int(seed % 3)
		waitsAfter := fallsAt + 1 + int(seed%2)
		a, _ := runCourse(m, seed, msec[A], -1, -2)
		b, fallMs := runCourse(m, seed+100, min(msec[B], 10), fallsAt, waitsAfter)
		if a.By != review.ByButtons || b.By != a.By {
			t.Fatalf("a run does not finish: %d and %d ms", a.Ms(), b.Ms())
		}
		c := compared(t, a, b)
		wantLoss(t, c, Fall, edges[fallsAt], edges[fallsAt]+100, fallMs, 0.85)
		wantLoss(t, c, Wait, landings[waitsAfter], landings[waitsAfter]+50, 1000, 0.7)
	})
}

func TestTracesAreRefusedWithTheCause(t *testing.T) {
	m, file := maptest.Testbed(t), maptest.File(t, maptest.Path("course-clean.csv"))
	commands := regexp.MustCompile(`(?m)^((?:[^,#\n]*,){6}[^,\n]*),.*$`).ReplaceAll(file, []byte("$1"))
	if e := must(OpenTrace("", commands, m, "testbed.bsp", nil)); !IsTrace(commands) || IsTrace([]byte("HLDEMO\x00")) || e.Ms() != 16270 {
		t.Errorf("the commands alone take %d ms", e.Ms())
	}
	for want, data := range map[string][]byte{
		"Add the file testbed.bsp.": commands,
		"Line 6, column 1 (msec)":   bytes.Replace(file, []byte("\n10,"), []byte("\nten,"), 1),
	} {
		if _, err := OpenTrace("", data, m, "other.bsp", nil); !says(err, want) {
			t.Errorf("%v, want %s", err, want)
		}
	}
	for want, other := range map[string]*Entrant{
		"testbed and kz_other": must(OpenTrace("", bytes.Replace(file, []byte("testbed"), []byte("kz_other"), 1), nil, "", nil)),
		"on no map":            onFloor(1, 10).finishAt(2700),
	} {
		if _, err := Compare(course(t, "course-clean.csv", m), other, nil); !says(err, want) {
			t.Errorf("%v, want %s", err, want)
		}
	}
}

// They swim, surf, climb, teleport and move at random.
func TestEveryReferenceTraceIsLevelWithItselfAndAddsUpAgainstAnyOther(t *testing.T) {
	m := maptest.Testbed(t)
	var all []*Entrant
	for _, path := range must(filepath.Glob(maptest.Path("../*/*.csv"))) {
		all = append(all, must(OpenTrace(path, maptest.File(t, path), m, "testbed.bsp", nil)))
	}
	if len(all) < 60 {
		t.Fatalf("only %d traces", len(all))
	}
	for i, a := range all {
		compared(t, a, a)
		for _, b := range all[:i] {
			if _, err := Compare(a, b, nil); err == nil {
				compared(t, a, b)
			}
		}
	}
}
