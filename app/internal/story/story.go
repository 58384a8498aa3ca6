// Package story puts runs into sentences: the answer above the charts, the
// surprises, the presets and the lessons. Every figure comes from a run.
package story

import (
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// each writes "34.33 units in A and 33.15 in B".
func each(cases []scenario.Study, unit string, of func(*scenario.Study) float64) string {
	var all figures
	for i := range cases {
		all.add(i, of(&cases[i]))
	}
	return all.text(unit, len(cases))
}

// figures are one number for each of some runs.
type figures struct{ values, names []string }

func (f *figures) add(index int, x float64) {
	f.values, f.names = append(f.values, hundredths(x)), append(f.names, run.Letter(index))
}

// text names the runs, unless there is only one in all.
func (f *figures) text(unit string, inAll int) string {
	parts, same := make([]string, len(f.values)), len(f.values) == inAll
	for i, value := range f.values {
		parts[i], same = value+" in "+f.names[i], same && value == f.values[0] && len(f.names[i]) == 1
	}
	first := f.values[0] + " " + unit
	if inAll == 1 {
		return first
	} else if same {
		return first + " in each"
	}
	parts[0] = first + " in " + f.names[0]
	return words.List(parts)
}

func lastHeight(c *scenario.Study) float64   { return c.LastHop().Height }
func lastLaunch(c *scenario.Study) float64   { return c.LastHop().VZ }
func lastStamina(c *scenario.Study) float64  { return c.LastHop().Stamina }
func averageSpeed(c *scenario.Study) float64 { return c.Summary.AverageSpeed }
func lowestSpeed(c *scenario.Study) float64  { return c.Summary.MinSpeed }

// recoveryMs is when stamina first runs out after the first jump, or 0 if it does not.
func recoveryMs(c *scenario.Study) int {
	for i := range c.Frames {
		frame := &c.Frames[i]
		if i > 0 && (frame.State.Stamina == 0 || frame.Report.Jumped && frame.Report.Jump.Stamina == 0) {
			return frame.StartMs()
		}
	}
	return 0
}

func hundredths(x float64) string { return words.Fixed(x, 2) }
