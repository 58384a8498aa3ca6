package words

import (
	"cmp"
	"slices"
	"strings"

	"fuser2/internal/course"
	"fuser2/internal/link"
	"fuser2/internal/strategy"
)

// Describe puts a scenario into words: the main keys, and any other that is not at its default.
func Describe(v *link.Values) string {
	game := v.Of("game")
	return phrases(v, func(i int, key *link.Key) bool {
		if key.Name == "hops" && v.Of("course") != course.None { // which decides them
			return false
		}
		return v[i] != key.DefaultIn(game) || slices.Contains([]string{"game", "fps", "hops", "pattern"}, key.Name)
	})
}

// Contrast names each scenario by how it differs from the first, and the first
// by its own values of those keys. A game's name stands for its defaults.
func Contrast(scenarios []link.Values) []string {
	names := make([]string, len(scenarios))
	var differing []string
	for n := 1; n < len(scenarios); n++ {
		v, first := &scenarios[n], &scenarios[0]
		game, firstGame := v.Of("game"), first.Of("game")
		name := phrases(v, func(i int, key *link.Key) bool {
			followsGame := key.Name != "game" && v[i] == key.DefaultIn(game) && first[i] == key.DefaultIn(firstGame)
			if v[i] == first[i] || followsGame {
				return false
			}
			differing = append(differing, key.Name)
			return true
		})
		names[n] = cmp.Or(name, "same as A")
	}
	if differing == nil {
		differing = []string{"pattern"}
	}
	if len(scenarios) > 0 {
		names[0] = phrases(&scenarios[0], func(_ int, key *link.Key) bool { return slices.Contains(differing, key.Name) })
	}
	return names
}

func phrases(v *link.Values, wanted func(int, *link.Key) bool) string {
	var found []string
	skill := skillOf(v)
	for i, value := range v {
		key := &link.Params()[i]
		if !wanted(i, key) {
			continue
		}
		text := phrase(key, value)
		if skill != "" && slices.Contains([]string{"air", "strafes", "turn", "switch"}, key.Name) {
			text = skill + " strafing (estimate)"
		}
		if !slices.Contains(found, text) {
			found = append(found, text)
		}
	}
	return strings.Join(found, ", ")
}

// skillOf names the level of a human strafer, if it has one.
func skillOf(v *link.Values) string {
	hand := strategy.Hand{Strafes: int(v.Number("strafes")), Turn: v.Number("turn"), Switch: v.Number("switch")}
	for _, skill := range strategy.Skills {
		if skill.Hand == hand && v.Of("air") == "human" {
			return skill.Name
		}
	}
	return ""
}

func phrase(key *link.Key, value string) string {
	const longestCode = 32
	plural := "s"
	if value == "1" {
		plural = ""
	}
	if i := key.Index(value); i >= 0 {
		value = key.Choices[i].Label
	}
	switch {
	case key.Name == "game":
		return value
	case key.Name == "fps":
		return value + " fps"
	case key.Name == "hops":
		return value + " hop" + plural
	case key.Name == "strafes":
		return value + " strafe" + plural
	case key.Name == "fog":
		return value + " ground frame" + plural
	case key.Course && value == course.None:
		return "no course"
	case key.Course && len(value) > longestCode:
		return "a course of " + Count(strings.Count(value, "g"), "block")
	case key.Pattern && len(value) == 1:
		return strategy.Technique(value[0]).String()
	default:
		return strings.TrimSpace(strings.ToLower(key.Label+" "+value) + " " + key.Unit)
	}
}
