// Package story puts results into words: the answer above the charts, the
// surprises, the presets and the lessons. Every figure comes from a run.
package story

import (
	"fmt"
	"strings"

	"fuser2/physics/scenario"
	"fuser2/physics/table"
)

type runs = []scenario.Result

// Answer sums up one to four runs.
func Answer(results runs) string {
	if len(results) > 1 {
		return fmt.Sprintf("The last hop rises %s. Speed averages %s, and is lowest at %s.",
			each(results, "units", lastHeight), each(results, "u/s", averageSpeed), each(results, "u/s", lowestSpeed))
	}
	r := &results[0]
	hop := lastHop(r)
	launch := fmt.Sprintf("Hop %d launches at %.2f u/s with %.0f ms of stamina left and rises %.2f units",
		hop.Number, hop.VZ, hop.Stamina, hop.Height)
	if hop.Technique == string(scenario.DoubleDuck) {
		launch = fmt.Sprintf("Hop %d is a double duck, which lifts the player %.0f units", hop.Number, hop.Height)
	}
	if first := &r.Hops[0]; first.Technique != string(scenario.DoubleDuck) && hop.VZ > 0 && first.Height-hop.Height > 0.1 {
		launch += fmt.Sprintf(", %.2f less than the first", first.Height-hop.Height)
	}
	return fmt.Sprintf("%s. Speed averages %.2f u/s, and is lowest at %.2f.", launch, averageSpeed(r), lowestSpeed(r))
}

// each writes "34.33 units in A and 33.15 in B".
func each(results runs, unit string, of func(*scenario.Result) float64) string {
	parts := make([]string, len(results))
	first, same := table.Fixed(of(&results[0]), 2), true
	for i := range results {
		value := table.Fixed(of(&results[i]), 2)
		parts[i], same = value+" in "+table.Letter(i), same && value == first
	}
	if len(results) == 1 {
		return first + " " + unit
	} else if same {
		return first + " " + unit + " in each"
	}
	parts[0] = first + " " + unit + " in A"
	return list(parts)
}

func list(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

// Sentence gives an error's text a capital and a full stop.
func Sentence(text string) string {
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

func lastHop(r *scenario.Result) *scenario.Hop { return &r.Hops[len(r.Hops)-1] }
func lastHeight(r *scenario.Result) float64    { return lastHop(r).Height }
func lastLaunch(r *scenario.Result) float64    { return lastHop(r).VZ }
func lastStamina(r *scenario.Result) float64   { return lastHop(r).Stamina }
func averageSpeed(r *scenario.Result) float64  { return r.Summary.AverageSpeed }
func lowestSpeed(r *scenario.Result) float64   { return r.Summary.MinSpeed }

// recoveryMs is when stamina first runs out after the first jump, or 0 if it does not.
func recoveryMs(r *scenario.Result) int {
	for i := range r.Frames {
		frame := &r.Frames[i]
		if i > 0 && (frame.State.Stamina == 0 || frame.Report.Jumped && frame.Report.Jump.Stamina == 0) {
			return frame.StartMs()
		}
	}
	return 0
}
