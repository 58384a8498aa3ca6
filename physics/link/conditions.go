package link

import (
	"slices"
	"strings"

	"fuser2/physics/words"
)

// Conditions says in sentences what the legend of some scenarios leaves out: their game, what they share that is
// not standard, and what those are that have a name. Each scenario has an entry in names, which may be empty.
func Conditions(scenarios []Values, names []string) string {
	first := &scenarios[0]
	shared := func(at int) bool {
		return !slices.ContainsFunc(scenarios, func(v Values) bool { return v[at] != first[at] })
	}
	sentences := []string{gameSentence(scenarios, shared(fpsAt))}
	oneHand := !slices.ContainsFunc(scenarios, func(v Values) bool { return v.hand() != first.hand() || v.Of("air") != first.Of("air") })
	unusual := phrases(first, oneHand, func(at int, key *Key) string {
		if slices.Contains([]string{"game", "fps", "hops", "pattern", "tail"}, key.Name) || !shared(at) ||
			!slices.ContainsFunc(scenarios, func(v Values) bool { return v[at] != v.Default(at) }) {
			return ""
		}
		return plainPhrase(at, first[at], nil)
	})
	if unusual != "" {
		sentences = append(sentences, words.Say("conditions.unusual", "settings", unusual))
	}
	allSame := !slices.ContainsFunc(scenarios, func(v Values) bool { return v != *first }) // then the legend names the pattern
	if at := indexOf(params[:], "pattern"); shared(at) && first[at] != first.Default(at) && !allSame {
		sentences = append(sentences, words.Say("conditions.pattern", "hops", plainPhrase(at, first[at], nil)))
	}
	if strings.Join(names, "") != "" {
		for slot, label := range Contrast(scenarios) {
			isGame := label == phrase(&params[gameAt], scenarios[slot][gameAt]) // which has been said
			if names[slot] != "" && names[slot] != label && !isGame {
				isCopy := slot > 0 && scenarios[slot] == *first
				sentences = append(sentences, words.Say("conditions.named", "letter", capital(slot), "label", label, "copy", isCopy))
			}
		}
	}
	return words.Paragraph(sentences...)
}

func gameSentence(scenarios []Values, oneFPS bool) string {
	var inCS, inHalfLife []string
	for slot := range scenarios {
		if scenarios[slot][gameAt] == "hl" {
			inHalfLife = append(inHalfLife, capital(slot))
		} else {
			inCS = append(inCS, capital(slot))
		}
	}
	fps := scenarios[0].Number("fps")
	if inCS == nil || inHalfLife == nil {
		return words.Say("conditions.game", "game", scenarios[0][gameAt], "shared", oneFPS, "fps", fps)
	}
	return words.Say("conditions.games", "cs", words.List(inCS), "hl", words.List(inHalfLife), "shared", oneFPS, "fps", fps)
}

func capital(slot int) string { return string(rune('A' + slot)) }
