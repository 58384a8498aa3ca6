package link

import (
	"slices"
	"strings"
	"unicode"
)

// measures are words that may be meant as a number's unit. A number before one is never taken alone.
var measures = strings.Fields("ms msec s sec second seconds min minute minutes h hour hours fps hz u unit units f frame frames k thousand")

// withoutWordsAfter cuts off what a chat message says after a link and a space. Spaces within the last value stay.
func withoutWordsAfter(text string) string {
	equals := strings.LastIndex(text, "=")
	if equals < 0 {
		return text
	}
	name := tidy(text[strings.LastIndexAny(text[:equals], "&#?;")+1 : equals])
	parts := strings.Fields(text[equals+1:])
	reads := func(parts []string) bool { return allows(Pair{Key: name, Value: strings.Join(parts, "")}) }
	for i := 1; i < len(parts); i++ {
		word := strings.TrimFunc(parts[i], isMark)
		if strings.IndexFunc(word, unicode.IsLetter) != 0 || slices.Contains(measures, word) || !reads(parts[:i]) {
			continue
		}
		if !reads(parts[:i+1]) || isWord(word) && strings.HasSuffix(name, "pattern") { // "test" would be a pattern too
			return text[:equals+1] + strings.Join(parts[:i], " ")
		}
	}
	return text
}
