package story

import (
	"math"
	"slices"

	"fuser2/physics/run"
	"fuser2/physics/sweep"
	"fuser2/physics/words"
)

// Sweep reads a sweep's values in a sentence. fatal tells which runs kill, or is nil if that is not known.
func Sweep(s *sweep.Sweep, values []float64, fatal []bool) string {
	least, greatest := extremes(values)
	if least < 0 {
		return "No run in this range gives a result: each misses its landing, is too long, or releases duck before pressing it."
	}
	levels, lines := levelLines(s, values)
	if levels == nil {
		return words.Legacy("%s runs from %s to %s.", s.Metric.Label, SweepCell(s, values, fatal, least), SweepCell(s, values, fatal, greatest))
	}
	swept := span(s.X)
	if s.IsMap() {
		swept += " and " + span(s.Y)
	}
	if slices.ContainsFunc(values, math.IsNaN) {
		swept += ", wherever there is a result"
	}
	text := words.Legacy("%s does not change with %s: it stays at %s.", s.Metric.Label, swept, levels.text(s.Metric.Unit, lines))
	if slices.Contains(fatal, true) {
		text += " Falls kill the player in some of these runs."
	}
	return text
}

// levelLines returns the one value of each line that has any, or nil if one varies. A heat map counts as one line.
func levelLines(s *sweep.Sweep, values []float64) (levels *figures, lines int) {
	levels, lines = &figures{}, len(s.Scenarios)
	for i, line := range slices.Collect(slices.Chunk(values, len(values)/lines)) {
		if least, greatest := extremes(line); least >= 0 && hundredths(line[least]) != hundredths(line[greatest]) {
			return nil, lines
		} else if least >= 0 {
			levels.add(i, line[least])
		}
	}
	return levels, lines
}

func span(axis sweep.Axis) string {
	return axis.Param.Key + " from " + words.Shortest(axis.Values[0]) + " to " + words.Shortest(axis.Values[len(axis.Values)-1])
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
	where := s.X.Param.Key + " " + words.Shortest(s.X.Values[column])
	if s.IsMap() {
		where += ", " + s.Y.Param.Key + " " + words.Shortest(s.Y.Values[row])
	} else if s.Rows() > 1 {
		where = run.Letter(row) + ", " + where
	}
	if math.IsNaN(values[cell]) {
		return "no result (" + where + ")"
	}
	if fatal != nil && fatal[cell] {
		where += ", a fatal fall"
	}
	return hundredths(values[cell]) + " " + s.Metric.Unit + " (" + where + ")"
}
