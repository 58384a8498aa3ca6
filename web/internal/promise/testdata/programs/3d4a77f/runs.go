package main

import (
	"encoding/json"
	"math"

	"fuser2/physics"
	"fuser2/physics/scenario"
)

func strafeByHand() {
	s := scenario.Default(physics.CounterStrike)
	s.Air, s.Strafes, s.Turn, s.Switch, s.Ease = scenario.AirHuman, 8, 430, 10, true
	s.Hops, s.RunUp, s.Drop, s.Headroom = 3, 200, 30, 100
	result := must(s.Run())
	for _, hop := range result.Hops {
		show("human", hop.Number, hop.Prestrafe, hop.Distance, hop.FallSpeed, hop.FallDamage)
	}
	var frame *scenario.Frame = &result.Frames[30]
	show("frame", frame.StartMs(), frame.Hop, frame.Command.Side, frame.Command.Yaw, len(result.World.Boxes()))
	again := must(s.RunInto(result.Frames))
	show("frames reused", &again.Frames[30] == frame, again.Summary == result.Summary)
	show("link", scenario.Link{}.WithScenarios(s).String(), first(scenario.Link{}.WithScenarios(s).String()) == s)
}

func runCourses() {
	for _, address := range []string{
		"pattern=n1v299s2c580s1c470v299s1c640&air=human&course=g175l32g175l32g160l64r20g180l48r-20",
		"course=g150l64g300l32&pit=40", "course=g100l64r70", "hops=1&drop=900",
	} {
		result := must(first(address).Measure())
		last := result.Hops[len(result.Hops)-1]
		show("course", len(result.Hops), last.Block, last.Miss, last.FellShort, last.ShortBy, last.FallDamage, result.Summary.GameMs)
		var fields map[string]any
		if err := json.Unmarshal(must(json.Marshal(last)), &fields); err == nil {
			show("  in JSON", fields["block"], fields["miss"], fields["fall_speed"], fields["fall_damage"])
		}
	}
}

func chainMoves() {
	s := first("hops=4&pattern=tw2sc300b200v280n&air=best&rise=-30")
	var moves []scenario.Move = s.Moves()
	var steps []scenario.Step = moves
	show("moves", scenario.FormatPattern(steps), moves[0].Technique == scenario.DoubleDuck, scenario.Tap == scenario.DoubleDuck,
		moves[1] == scenario.Move{Technique: scenario.WalkOff, Fog: 2}, moves[2] == scenario.Move{Technique: scenario.Standup})
	var chain scenario.Chain = must(scenario.NewChain(s))
	for i, move := range moves {
		chain.Fly(move, scenario.Following(moves, i))
		chain.Wait(move, scenario.Following(moves, i))
		var hop scenario.Hop = chain.Hop()
		show("chain", hop.Technique, hop.AirMs, hop.LandSpeed, hop.GroundFrames)
	}
	var summary scenario.Summary = must(chain.Summary())
	show("chain's summary", summary == must(s.Measure()).Summary)
}

func readMetrics() {
	result := must(first("hops=2&pattern=ts&duck=660&speed=275&air=human").Measure())
	byKey := map[string]scenario.Metric{}
	for _, metric := range scenario.Metrics() {
		byKey[metric.Key] = metric
	}
	for _, key := range []string{"jump_distance", "jump_maxspeed", "jump_gain", "jump_strafes", "jump_sync", "jump_fog", "comeback_ms"} {
		show(key, byKey[key].Of(&result))
	}
	noJump := must(first("hops=1&pattern=t").Run())
	show("no jump", math.IsNaN(byKey["jump_distance"].Of(&noJump)))
}
