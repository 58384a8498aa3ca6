package main

import (
	"errors"
	"slices"

	"fuser2/physics"
	"fuser2/physics/scenario"
)

// byHand names every field that there was, so any new field's zero must mean what its absence did.
var byHand = scenario.Scenario{
	FPS: 125, Interval: 0, Duck: 350, Release: 0, Pattern: "s2ndt", Fog: 1, Hops: 5, Speed: 280, Stamina: 100,
	Air: scenario.AirBest, Sync: 80, Ground: scenario.GroundRun, Rise: 0, Tail: 200, OldEngine: false, Settings: server,
}

func techniqueName(t scenario.Technique) string {
	switch t {
	case scenario.Normal:
		return "normal"
	case scenario.Standup:
		return "standup"
	case scenario.StayDucked:
		return "ducked"
	case scenario.Tap:
		return "tap"
	case scenario.End:
		return "end"
	}
	return "other"
}

func showSummary(label string, s scenario.Summary) {
	show(label, s.Frames, s.GameMs, s.Distance, s.AverageSpeed, s.FinalSpeed, s.MinSpeed, s.FinalStamina)
}

func showHop(h scenario.Hop) {
	show("hop", h.Number, h.Technique, h.TakeoffMs, h.Stamina, h.Prestrafe, h.VZ, h.Height, h.AirFrames, h.AirMs, h.Distance,
		h.LandSpeed, h.LandDucked, h.GroundFrames, h.CapMargin, h.StartSpeed, h.EndSpeed)
	show("  mishaps", h.Cropped, h.DuckTooLate, h.ReleasedEarly, h.LandedMidFrame, h.DoubleDucked, h.FellShort, h.ShortBy)
	showBudget("  budget", h.Budget)
}

func runScenarios() {
	link := scenario.Link{}.WithScenarios(byHand)
	show("by hand", link.String(), first(link.String()) == byHand)
	result := must(byHand.Run())
	showSummary("summary", result.Summary)
	for _, hop := range result.Hops {
		showHop(hop)
	}
	frame := result.Frames[100]
	show("frame", len(result.Frames), frame.StartMs(), frame.EndMs, frame.Hop, frame.Floor, frame.Command.Msec, frame.Report.Jumped)
	showState("frame's state", frame.State)

	measured, again := must(byHand.Measure()), must(byHand.RunInto(make([]scenario.Frame, 10)))
	show("same run", result.Scenario == byHand, measured.Summary == result.Summary, slices.Equal(measured.Hops, result.Hops),
		len(measured.Frames), slices.Equal(again.Frames, result.Frames))

	metrics := scenario.Metrics()
	for _, key := range []string{"height", "hop_distance", "average_speed"} {
		show(key, metrics[slices.IndexFunc(metrics, func(m scenario.Metric) bool { return m.Key == key })].Of(&result))
	}

	seen := map[scenario.Scenario]bool{}
	for _, air := range []scenario.Air{scenario.AirNone, scenario.AirBest, scenario.AirCap} {
		for _, ground := range []scenario.Ground{scenario.GroundNone, scenario.GroundRun, scenario.GroundBest} {
			s := scenario.Default(physics.CounterStrike)
			s.Air, s.Ground, s.Fog = air, ground, 2
			seen[s] = true
			showSummary(scenario.Link{}.WithScenarios(s).String(), must(s.Measure()).Summary)
		}
	}
	show("as map keys", len(seen), seen[first("fog=2&air=cap")], seen[byHand])

	old := first("fps=144&engine=old&pattern=s&stamina=300")
	show("old engine", old.GameSpeed(), must(old.SafeRelease()))
	showState("start", old.Start())
	showHop(must(first("rise=50").Run()).Hops[0])
	_, err := first("fps=1000&hops=100&interval=3000").Measure()
	show("long run", errors.Is(err, scenario.ErrTooLong))
}

func chainHops() {
	steps := byHand.Steps()
	show("steps", scenario.FormatPattern(steps), steps[0] == scenario.Step{Technique: scenario.Standup, Fog: 2})
	chain := must(scenario.NewChain(byHand))
	leap := chain.Leap(scenario.Normal, 10, true)
	show("leap", leap.Clears, leap.Frames, leap.Gap, leap.DuckMs, leap.Hop.VZ, leap == scenario.Leap{})
	for i, step := range steps {
		next := scenario.Following(steps, i)
		chain.Fly(step, next)
		chain.Wait(step, next)
		show("chain", techniqueName(step.Technique), step.Technique.Ducks(), techniqueName(next), chain.Hop().LandSpeed, chain.Stopped())
	}
	show("chain's summary", must(chain.Summary()) == must(byHand.Measure()).Summary)
	_, err := scenario.NewChain(scenario.Scenario{})
	show("empty scenario refused", err != nil)
}
