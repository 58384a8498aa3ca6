package recap

import (
	"slices"

	"fuser2/app/internal/review"
	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/table"
	"fuser2/physics/words"
)

// MapHint says which file would add what, and where it lies. It is empty if there is a map, or none to be had.
func MapHint(v *review.Review) string {
	switch r := v.Recording; {
	case v.KnowsMap() || r.Simulated || r.Map == "":
		return ""
	case v.ExactShare() > 0:
		return words.Say("recap.map.hint", "map", r.Map, "game", v.Game())
	default:
		return words.Say("recap.map.rough-hint", "map", r.Map, "game", v.Game())
	}
}

func mapWarnings(v *review.Review) (warnings []string) {
	const fewestOffMap = 0.01 // of the frames; a few come with any brush against another player
	if v.OtherVersion() {
		warnings = append(warnings, words.Say("recap.warn.version", "map", v.Recording.Map))
	}
	if v.Map == nil {
		return warnings
	}
	if off := v.Totals(0, len(v.Notes)).OffMap; float64(off) > fewestOffMap*float64(len(v.Notes)) {
		warnings = append(warnings, words.Say("recap.warn.off-map", "frames", off))
	}
	return warnings
}

// onTheMap gives a jump's edge and block, and what it met.
func onTheMap(v *review.Review, j *run.Jump) string {
	var crosses, met string
	if gap, found := v.GapOf(j); gap.Block > 0 {
		crosses = words.Say("clip.block", "edge", gap.Edge, "block", gap.Block, "made", gap.Made)
	} else if found {
		crosses = words.Say("clip.edge", "edge", gap.Edge)
	}
	if f := v.Met(j); f != physics.NoFeature {
		met = words.Say("clip.met", "feature", f.String())
	}
	return words.Paragraph(crosses, met)
}

func whatIfOnTheMap(w *review.WhatIf) string {
	var block, met string
	if w.Block != "" {
		block = words.Say("whatif.block", "outcome", string(w.Block))
	}
	if w.Met != physics.NoFeature {
		met = words.Say("whatif.met", "feature", w.Met.String())
	}
	return words.Paragraph(block, met)
}

// whereItRan is said only where the reader could be wrong about it.
func whereItRan(w *review.WhatIf) string {
	switch {
	case w.Relayed:
		return words.Say("whatif.from-map")
	case w.MapLeftOut:
		return words.Say("whatif.no-map")
	default:
		return ""
	}
}

func gapColumns(v *review.Review) []table.Column {
	if !v.KnowsMap() {
		return nil
	}
	return []table.Column{numbersIn("units", words.Say("recap.column.edge")), numbersIn("units", words.Say("recap.column.block"))}
}

func gapCells(v *review.Review, j *run.Jump) []table.Cell {
	cells := make([]table.Cell, len(gapColumns(v)))
	gap, found := v.GapOf(j)
	if found {
		cells[0] = table.Number(gap.Edge, 2)
	}
	if gap.Block > 0 {
		cells[1] = table.Number(gap.Block, 0)
	}
	return cells
}

// featuresIn lists those of the map that some stretch meets.
func featuresIn(v *review.Review, stretches []Stretch) (features []physics.Feature) {
	for _, s := range stretches {
		for i := s.From; i < s.To; i++ {
			if f := v.Notes[i].Met; f != physics.NoFeature && !slices.Contains(features, f) {
				features = append(features, f)
			}
		}
	}
	slices.Sort(features)
	return features
}
