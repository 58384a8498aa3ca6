package scenario_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fuser2/physics"
	"fuser2/physics/reach"
	"fuser2/physics/scenario"
	"fuser2/physics/trace"
)

// fataler is a test or a property.
type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

// finite leans on JSON having no way to write NaN or infinity.
func finite(t fataler, value any) {
	t.Helper()
	if _, err := json.Marshal(value); err != nil {
		t.Fatalf("%v in %+v", err, value)
	}
}

// checkRun holds for every scenario that a link can describe.
func checkRun(t fataler, s scenario.Scenario) {
	t.Helper()
	result, err := s.Run()
	measured, measureErr := s.Measure()
	if !errors.Is(measureErr, err) || measured.Summary != result.Summary || !slices.Equal(measured.Hops, result.Hops) {
		t.Fatalf("Measure gives %+v, %v; Run gives %+v, %v", measured.Summary, measureErr, result.Summary, err)
	}
	if errors.Is(err, scenario.ErrTooLong) {
		return
	}
	if err != nil || len(result.Frames) != result.Summary.Frames ||
		len(result.Hops) != s.Hops && s.Course == "" && !lastHop(result).FellShort {
		t.Fatalf("%d hops, %d frames, %+v, error %v", len(result.Hops), len(result.Frames), result.Summary, err)
	}
	finite(t, result)
	speed := new(s.Start()).Speed()
	for i := 0; result.Frames[i].Hop == 0; i++ { // the run-up
		speed = result.Frames[i].State.Speed()
	}
	for _, hop := range result.Hops {
		b := hop.Budget
		sum := b.Strafing + b.Running + b.Friction + b.Stamina + b.Cap + b.Collision + b.EdgeFriction
		if hop.StartSpeed != speed || math.Abs(sum-(hop.EndSpeed-speed)) > 1e-6 {
			t.Fatalf("the budget does not lead from %v: %+v", speed, hop)
		}
		speed = hop.EndSpeed
	}
	for i := range result.Frames {
		f := &result.Frames[i]
		o, v := f.State.Origin, f.State.Velocity
		if sum := float64(o.X + o.Y + o.Z + v.X + v.Y + v.Z + f.Command.Yaw + f.Report.Factor); math.IsNaN(sum) || math.IsInf(sum, 0) {
			t.Fatalf("frame %d: %+v", i, f)
		}
	}
}

func lastHop(result scenario.Result) scenario.Hop {
	return result.Hops[len(result.Hops)-1]
}

func TestEveryRunEndsWithFiniteNumbersThatAddUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkRun(t, anyScenario(t)) })
}

func TestEachEndOfEachRangeRuns(t *testing.T) {
	for _, p := range scenario.Params() {
		if !p.Numeric() {
			continue
		}
		for _, end := range []float64{p.Min, p.Max} {
			link := "air=cap&ground=best&pattern=nsdt&tail=100&" + p.Key + "=" + spelled(end)
			t.Run(link, func(t *testing.T) { checkRun(t, first(t, link)) })
		}
	}
}

func TestATraceReplaysToTheSameFrames(t *testing.T) {
	var frames []scenario.Frame // reused, since growing them takes longer than a run
	rapid.Check(t, func(t *rapid.T) {
		s := anyScenario(t)
		s.Hops = min(s.Hops, 4) // text is slow, and more hops are more of the same
		result, err := s.RunInto(frames)
		if errors.Is(err, scenario.ErrTooLong) {
			t.Skip("rapid draws another in its place")
		} else if err != nil {
			t.Fatal(err)
		}
		frames = result.Frames
		var file bytes.Buffer
		written := trace.FromResult(&result)
		if err := written.Write(&file); err != nil {
			t.Fatal(err)
		}
		read, err := trace.Read(&file)
		if err != nil || len(read.Rows) != len(result.Frames) {
			t.Fatalf("%d rows for %d frames: %v", len(read.Rows), len(result.Frames), err)
		}
		p := physics.Player{Settings: read.Settings, State: read.Start, World: read.World}
		for i, row := range read.Rows {
			p.Floor = row.Floor
			p.Step(row.Command)
			if want := &result.Frames[i]; p.State != want.State || p.Report != want.Report {
				t.Fatalf("frame %d:\ngot  %+v\nwant %+v", i, p, want)
			}
		}
	})
}

func checkRoundTrip(t fataler, link scenario.Link) {
	t.Helper()
	again, notices, err := scenario.Parse(link.String())
	if err != nil || len(notices) > 0 || again.String() != link.String() || !slices.Equal(again.Scenarios(), link.Scenarios()) {
		t.Fatalf("%s\ncame back as\n%s\n%v %v", link, again, notices, err)
	}
	for _, o := range scenario.Options() {
		if again.Option(o.Key) != link.Option(o.Key) {
			t.Fatalf("%s: %s came back as %q", link, o.Key, again.Option(o.Key))
		}
	}
}

func TestALinkSurvivesARoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkRoundTrip(t, anyLink(t)) })
}

func TestALeapHasAFiniteGapAndLeavesItsChainAlone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anyScenario(t)
		chain, err := scenario.NewChain(s)
		if err != nil {
			t.Fatal(err)
		}
		moves := slices.Repeat(s.Moves(), 2)
		if rapid.Bool().Draw(t, "after a hop") {
			chain.Fly(moves[0], moves[1].Technique)
			chain.Wait(moves[0], moves[1].Technique)
		}
		before := chain
		leap := chain.Leap(moves[1].Technique, rapid.Float64Range(-1000, 1000).Draw(t, "rise"), rapid.Bool().Draw(t, "ducked"))
		finite(t, leap)
		if leap.Clears != (leap.Gap >= physics.BodyWidth) || !reflect.DeepEqual(chain, before) {
			t.Fatalf("%+v", leap)
		}
	})
}

func TestReachEndsWithFiniteGaps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		link := anyLink(t)
		s := link.Scenarios()[0]
		s.Hops, s.Course = min(s.Hops, 4), "" // a course may take too many frames
		hops, err := reach.Hops(s)
		verdicts, checkErr := reach.Check(s, reach.TargetOf(link))
		if err != nil || checkErr != nil {
			t.Fatal(err, checkErr)
		}
		finite(t, hops)
		finite(t, []any{verdicts[0].Widest, verdicts[1].Widest, verdicts[2].Widest, verdicts[2].Edge(-100)})
	})
}

func FuzzParse(f *testing.F) {
	for _, known := range knownLinks(f) {
		f.Add(known.Link)
	}
	f.Fuzz(func(t *testing.T, address string) {
		link, notices, err := scenario.Parse(address)
		if (err != nil) != (len(address) > 8192) {
			t.Fatalf("%d bytes: %v", len(address), err)
		}
		for _, notice := range notices {
			if text := notice.String(); notice.Allowed == "" || bytes.ContainsAny([]byte(text), "\x1b\n\r") {
				t.Fatalf("notice %q", text)
			}
		}
		checkRoundTrip(t, link)
		if _, err := scenario.NewChain(link.Scenarios()[link.Edited()]); err != nil {
			t.Fatal(err)
		}
	})
}
