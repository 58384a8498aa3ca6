package scenario_test

import (
	"encoding/json"
	"math"
	"os"
	"slices"
	"testing"

	"fuser2/physics/scenario"
)

type fields map[string]any

// expectation is a link with some of the fields that its JSON must have.
type expectation struct {
	Link      string
	Tolerance float64
	Summary   fields
	Hops      []fields
}

func first(t testing.TB, address string) scenario.Scenario {
	t.Helper()
	return parse(t, address).Scenarios()[0]
}

func parse(t testing.TB, address string) scenario.Link {
	t.Helper()
	link, notices, err := scenario.Parse(address)
	if err != nil || len(notices) > 0 {
		t.Fatalf("Parse(%q): %v %v", address, notices, err)
	}
	return link
}

func run(t testing.TB, address string) scenario.Result {
	t.Helper()
	result, err := first(t, address).Run()
	if err != nil {
		t.Fatalf("%s: %v", address, err)
	}
	return result
}

func near(t testing.TB, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s = %v, want %v ± %v", what, got, want, tolerance)
	}
}

func (want expectation) check(t *testing.T, result scenario.Result) {
	t.Helper()
	var got expectation
	encoded, err := json.Marshal(result)
	if err == nil {
		err = json.Unmarshal(encoded, &got)
	}
	if err != nil || len(got.Hops) != len(want.Hops) {
		t.Fatalf("%d hops, want %d (error %v)", len(got.Hops), len(want.Hops), err)
	}
	tolerance := want.Tolerance
	compare := func(got, want fields) {
		for name, value := range want {
			number, isNumber := value.(float64)
			actual, gotNumber := got[name].(float64)
			isCount := slices.Contains([]string{"hop", "frames", "game_ms", "air_frames", "air_ms"}, name)
			if isNumber && gotNumber && !isCount {
				near(t, name, actual, number, tolerance)
			} else if got[name] != value {
				t.Errorf("%s = %v, want %v", name, got[name], value)
			}
		}
	}
	compare(got.Summary, want.Summary)
	for i := range want.Hops {
		compare(got.Hops[i], want.Hops[i])
	}
}

func TestReferenceScenarios(t *testing.T) {
	var cases []expectation
	data, err := os.ReadFile("testdata/reference.json")
	if err == nil {
		err = json.Unmarshal(data, &cases)
	}
	if err != nil || len(cases) != 28 {
		t.Fatalf("read %d cases: %v", len(cases), err)
	}
	for _, want := range cases {
		t.Run(want.Link, func(t *testing.T) { want.check(t, run(t, want.Link)) })
	}
}
