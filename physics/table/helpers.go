package table

import (
	"strconv"

	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Letter names the scenario at an index: A to D.
func Letter(index int) string { return run.Letter(index) }

// Contrast names each scenario by how it differs from the first, and the first by its own values of those keys.
func Contrast(scenarios []scenario.Scenario) []string { return scenario.Labels(scenarios) }

// Count writes "1 hop" or "2 hops", in English.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Fixed writes x to some decimals, with no minus before a zero. NaN is empty.
func Fixed(x float64, decimals int) string { return words.Fixed(x, decimals) }
