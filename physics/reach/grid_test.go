package reach_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"fuser2/physics/link"
	"fuser2/physics/reach"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

func toTheEnd(float64) bool { return true }

func gridOf(t *testing.T, s scenario.Scenario) reach.Grid {
	t.Helper()
	grid, err := reach.GridOf(s, toTheEnd)
	if err != nil {
		t.Fatal(err)
	}
	return grid
}

func seededGaps(count int) (addresses []string) {
	random := rand.New(rand.NewPCG(4, 19))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	for range count {
		gap := pick(strconv.Itoa(random.IntN(330)), strconv.Itoa(200+random.IntN(80)), strconv.Itoa(random.IntN(60)))
		rise := pick("0", "0", strconv.Itoa(random.IntN(70)), strconv.Itoa(-random.IntN(200)), strconv.Itoa(-random.IntN(1000)))
		addresses = append(addresses, fmt.Sprintf("v=1&course=g%sl%sr%s", gap, pick("1", "32", "128", "600"), rise)+
			pick("", "&pit=32", "&pit=500")+pick("", "", "", "&headroom=10", "&headroom=40")+
			pick("", "", "&fps=60", "&fps=144&engine=old", "&fps=250", "&fps=30")+
			pick("", "", "&maxspeed=221", "&game=hl", "&unduck=1", "&airaccelerate=100", "&cap=0"))
	}
	return addresses
}

func TestACellIsMadeJustIfItsLinkGetsToTheLastBlockAlive(t *testing.T) {
	made, unplaced := 0, 0
	for _, address := range seededGaps(150) {
		for i, cell := range gridOf(t, scenarioOf(t, address)).Cells {
			fragment := scenario.Link{}.WithScenarios(cell.Scenario).Fragment()
			if s := scenarioOf(t, fragment); s != cell.Scenario {
				t.Fatalf("%s: cell %d is %+v, and its link gives %+v", address, i, cell.Scenario, s)
			}
			result := measure(t, cell.Scenario)
			row, _ := link.ParseCourse(cell.Scenario.Course)
			failed, fatal := result.AsRun().Failure()
			arrives := failed == nil && result.Hops[len(result.Hops)-1].Block == len(row)
			if arrives != cell.Makes || cell.Fatal != fatal || cell.Makes && (cell.Margin < 0 || cell.TooHighBy > 0) {
				t.Errorf("%s: cell %d, %s: arrives %v, fatal %v, but %+v", address, i, fragment, arrives, fatal, cell)
			}
			if cell.Makes {
				made++
			} else if cell.Margin > 0 && !cell.Fatal {
				unplaced++
				t.Logf("%s: cell %d has %.2f to spare, and no try", address, i, cell.Margin)
			}
		}
	}
	if made < 1000 || unplaced > made/100 {
		t.Errorf("%d cells are made, and %d more have the reach", made, unplaced)
	}
}

func TestTheMarginIsRightToATenth(t *testing.T) {
	checked := 0
	for n, address := range seededGaps(75) {
		s := scenarioOf(t, address)
		row, _ := link.ParseCourse(s.Course)
		block, i := row[0], n%25
		cell := gridOf(t, s).Cells[i]
		if cell.Barred || cell.TooHighBy > 0 {
			continue
		}
		checked++
		for _, more := range []float64{-0.1, 0.1} {
			row[0].Gap = block.Gap + cell.Margin + more
			s.Course = link.Course{row[0].Nearest()}.String()
			if other := gridOf(t, s).Cells[i]; (other.Makes || other.Fatal) != (more < 0) {
				t.Errorf("%s: cell %d has a margin of %.3f, but at %s: %+v", address, i, cell.Margin, s.Course, other)
			}
		}
	}
	if checked < 50 {
		t.Errorf("only %d margins were checked", checked)
	}
}

func TestEachRowPlaysItsKindAtItsLevel(t *testing.T) {
	for _, address := range []string{"v=1&course=g200l128&pit=32", "v=1&course=g180l32", "v=1&course=g100l32&maxspeed=221&pit=70"} {
		s := scenarioOf(t, address)
		grid := gridOf(t, s)
		for i, cell := range grid.Cells {
			result, _ := cell.Scenario.Run()
			if kind := result.AsRun().LastJump().Kind; cell.Makes && kind != grid.Kinds[i/len(grid.Levels)] {
				t.Errorf("%s: cell %d is a %s", address, i, kind)
			}
			if level, values := i%len(grid.Levels), cell.Scenario.Values(); level < len(link.Skills) {
				for key, want := range link.Skills[level].Keys(s.Settings.MaxSpeed) {
					if values.Of(key) != want {
						t.Errorf("%s: cell %d has %s=%s, want %s", address, i, key, values.Of(key), want)
					}
				}
			}
		}
	}
}

func TestTheGridTellsWhyNot(t *testing.T) {
	near(t, "a 70 block's excess", gridOf(t, scenarioOf(t, "v=1&course=g100l64r70")).Cells[0].TooHighBy, 7, 0.1)
	if cell := gridOf(t, scenarioOf(t, "v=1&course=g300l600r-900")).Cells[0]; !cell.Fatal || cell.Makes {
		t.Errorf("a fall of 900: %+v", cell)
	}
	for _, keys := range []string{"unduck=1", "headroom=10"} {
		grid := gridOf(t, scenarioOf(t, "v=1&course=g60l64&"+keys))
		for i, cell := range grid.Cells {
			kind := grid.Kinds[i/len(grid.Levels)]
			if cell.Barred != (kind == run.CountJump || kind == run.DoubleCountJump) || cell.Barred && cell.Makes {
				t.Errorf("%s: %s: %+v", keys, kind, cell)
			}
		}
	}
}

func TestTheGridIgnoresHowTheScenarioPlays(t *testing.T) {
	plain := scenarioOf(t, "v=1&course=g240l128&fps=125")
	other := scenarioOf(t, "v=1&course=g240.0l128r0&fps=125&pattern=ts&speed=10&air=human&insync=50&runup=500&stamina=900&fog=3&rise=5")
	if reach.GridQuestion(plain) != reach.GridQuestion(other) {
		t.Errorf("%+v", reach.GridQuestion(other))
	}
	if reach.GridQuestion(plain) == reach.GridQuestion(scenarioOf(t, "v=1&course=g240l128&fps=125&pit=32")) {
		t.Error("the pit is ignored")
	}
}

func TestTheGridRefusesWhatIsNotOneBlockAndCanBeCancelled(t *testing.T) {
	invalid := scenarioOf(t, "v=1&course=g240l128")
	invalid.FPS = math.NaN()
	for _, s := range []scenario.Scenario{scenarioOf(t, "v=1"), scenarioOf(t, "v=1&course=g9l9g9l9"), invalid} {
		if _, err := reach.GridOf(s, toTheEnd); err == nil {
			t.Errorf("%+v has a grid", s)
		}
	}
	if _, err := reach.GridOf(scenarioOf(t, "v=1&course=g240l128"), func(done float64) bool { return done < 0.5 }); err == nil {
		t.Error("it was not cancelled")
	}
}

func BenchmarkGrid(b *testing.B) {
	for _, course := range []string{"g240l128", "g100l32", "g150l32r40", "g0l64r70", "g20l32r-300"} {
		l, _, _ := scenario.Parse("v=1&course=" + course)
		b.Run(course, func(b *testing.B) {
			for b.Loop() {
				if _, err := reach.GridOf(l.Scenarios()[0], toTheEnd); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
