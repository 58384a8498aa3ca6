package story

import (
	"math"
	"slices"
	"strings"

	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/sweep"
	"fuser2/physics/words"
)

// Sweep reads a sweep's values in a sentence. fatal tells which runs kill, or is nil if that is not known.
func Sweep(s *sweep.Sweep, values []float64, fatal []bool) string {
	least, greatest := extremes(values)
	if least < 0 {
		return words.Say("swept.empty")
	}
	levels := levelsOf(values, len(s.Scenarios))
	if levels == nil {
		return words.Say("swept.range", "metric", s.Metric.Label,
			"least", SweepCell(s, values, fatal, least), "greatest", SweepCell(s, values, fatal, greatest))
	}
	axes := []string{nameAxis(s.X)}
	if s.IsMap() {
		axes = append(axes, nameAxis(s.Y))
	}
	return words.Say("swept.level", "metric", s.Metric.Label, "axes", words.List(axes), "gaps", slices.ContainsFunc(values, math.IsNaN),
		"levels", listFigures(levels, s.Metric.Unit, len(s.Scenarios)), "fatal", slices.Contains(fatal, true))
}

// levelsOf returns the one value of each scenario that has any, or nil if a scenario's values vary.
func levelsOf(values []float64, scenarioCount int) (levels []figure) {
	length := len(values) / scenarioCount
	for i := range scenarioCount {
		own := values[i*length:][:length]
		least, greatest := extremes(own)
		if least < 0 {
			continue
		}
		if hundredths(own[least]) != hundredths(own[greatest]) {
			return nil
		}
		levels = append(levels, figure{index: i, value: own[least]})
	}
	return levels
}

func nameAxis(axis sweep.Axis) string {
	return words.Say("swept.axis", "key", nameOf(axis.Param), "from", axis.Values[0], "to", axis.Values[len(axis.Values)-1])
}

// extremes returns the places of the least and the greatest value, or −1 if all are NaN.
func extremes(values []float64) (least, greatest int) {
	least, greatest = -1, -1
	for i, value := range values {
		if math.IsNaN(value) {
			continue
		}
		if least < 0 || value < values[least] {
			least = i
		}
		if greatest < 0 || value > values[greatest] {
			greatest = i
		}
	}
	return least, greatest
}

// SweepCell writes one value as "34.33 units (interval 450)".
func SweepCell(s *sweep.Sweep, values []float64, fatal []bool, cell int) string {
	column, row := cell%len(s.X.Values), cell/len(s.X.Values)
	place := []string{nameSetting(s.X, column)}
	if s.IsMap() {
		place = append(place, nameSetting(s.Y, row))
	} else if s.Rows() > 1 {
		place = []string{run.Letter(row), place[0]}
	}
	if math.IsNaN(values[cell]) {
		return words.Say("swept.empty-cell", "place", words.Series(place))
	}
	kills := fatal != nil && fatal[cell]
	return words.Say("swept.cell", "value", values[cell], "unit", s.Metric.Unit, "place", words.Series(place), "fatal", kills)
}

func nameSetting(axis sweep.Axis, index int) string {
	return words.Say("swept.setting", "key", nameOf(axis.Param), "value", axis.Values[index])
}

// nameOf is a key as a sentence calls it.
func nameOf(p scenario.Param) string { return strings.ToLower(link.Lookup(p.Key).Label()) }
