package table

import (
	"cmp"
	"slices"
	"strings"

	"fuser2/physics/scenario"
)

// Letter names the scenario at an index: A to D.
func Letter(index int) string {
	return string(rune('A' + index))
}

// describe puts a scenario into words: the main keys, and any other that is not at its default.
func describe(s scenario.Scenario) string {
	defaults := scenario.Default(s.Settings.Game)
	return phrases(&s, func(p *scenario.Param) bool {
		main := p.Key == "game" || p.Key == "fps" || p.Key == "hops" || p.Key == "pattern"
		return main || p.Text(&s) != p.Text(&defaults)
	})
}

// Contrast names each scenario by how it differs from the first, and the first
// by its own values of those keys.
func Contrast(scenarios []scenario.Scenario) []string {
	names := make([]string, len(scenarios))
	first := &scenarios[0]
	firstDefaults := scenario.Default(first.Settings.Game)
	var differing []string
	for i := 1; i < len(scenarios); i++ {
		s := &scenarios[i]
		defaults := scenario.Default(s.Settings.Game)
		name := phrases(s, func(p *scenario.Param) bool {
			own, firsts := p.Text(s), p.Text(first)
			followsGame := p.Key != "game" && own == p.Text(&defaults) && firsts == p.Text(&firstDefaults)
			if own == firsts || followsGame {
				return false
			}
			differing = append(differing, p.Key)
			return true
		})
		names[i] = cmp.Or(name, "same as A")
	}
	if differing == nil {
		differing = []string{"pattern"}
	}
	names[0] = phrases(first, func(p *scenario.Param) bool { return slices.Contains(differing, p.Key) })
	return names
}

func phrases(s *scenario.Scenario, wanted func(*scenario.Param) bool) string {
	var found []string
	params := scenario.Params()
	for i := range params {
		if wanted(&params[i]) {
			found = append(found, phrase(&params[i], s))
		}
	}
	return strings.Join(found, ", ")
}

func phrase(p *scenario.Param, s *scenario.Scenario) string {
	value := p.Text(s)
	if p.Choices != nil {
		value = p.Choices[int(p.Number(s))].Label
	}
	switch {
	case p.Key == "game":
		return value
	case p.Key == "fps":
		return value + " fps"
	case p.Key == "hops":
		return Count(s.Hops, "hop")
	case p.Key == "fog":
		return Count(s.Fog, "ground frame")
	case p.Key == "pattern" && len(value) == 1:
		return scenario.Technique(value[0]).String()
	default:
		return strings.TrimSpace(strings.ToLower(p.Label+" "+value) + " " + p.Unit)
	}
}

// Count writes "1 hop" or "2 hops".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Fixed(float64(n), 0) + " " + noun
}

func scenariosOf(results []scenario.Result) []scenario.Scenario {
	scenarios := make([]scenario.Scenario, len(results))
	for i := range results {
		scenarios[i] = results[i].Scenario
	}
	return scenarios
}
