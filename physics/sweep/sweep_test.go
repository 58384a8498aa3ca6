package sweep_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"fuser2/physics/scenario"
	"fuser2/physics/sweep"
)

func parse(t *testing.T, address string) scenario.Link {
	t.Helper()
	link, notices, err := scenario.Parse(address)
	if err != nil || len(notices) > 0 {
		t.Fatal(address, notices, err)
	}
	return link
}

func sweepOf(t *testing.T, address string) sweep.Sweep {
	t.Helper()
	s, err := sweep.FromLink(parse(t, address))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func averageSpeed(t *testing.T, address string) float64 {
	t.Helper()
	result, err := parse(t, address).Scenarios()[0].Run()
	if err != nil {
		t.Fatal(err)
	}
	return result.Summary.AverageSpeed
}

func TestCellsEqualSingleRuns(t *testing.T) {
	const common = "hops=2&air=best&b.pattern=s&sweep=average_speed&"
	line, heat := sweepOf(t, common+"sweep.x=fps"), sweepOf(t, common+"sweep.x=duck&sweep.y=fog&edit=b")
	for _, c := range []struct {
		sweep.Sweep
		rows int
		keys func(row int) string
	}{
		{line, 2, func(row int) string { return []string{"pattern=n", "pattern=s"}[row] }},
		{heat, 10, func(row int) string { return fmt.Sprint("pattern=s&fog=", row+1) }},
	} {
		values, columns := c.Run(nil), len(c.X.Values)
		if len(values) != c.rows*columns {
			t.Fatalf("%d values in %d columns, want %d rows", len(values), columns, c.rows)
		}
		for i, got := range values {
			link := fmt.Sprint("hops=2&air=best&", c.keys(i/columns), "&", c.X.Param.Key, "=", c.X.Values[i%columns])
			if want := averageSpeed(t, link); got != want {
				t.Fatalf("%s: got %v, want %v", link, got, want)
			}
		}
	}
}

func TestCellsWithNoAnswerAreNaN(t *testing.T) {
	for link, blank := range map[string]func(x float64) bool{
		"hops=1&sweep.x=rise":                                             func(x float64) bool { return x > 45 },
		"hops=1&pattern=s&sweep.x=release":                                func(x float64) bool { return x > 0 && x <= 400 },
		"fps=1000&interval=3000&sweep.x=hops&sweep.xmin=66&sweep.xmax=69": func(x float64) bool { return x > 67 },
	} {
		s := sweepOf(t, link)
		for i, value := range s.Run(nil) {
			if x := s.X.Values[i]; math.IsNaN(value) != blank(x) {
				t.Errorf("%s: %v at %v", link, value, x)
			}
		}
	}
}

func TestACoarsePictureComesFirst(t *testing.T) {
	s := sweepOf(t, "hops=1&sweep.y=gravity")
	latest, covered := 0.0, 1.0
	values := s.Run(func(done float64, values []float64) bool {
		if done <= latest {
			t.Fatalf("progress went from %v to %v", latest, done)
		}
		latest = done
		if done < covered && !slices.ContainsFunc(values, math.IsNaN) {
			covered = done
		}
		return true
	})
	if len(values) != 50*50 || covered > 0.1 || latest != 1 {
		t.Errorf("%d cells, all painted at %v, ended at %v", len(values), covered, latest)
	}
}

func TestCancellingStopsAtOnce(t *testing.T) {
	s, calls := sweepOf(t, ""), 0
	if values := s.Run(func(float64, []float64) bool { calls++; return calls < 3 }); values != nil || calls != 3 {
		t.Errorf("%d values after %d calls", len(values), calls)
	}
}

func TestBadRangesAreExplained(t *testing.T) {
	for link, want := range map[string]string{
		"sweep.x=fps&sweep.xmin=5":                  "sweep.xmin is 5, but fps must be a number from 20 to 1000",
		"sweep.y=hops&sweep.ymax=101":               "sweep.ymax is 101",
		"sweep.xmin=900&sweep.xmax=100":             "from 900 to 100",
		"sweep.xmin=7&sweep.xmax=7":                 "from 7 to 7",
		"sweep.x=fog&sweep.xmin=1.1&sweep.xmax=1.2": "fog would run",
		"sweep.x=fps&sweep.y=fps":                   "two different keys",
	} {
		if _, err := sweep.FromLink(parse(t, link)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", link, err, want)
		}
	}
}

func TestEveryAxisRisesThroughAllowedValuesAndHoldsTheCurrentOne(t *testing.T) {
	for _, p := range scenario.Params() {
		if !p.Numeric() {
			continue
		}
		x := sweepOf(t, fmt.Sprint("sweep.x=", p.Key, "&", p.Key, "=", p.Max)).X
		for i, value := range x.Values {
			if p.Nearest(value) != value || i > 0 && value <= x.Values[i-1] || x.Nearest(value+1e-3) != i || x.Nearest(value-1e-3) != i {
				t.Fatalf("%s: value %d of %v", p.Key, i, x.Values)
			}
		}
		if end := x.Values[len(x.Values)-1]; end != p.Max {
			t.Errorf("%s ends at %v", p.Key, end)
		}
	}
}

func TestSweepsAreEqualWhenTheirValuesMustBe(t *testing.T) {
	for _, c := range []struct {
		a, b  string
		equal bool
	}{
		{"", "interval=900&theme=dark", true},
		{"sweep.y=duck", "sweep.y=duck&duck=100&b.fps=60", true},
		{"", "fps=60", false},
		{"", "interval=2000", false},
		{"", "sweep=vz", false},
		{"", "b.fog=2", false},
		{"b.fog=3", "b.fog=2", false},
		{"", "sweep.y=duck", false},
		{"sweep.y=duck&b.fps=60", "sweep.y=duck&b.fps=60&edit=b", false},
	} {
		if a, b := sweepOf(t, c.a), sweepOf(t, c.b); a.Equal(&b) != c.equal || b.Equal(&a) != c.equal {
			t.Errorf("%q and %q: equal should be %v", c.a, c.b, c.equal)
		}
	}
}
