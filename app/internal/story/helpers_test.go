package story

import (
	"math"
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

// wellFormed catches a wrong verb or a missing number.
func wellFormed(t *testing.T, text string) {
	t.Helper()
	for _, wrong := range []string{"%!", "NaN", "Inf", "-0.00"} {
		if strings.Contains(text, wrong) {
			t.Errorf("%q is in: %s", wrong, text)
		}
	}
}
