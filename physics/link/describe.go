package link

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fuser2/physics/words"
)

// Describe puts a scenario into words: the main keys, and any other that is not at its default.
func Describe(v Values) string {
	return phrases(&v, true, func(i int, key *Key) string {
		if key.Name == "hops" && v.Of("course") != NoCourse { // which decides them
			return ""
		}
		if v[i] == v.Default(i) && !slices.Contains([]string{"game", "fps", "hops", "pattern"}, key.Name) {
			return ""
		}
		return plainPhrase(i, v[i], nil)
	})
}

// Contrast names each scenario in plain words by how it differs from the first, and the first
// by its own values of those keys. A game's name stands for its defaults.
func Contrast(scenarios []Values) []string {
	names := make([]string, len(scenarios))
	var differing []string
	for n := 1; n < len(scenarios); n++ {
		v, first := &scenarios[n], &scenarios[0]
		name := phrases(v, true, func(i int, key *Key) string {
			follows := v[i] == v.Default(i) && first[i] == first.Default(i)
			if v[i] == first[i] || follows {
				return ""
			}
			differing = append(differing, key.Name)
			return plainPhrase(i, v[i], scenarios)
		})
		names[n] = cmp.Or(name, words.Say("setting.same"))
	}
	if differing == nil {
		differing = []string{"pattern"}
	}
	if len(scenarios) > 0 {
		names[0] = phrases(&scenarios[0], true, func(i int, key *Key) string {
			if !slices.Contains(differing, key.Name) {
				return ""
			}
			return plainPhrase(i, scenarios[0][i], scenarios)
		})
	}
	return names
}

// phrases lists what say has for each key, which may be nothing. With bySkill, a level of skill stands for the keys that make it.
func phrases(v *Values, bySkill bool, say func(int, *Key) string) string {
	var found []string
	skill := v.hand().Skill()
	namedSkill := bySkill && skill != "" && v.Of("air") == "human"
	for i, value := range v {
		key := &Params()[i]
		text := say(i, key)
		if text == "" {
			continue
		}
		ofSkill := slices.Contains([]string{"air", "strafes", "insync", "turn", "switch"}, key.Name) || key.Name == "ease" && value == "1"
		if namedSkill && ofSkill {
			text = words.Say("setting.skill", "skill", words.Say("skill."+skill))
		}
		if !slices.Contains(found, text) {
			found = append(found, text)
		}
	}
	return words.Series(found)
}

func phrase(key *Key, value string) string {
	x, _ := strconv.ParseFloat(value, 64)
	switch {
	case key.Name == "game":
		return key.choiceLabel(value)
	case slices.Contains([]string{"fps", "hops", "strafes", "fog"}, key.Name):
		return words.Say("setting.count."+key.Name, "count", x)
	case key.Course: // plainPhrase has any other than NoCourse, and patterns
		return words.Say("setting.no-course")
	case key.Name == "headroom" && x == 0:
		return words.Say("setting.no-ceiling")
	case key.Name == "insync":
		return words.Say("setting.insync", "given", value != None, "sync", x)
	case key.Index(value) >= 0:
		return words.Say("setting.choice", "label", strings.ToLower(key.Label()), "choice", strings.ToLower(key.choiceLabel(value)))
	case key.Numeric() && !strings.Contains(value, "e"): // an exponent spares hundreds of zeros
		value = words.Shortest(x)
	}
	text := words.Say("setting.other", "label", strings.ToLower(key.Label()), "value", value, "unit", words.Unit(key.Unit))
	return strings.TrimSpace(text)
}
