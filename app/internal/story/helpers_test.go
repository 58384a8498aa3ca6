package story

import (
	"cmp"
	"math"
	"regexp"
	"strings"
	"testing"

	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

// parse reads a link that must open with no notice.
func parse(t *testing.T, address string) scenario.Link {
	t.Helper()
	l, notices, err := scenario.Link{}.Visit(address)
	if err != nil || notices != nil {
		t.Fatalf("%s: %v %v", address, err, notices)
	}
	return l
}

func studiesOf(t *testing.T, l scenario.Link) []scenario.Study {
	t.Helper()
	var results []scenario.Result
	for _, s := range l.Scenarios() {
		result, err := s.Run()
		if err != nil {
			t.Fatal(err)
		}
		results = append(results, result)
	}
	return scenario.Studies(results)
}

func runsOf(t *testing.T, l scenario.Link) []run.Run {
	t.Helper()
	return scenario.RunsOf(studiesOf(t, l))
}

func play(t *testing.T, address string) []scenario.Study {
	t.Helper()
	return studiesOf(t, parse(t, address))
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func says(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from: %s", part, text)
		}
	}
}

// wellFormed catches an unfilled value or a missing number.
func wellFormed(t *testing.T, text string) {
	t.Helper()
	for _, wrong := range []string{"{", "  ", "NaN", "Inf", "-0.00"} {
		if strings.Contains(text, wrong) {
			t.Errorf("%q is in: %s", wrong, text)
		}
	}
}

func goOn(float64) bool { return true }

func reads(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("\n got: %s\nwant: %s", got, want)
	}
}

func readsLines(t *testing.T, got []string, want ...string) {
	t.Helper()
	reads(t, strings.Join(got, "\n"), strings.Join(want, "\n"))
}

// numbersIn returns the numbers of a text in their order, with spaces between them.
func numbersIn(text string) string {
	return strings.Join(regexp.MustCompile(`\b\d+([.,]\d+)?\b`).FindAllString(text, -1), " ")
}

// withHops returns a link's first study with made-up hops, which it numbers. They are normal hops unless they say otherwise.
func withHops(t *testing.T, address string, hops ...run.Hop) []scenario.Study {
	t.Helper()
	studies := play(t, address)[:1]
	for i := range hops {
		hops[i].Number, hops[i].Technique = i+1, cmp.Or(hops[i].Technique, "n")
	}
	studies[0].Hops = hops
	return studies
}
