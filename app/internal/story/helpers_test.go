package story

import (
	"math"
	"strings"
	"testing"

	"fuser2/physics/scenario"
)

// parse reads a link that must open with no notice.
func parse(t *testing.T, address string) scenario.Link {
	t.Helper()
	link, notices, err := scenario.Parse(address)
	if err != nil || notices != nil {
		t.Fatalf("%s: %v %v", address, err, notices)
	}
	return link
}

func run(t *testing.T, address string) (results runs) {
	t.Helper()
	for _, s := range parse(t, address).Scenarios() {
		result, err := s.Run()
		if err != nil {
			t.Fatal(err)
		}
		results = append(results, result)
	}
	return results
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
