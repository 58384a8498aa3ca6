package table

import (
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Jumpstats returns each study's jumps as the plugin would print them, with signed differences from the first's.
func Jumpstats(studies []scenario.Study) []Table {
	measures := []measure[run.Jump]{
		{numbersIn("frames", words.Say("column.fog")), 0, func(j *run.Jump) float64 { return float64(j.Fog) }},
		{numbersIn("u/s", words.Say("column.prestrafe")), 2, func(j *run.Jump) float64 { return j.Prestrafe }},
		{bodyWidths(words.Say("column.distance")), 2, func(j *run.Jump) float64 { return j.Distance }},
		{numbersIn("u/s", words.Say("column.maxspeed")), 2, func(j *run.Jump) float64 { return j.MaxSpeed }},
		{numbersIn("u/s", words.Say("column.gain")), 2, func(j *run.Jump) float64 { return j.Gain }},
		{counts(words.Say("column.strafes")), 0, func(j *run.Jump) float64 { return float64(len(j.Strafes)) }},
		{numbersIn("%", words.Say("column.sync")), 0, func(j *run.Jump) float64 { return float64(j.Sync) }},
	}
	runs, jumpsOfFirst := scenario.RunsOf(studies), studies[0].Findings().Jumps
	tables := make([]Table, len(studies))
	for i := range studies {
		study, t := &studies[i], &tables[i]
		t.Title = withSubject(words.Say("table.jumps"), Subject(runs, i))
		t.Columns = appendColumns([]Column{counts(words.Say("column.hop")), phrases(words.Say("column.kind"))}, measures)
		t.Columns = append(t.Columns, phrases(words.Say("column.tier")))
		for n, jump := range study.Findings().Jumps {
			var counterpart *run.Jump
			if n < len(jumpsOfFirst) {
				counterpart = &jumpsOfFirst[n]
			}
			cells := []Cell{whole(int(study.Frames[jump.Frame].Hop)), {Text: kindOf(&jump)}}
			cells = appendCells(cells, measures, &jump, counterpart)
			t.addRow(append(cells, Cell{Text: tier(study, &jump)})...)
		}
	}
	return tables
}

func kindOf(jump *run.Jump) string {
	if jump.Jumpbug {
		return words.Say("cell.jumpbug", "jump", jump.Kind.Name())
	}
	return jump.Kind.Name()
}

// tier is the plugin's own word for a jump's distance, or the reason why it has none.
func tier(study *scenario.Study, jump *run.Jump) string {
	const level = 0.5 // units
	switch {
	case jump.Failed:
		return words.Say("cell.fell")
	case jump.Rise > level:
		return words.Say("cell.higher")
	case jump.Untiered():
		return words.Say("cell.multi")
	case !run.TiersHold(study.Scenario.FPS, &study.Settings):
		return words.Say("cell.no-tiers")
	default:
		return jump.Kind.Tiers(study.Settings.MaxSpeed).Of(jump.Distance)
	}
}
