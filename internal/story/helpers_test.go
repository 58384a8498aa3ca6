package story

import (
	"math"
	"strings"
	"testing"

	"fuser2/internal/bridge"
	"fuser2/internal/link"
	"fuser2/internal/run"
	"fuser2/internal/study"
	"fuser2/physics/scenario"
)

// parse reads a link that must open with no notice.
func parse(t *testing.T, address string) link.Link {
	t.Helper()
	l, notices, err := link.Parse(address)
	if err != nil || notices != nil {
		t.Fatalf("%s: %v %v", address, err, notices)
	}
	return l
}

func casesOf(t *testing.T, l link.Link) []study.Case {
	t.Helper()
	var results []scenario.Result
	for _, s := range bridge.Scenarios(l) {
		result, err := s.Run()
		if err != nil {
			t.Fatal(err)
		}
		results = append(results, result)
	}
	return study.Labelled(results)
}

func runsOf(t *testing.T, l link.Link) []run.Run {
	t.Helper()
	return study.Runs(casesOf(t, l))
}

func play(t *testing.T, address string) []study.Case {
	t.Helper()
	return casesOf(t, parse(t, address))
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
