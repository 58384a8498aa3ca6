package main

import (
	"errors"
	"math"

	"fuser2/physics/reach"
	"fuser2/physics/scenario"
	"fuser2/physics/solve"
	"fuser2/physics/sweep"
	"fuser2/physics/table"
)

func solvePatterns() {
	for _, address := range []string{"hops=4&air=best", "hops=4&air=best&goal=distance"} {
		s, goal := first(address), solve.GoalOf(parse(address))
		answer := must(solve.Solve(s, goal, nil))
		results := must(answer.Results(s))
		switch goal {
		case solve.AverageSpeed:
			show("fastest", answer.Best, answer.Normal, answer.Standup)
		case solve.Distance:
			show("furthest", answer.Best, answer.Normal, answer.Standup)
		}
		show("  scores", goal.Of(results[0].Summary), goal.Of(results[1].Summary), goal.Of(results[2].Summary), answer.LateCost[1])
		show("  has tables", len(table.Solution(answer, goal, results)) > 0)
	}
	_, err := solve.Solve(first("hops=6"), solve.Distance, func(float64) bool { return false })
	show("cancelled search", errors.Is(err, solve.ErrCancelled), solve.ExactHops)
}

func sweepKeys() {
	line := must(sweep.FromLink(parse("hops=2&b.pattern=s&sweep=vz&sweep.x=interval&sweep.xmin=500&sweep.xmax=1500")))
	values := line.Run(nil)
	column := line.X.Nearest(500)
	show("line", line.Metric.Key, line.X.Param.Key, line.IsMap(), line.Rows(), line.X.Values[column],
		values[column], values[len(line.X.Values)+column], values[len(values)-1])

	rise, _ := scenario.LookupParam("rise")
	fog, _ := scenario.LookupParam("fog")
	grid := sweep.Sweep{
		Metric:    scenario.Metric{Key: "own", Label: "Own", Unit: "u/s", Of: func(r *scenario.Result) float64 { return r.Summary.FinalSpeed }},
		X:         sweep.Axis{Param: rise, Values: []float64{0, 90}},
		Y:         sweep.Axis{Param: fog, Values: []float64{2, 3}},
		Scenarios: []scenario.Scenario{first("hops=3")},
	}
	values = grid.Run(func(float64, []float64) bool { return true })
	show("map", grid.IsMap(), grid.Rows(), values[0], math.IsNaN(values[1]), values[2], grid.Equal(&grid), grid.Equal(&line))
	show("  has a table", len(table.Sweep(&grid, values).Rows) > 0)
	show("cancelled sweep", grid.Run(func(float64, []float64) bool { return false }) == nil)
}

func reachGaps() {
	const address = "hops=2&air=best&speed=270&reach.gap=230&reach.rise=10"
	hops := must(reach.Hops(first(address)))
	for _, hop := range hops {
		show("reach", hop.Block, hop.BlockDucked, hop.Gap, hop.GapDucked, hop == hops[0])
	}
	target := reach.Target{Gap: 230, Rise: 10}
	show("target", reach.TargetOf(parse(address)) == target)
	verdicts := must(reach.Check(first(address), target))
	for _, v := range verdicts[:3] {
		top := v.Edge(-20)[0]
		show("verdict", v.Stamina, v.Widest, v.Cropped, v.Makes, v.LeastPrestrafe, v.LeastWait, v.Jump.Hops, top.Rise, v == reach.Verdict{})
	}
	show("  has tables", len(table.Reach(hops).Rows) > 0, len(table.Verdicts(target, verdicts).Rows) > 0)
}
