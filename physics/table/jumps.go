package table

import (
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

var jumpColumns = []struct {
	label, unit string
	decimals    int
	of          func(*run.Jump) float64
}{
	{"FOG", "frames", 0, func(j *run.Jump) float64 { return float64(j.Fog) }},
	{"Prestrafe", "u/s", 2, func(j *run.Jump) float64 { return j.Prestrafe }},
	{"Distance", "units, with the body's 32", 2, func(j *run.Jump) float64 { return j.Distance }},
	{"Maxspeed", "u/s", 2, func(j *run.Jump) float64 { return j.MaxSpeed }},
	{"Gain", "u/s", 2, func(j *run.Jump) float64 { return j.Gain }},
	{"Strafes", "", 0, func(j *run.Jump) float64 { return float64(len(j.Strafes)) }},
	{"Sync", "%", 0, func(j *run.Jump) float64 { return float64(j.Sync) }},
}

// Jumpstats returns each case's jumps as the plugin would print them, with signed differences from the first's.
func Jumpstats(cases []scenario.Study) (tables []Table) {
	runs, firsts := scenario.RunsOf(cases), cases[0].Findings().Jumps
	for i := range cases {
		c := &cases[i]
		t := Table{Title: "Jumps as uq_jumpstats measures them" + Subject(runs, i), Columns: []Column{{Label: "Hop"}, {Label: "Kind", Words: true}}}
		for _, column := range jumpColumns {
			t.Columns = append(t.Columns, Column{Label: column.label, Unit: column.unit})
		}
		t.Columns = append(t.Columns, Column{Label: "Tier", Words: true})
		for n, j := range c.Findings().Jumps {
			row := []Cell{Number(float64(c.Frames[j.Frame].Hop), 0), {Text: j.Kind.Name()}}
			for _, column := range jumpColumns {
				cell := Number(column.of(&j), column.decimals)
				if n < len(firsts) {
					cell.Difference = words.Difference(column.of(&j), column.of(&firsts[n]), column.decimals)
				}
				row = append(row, cell)
			}
			t.Rows = append(t.Rows, append(row, Cell{Text: tier(c, &j)}))
		}
		tables = append(tables, t)
	}
	return tables
}

func tier(c *scenario.Study, j *run.Jump) string {
	const level = 0.5 // units
	switch rise := c.Frames[j.Landing].State.Feet() - c.Before(j.Frame).Feet(); {
	case j.Failed:
		return "fell below its take-off"
	case rise > level:
		return "lands higher"
	case !run.TiersHold(c.Scenario.FPS, &c.Settings):
		return "none at these settings"
	default:
		return j.Kind.Tiers().Of(j.Distance)
	}
}
