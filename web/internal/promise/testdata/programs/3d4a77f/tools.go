package main

import (
	"bytes"
	"strings"

	"fuser2/physics/reach"
	"fuser2/physics/scenario"
	"fuser2/physics/solve"
	"fuser2/physics/sweep"
	"fuser2/physics/table"
	"fuser2/physics/trace"
)

func useTools() {
	human := first("hops=3&air=human&ease=1")
	show("best for a hand", must(solve.Solve(human, solve.AverageSpeed, nil)).Best)
	_, err := solve.Solve(first("course=g100l32"), solve.Distance, nil)
	show("course refused", err != nil)

	line := must(sweep.FromLink(parse("hops=1&air=human&sweep=jump_distance&sweep.x=strafes")))
	show("strafes", line.Run(nil)[line.X.Nearest(5)])

	for _, hop := range must(reach.Hops(first("hops=2&air=human&headroom=40"))) {
		show("reach", hop.Block, hop.Gap)
	}

	results := []scenario.Result{must(first("course=g150l64&runup=100").Run())}
	document := table.Document{Tables: table.Budgets(results), Results: results}
	show("tables", len(must(document.Format("json"))) > 0, len(document.Settings()))

	turn, _ := scenario.LookupParam("turn")
	course, _ := scenario.LookupParam("course")
	turn.SetNumber(&human, 200)
	show("keys", turn.Number(&human), turn.Min, turn.Max, turn.Nearest(1e6), course.Text(&human), course.Numeric())
}

func replayBoxes() {
	result := must(first("course=g150l64r10&headroom=50&jumpheight=50&unduck=1").Run())
	written := trace.FromResult(&result)
	var file bytes.Buffer
	if err := written.Write(&file); err != nil {
		panic(err)
	}
	lines := strings.Split(strings.TrimSpace(file.String()), "\n")
	show("trace", strings.Join(lines[:7], "\n"), lines[len(lines)-1])
	read := must(trace.Read(&file))
	show("read back", len(read.World.Boxes()), len(read.Rows), read.Settings == written.Settings)
}
