package scenario_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fuser2/physics/scenario"
)

func metric(t *testing.T, link, key string) float64 {
	t.Helper()
	result, err := first(t, link).Measure()
	if err != nil {
		t.Fatal(err)
	}
	metrics := scenario.Metrics()
	return metrics[slices.IndexFunc(metrics, func(m scenario.Metric) bool { return m.Key == key })].Of(&result)
}

func within(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %v, want %v ± %v", what, got, want, tolerance)
	}
}

func TestAHumanMakesTheRecordedCountJump(t *testing.T) {
	const link = "hops=1&speed=299.78&pattern=s&duck=660&air=human&strafes=8&turn=430&switch=10"
	within(t, "distance", metric(t, link, "jump_distance"), 274.7, 0.5)
	within(t, "maxspeed", metric(t, link, "jump_maxspeed"), 366.29, 4)
	within(t, "strafes", metric(t, link, "jump_strafes"), 8, 0)
	within(t, "sync", metric(t, link, "jump_sync"), 85, 5)
}

// The figures are those of another model of the same hand, on the game's code.
func TestAHumanAgreesWithTheTrialModel(t *testing.T) {
	for keys, want := range map[string]float64{
		"speed=275&strafes=8&turn=430&switch=10": 259.1, "speed=287&strafes=8&turn=430&switch=10": 267.2, "speed=272": 250.5,
		"speed=268&strafes=5&turn=220&switch=40": 243, "speed=260&strafes=3&turn=150&switch=50": 232.9,
	} {
		within(t, keys, metric(t, "hops=1&pattern=s&duck=660&air=human&"+keys, "jump_distance"), want, 1)
	}
}

func anyHuman(t *rapid.T, more string) scenario.Scenario {
	return linkOf(t, []string{fmt.Sprintf("air=human&hops=30&fps=%d&strafes=%d&turn=%d&switch=%d&pattern=%s&speed=%d&ground=%s",
		rapid.IntRange(50, 1000).Draw(t, "fps"), rapid.IntRange(1, 10).Draw(t, "strafes"), rapid.IntRange(60, 450).Draw(t, "turn"),
		rapid.IntRange(0, 40).Draw(t, "switch"), rapid.StringMatching(`([ns][1-3]?){1,4}`).Draw(t, "pattern"),
		rapid.IntRange(200, 290).Draw(t, "speed"), rapid.SampledFrom([]string{"run", "none"}).Draw(t, "ground")), more}).Scenarios()[0]
}

func TestAHumanHoldsOnlyAOrDAndNeverJerksTheMouse(t *testing.T) {
	const yawStep = 360.0 / 65536
	rapid.Check(t, func(t *rapid.T) {
		s := anyHuman(t, "hops=6&ease="+rapid.SampledFrom([]string{"0", "1"}).Draw(t, "ease"))
		turn, _ := scenario.LookupParam("turn")
		result, _ := s.Run()
		for i := 1; i < len(result.Frames); i++ {
			frame := &result.Frames[i]
			cmd, turned := frame.Command, math.Remainder(float64(frame.Command.Yaw-result.Frames[i-1].Command.Yaw), 360)
			if !frame.Report.Walked && cmd.Forward != 0 || cmd.Side != 0 && math.Abs(float64(cmd.Side)) != 250 ||
				math.Abs(turned) > turn.Number(&s)*float64(cmd.Msec)/1000+1.01*yawStep {
				t.Fatalf("frame %d turns %v: %+v", i, turned, cmd)
			}
		}
	})
}

func TestAHumanKeepsItsCourse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// Turning gains speed, so a hand that is at the cap cannot mend what is left of its last swing.
		ease := rapid.IntRange(0, 1).Draw(t, "ease")
		result, _ := anyHuman(t, fmt.Sprint("ease=", ease)).Run()
		if end := result.Frames[len(result.Frames)-1].State.Origin; math.Abs(float64(end.Y)) > []float64{0.06, 0.2}[ease]*float64(end.X) {
			t.Fatalf("it ends at %v", end)
		}
	})
}

func TestAHumanWhoEasesOffIsNeverCropped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		result, _ := anyHuman(t, "ease=1&hops=8").Measure()
		if i := slices.IndexFunc(result.Hops, func(h scenario.Hop) bool { return h.Cropped }); i >= 0 {
			t.Fatalf("%+v", result.Hops[i])
		}
	})
	if hops := run(t, "air=human&speed=280&hops=2").Hops; !hops[1].Cropped {
		t.Errorf("without easing off: %+v", hops[1])
	}
	within(t, "the eased prestrafe", metric(t, "air=human&speed=280&hops=2&ease=1", "prestrafe"), 298.5, 1.5)
}

func TestSpeedComesBackAsInTheGame(t *testing.T) {
	for fps, want := range map[string]float64{"100": 780, "144": 820, "1000": 954} {
		within(t, fps+" fps", metric(t, "hops=1&fps="+fps, "comeback_ms"), want, 0)
	}
	within(t, "with no stamina", metric(t, "hops=1&penalty=0", "comeback_ms"), 0, 0)
	if ms := metric(t, "hops=1&accelerate=1", "comeback_ms"); !math.IsNaN(ms) {
		t.Errorf("too weak a run comes back in %v ms", ms)
	}
}
