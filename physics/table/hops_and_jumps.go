package table

import (
	"math"
	"slices"

	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// measuredHop is a hop with the plugin's figures for it. Its jump is nil if it is none.
type measuredHop struct {
	*run.Hop
	jump *run.Jump
}

// HopsAndJumps is HopsOf and Jumpstats in one table for each study, with a row for each hop.
func HopsAndJumps(studies []scenario.Study) []Table {
	runs, jumps, strafes := scenario.RunsOf(studies), make([]map[int]*run.Jump, len(studies)), false
	for i := range studies {
		jumps[i] = jumpsByHop(&studies[i])
		for _, jump := range jumps[i] {
			strafes = strafes || len(jump.Strafes) > 0
		}
	}
	measures := hopAndJumpMeasures(strafes)
	tables := make([]Table, len(studies))
	for i := range studies {
		study, t := &studies[i], &tables[i]
		t.Title = withSubject(words.Say("table.hops"), Subject(runs, i))
		t.Columns = appendColumns([]Column{counts(words.Say("column.hop")), phrases(words.Say("column.kind"))}, measures)
		t.Columns = append(t.Columns, phrases(words.Say("column.notes")))
		for row, ofFirst := range counterparts(study.Hops, studies[0].Hops) {
			hop := measuredHop{&study.Hops[row], jumps[i][study.Hops[row].Number]}
			var counterpart *measuredHop
			if ofFirst != nil {
				counterpart = &measuredHop{ofFirst, jumps[0][ofFirst.Number]}
			}
			cells := appendCells([]Cell{whole(hop.Number), hop.kind()}, measures, &hop, counterpart)
			t.addRow(append(cells, notesWithTier(study, row, hop.jump))...)
		}
	}
	return tables
}

// jumpsByHop does not ask for the study's other findings, which need a last hop that has landed.
func jumpsByHop(study *scenario.Study) map[int]*run.Jump {
	var jumps []run.Jump
	if study.Known != nil && study.Known.Found {
		jumps = study.Known.Jumps
	} else {
		jumps = study.Jumps()
	}
	byHop := map[int]*run.Jump{}
	for i := range jumps {
		byHop[int(study.Frames[jumps[i].Frame].Hop)] = &jumps[i]
	}
	return byHop
}

func (h *measuredHop) kind() Cell {
	if h.jump == nil {
		return technique(h.Hop)
	}
	return Cell{Text: h.jump.Kind.Name()}
}

func hopAndJumpMeasures(strafes bool) (measures []measure[measuredHop]) {
	always := func(*measuredHop) bool { return true }
	jumped := func(h *measuredHop) bool { return h.jump != nil }
	landed := func(h *measuredHop) bool { return !h.Airborne }
	landedJump := func(h *measuredHop) bool { return jumped(h) && landed(h) }
	strafed := func(h *measuredHop) bool { return jumped(h) && len(h.jump.Strafes) > 0 }
	add := func(unit, label string, decimals int, applies func(*measuredHop) bool, of func(*measuredHop) float64) {
		measures = append(measures, measure[measuredHop]{numbersIn(unit, label), decimals, func(h *measuredHop) float64 {
			if !applies(h) {
				return math.NaN() // an empty cell
			}
			return of(h)
		}})
	}
	add("frames", words.Say("column.fog"), 0, jumped, func(h *measuredHop) float64 { return float64(h.jump.Fog) })
	add("ms", words.Say("column.stamina"), 2, always, func(h *measuredHop) float64 { return h.Stamina })
	add("u/s", words.Say("column.prestrafe"), 2, always, func(h *measuredHop) float64 { return h.Prestrafe })
	add("u/s", words.Say("column.launch"), 2, jumped, func(h *measuredHop) float64 { return h.VZ })
	add("units", words.Say("column.height"), 2, landed, func(h *measuredHop) float64 { return h.Height })
	add("ms", words.Say("column.air"), 0, landed, func(h *measuredHop) float64 { return float64(h.AirMs) })
	add("frames", words.Say("column.air"), 0, landed, func(h *measuredHop) float64 { return float64(h.AirFrames) })
	add("units", words.Say("column.distance"), 2, landedJump, func(h *measuredHop) float64 { return h.jump.Distance })
	if strafes {
		add("u/s", words.Say("column.maxspeed"), 2, jumped, func(h *measuredHop) float64 { return h.jump.MaxSpeed })
		add("u/s", words.Say("column.gain"), 2, jumped, func(h *measuredHop) float64 { return h.jump.Gain })
		add("", words.Say("column.strafes"), 0, jumped, func(h *measuredHop) float64 { return float64(len(h.jump.Strafes)) })
		add("%", words.Say("column.sync"), 0, strafed, func(h *measuredHop) float64 { return float64(h.jump.Sync) })
	}
	return measures
}

// notesWithTier leaves out the plugin's rules for giving no tier, which would fill most rows.
func notesWithTier(study *scenario.Study, row int, jump *run.Jump) Cell {
	found := []string{"", notes(&study.Run, row).Text}
	if jump != nil && !study.Hops[row].Airborne {
		found[0] = tier(study, jump)
	}
	leftOut := []string{"", words.Say("cell.multi"), words.Say("cell.no-tiers")}
	return Cell{Text: words.Series(slices.DeleteFunc(found, func(note string) bool { return slices.Contains(leftOut, note) }))}
}
