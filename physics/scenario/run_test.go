package scenario_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"fuser2/physics/scenario"
)

func TestFramesDoNotAllocate(t *testing.T) {
	const link = "air=cap&ground=best&pattern=nsdt&restorerate=100&interval=900&tail=500&fps="
	frames := run(t, link+"1000").Frames
	allocations := func(s scenario.Scenario) float64 {
		return testing.AllocsPerRun(10, func() {
			if _, err := s.RunInto(frames); err != nil {
				t.Fatal(err)
			}
		})
	}
	if few, many := allocations(first(t, link+"20")), allocations(first(t, link+"1000")); many > few {
		t.Errorf("%v allocations, and %v with 50 times the frames", few, many)
	}
}

func TestARunHoldsAtMost200000Frames(t *testing.T) {
	s := first(t, "fps=1000&interval=3000&hops=67")
	short, err := s.Measure()
	if err != nil {
		t.Fatal(err)
	}
	s.Tail = float64(200_000 - short.Summary.Frames)
	if result, err := s.Measure(); err != nil || result.Summary.Frames != 200_000 {
		t.Errorf("%d frames: %v", result.Summary.Frames, err)
	}
	s.Tail++
	if _, err := s.Run(); !errors.Is(err, scenario.ErrTooLong) || !strings.Contains(err.Error(), "200,000") {
		t.Errorf("one frame more gives %v", err)
	}
}

func TestAHandBuiltScenarioOutOfRangeIsRefused(t *testing.T) {
	for key, spoil := range map[string]func(*scenario.Scenario){
		"fps":     func(s *scenario.Scenario) { s.FPS = 0 },
		"hops":    func(s *scenario.Scenario) { s.Hops = -1 },
		"speed":   func(s *scenario.Scenario) { s.Speed = math.NaN() },
		"pattern": func(s *scenario.Scenario) { s.Pattern = "" },
		"air":     func(s *scenario.Scenario) { s.Air = 9 },
	} {
		s := first(t, "")
		spoil(&s)
		if _, err := s.Run(); err == nil || !strings.HasPrefix(err.Error(), key+" is ") {
			t.Errorf("a bad %s gives %v", key, err)
		}
	}
}
