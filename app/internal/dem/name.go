package dem

import (
	"strings"
	"unicode"
)

// PlainName keeps out of a name the characters that would steer a terminal, break an SVG or turn the text after it round.
func PlainName(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Noncharacter_Code_Point) {
			return '?'
		}
		return r
	}, name)
}

// shortName is for a name from inside a file.
func shortName(name string) string {
	runes := []rune(PlainName(name))
	return string(runes[:min(len(runes), longestMap)])
}
