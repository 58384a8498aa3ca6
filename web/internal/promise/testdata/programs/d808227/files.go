package main

import (
	"bytes"
	"encoding/json"
	"log"
	"slices"
	"strings"

	"fuser2/physics"
	"fuser2/physics/scenario"
	"fuser2/physics/table"
	"fuser2/physics/trace"
)

// showFields picks fields by name, since more may be added.
func showFields(label string, object map[string]any, names string) {
	var values []any
	for name := range strings.FieldsSeq(names) {
		values = append(values, object[name])
	}
	show(label, values...)
}

func writeJSON() {
	results := []scenario.Result{must(byHand.Run()), must(first("game=hl").Run())}
	own := table.Table{
		Title:   "Own",
		Columns: []table.Column{{Label: "Name", Words: true}, {Label: "Speed", Unit: "u/s"}},
		Rows:    [][]table.Cell{{{Text: table.Letter(1)}, {Text: table.Fixed(251.256, 2), Difference: ""}}},
	}
	show("cells", own.Rows[0][0] == table.Cell{Text: "B"}, own.Columns[0] == own.Columns[1], own.Rows[0][1].String(), table.Fixed(-0.001, 1))
	document := table.Document{Tables: slices.Concat(table.Hops(results), table.Budgets(results), []table.Table{own}), Results: results, Link: "#v=1"}
	for _, format := range []string{"text", "markdown", "mediawiki", "csv"} {
		show(format+" holds the cell", strings.Contains(must(document.Format(format)), "251.26"))
	}
	show("descriptions", len(document.Settings()), len(table.Contrast([]scenario.Scenario{byHand, first("game=hl")})))

	var read struct {
		Link      string
		Scenarios []struct {
			Settings, Summary map[string]any
			Hops              []map[string]any
		}
	}
	if err := json.Unmarshal([]byte(must(document.Format("json"))), &read); err != nil {
		log.Fatal(err)
	}
	show("json", read.Link, len(read.Scenarios))
	for _, s := range read.Scenarios {
		showFields("  settings", s.Settings, "fps duck pattern air game maxspeed cap")
		showFields("  summary", s.Summary, "frames game_ms distance average_speed final_speed min_speed final_stamina")
		showFields("  hop", s.Hops[1], `hop technique takeoff_ms stamina prestrafe vz height air_frames air_ms distance land_speed
			land_ducked ground_frames cap_margin start_speed end_speed cropped duck_too_late released_early landed_mid_frame
			double_ducked fell_short short_by`)
		showFields("  budget", s.Hops[1]["budget"].(map[string]any), "strafing running friction stamina cap")
	}
}

const savedTrace = `# settings: game=cs gravity=800 maxspeed=250
# start: x=0 y=0 z=36.03125 vx=320 vy=0 vz=0 stamina=0
msec,jump,duck,forward,side,pitch,yaw,floor
10,1,0,0,0,5,0,0
8,0,1,250,0,0,90,0
`

func replayTraces() {
	own := trace.Trace{Settings: server, Start: running, Rows: []trace.Row{
		{Command: physics.Command{Msec: 10, Jump: true}, Pitch: 5, Floor: 0},
		{Command: physics.Command{Msec: 8, Duck: true, Forward: 250, Yaw: 90}},
	}}
	saved := must(trace.Read(strings.NewReader(savedTrace)))
	show("saved trace", saved.Settings == own.Settings, saved.Start == own.Start, slices.Equal(saved.Rows, own.Rows))

	result := must(byHand.Run())
	written := trace.FromResult(&result)
	var file bytes.Buffer
	if err := written.Write(&file); err != nil {
		log.Fatal(err)
	}
	read := must(trace.Read(&file))
	p := physics.Player{Settings: read.Settings, State: read.Start}
	for _, row := range read.Rows {
		p.Floor = row.Floor
		p.Step(row.Command)
	}
	showState("replayed", p.State)
	show("round trip", len(read.Rows), slices.Equal(read.Rows, written.Rows), p.State == result.Frames[len(result.Frames)-1].State)

	_, err := trace.Read(strings.NewReader("nonsense"))
	show("bad trace", err != nil, err == trace.ErrTooLarge, trace.MaxBytes)
}
