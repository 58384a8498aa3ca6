// Package address finds the keys and values in a web address, however chat
// apps, wikis and trackers have treated it on its way.
package address

import (
	"slices"
	"strings"
	"unicode"
)

// Pair is one key of an address, tidied, and its value.
type Pair struct {
	Key, Value string
	InQuery    bool // after "?", where hosts add keys of their own
}

// Pairs returns those after "?", and then those after "#". The address may be a bare fragment.
func Pairs(address string) []Pair {
	text := strings.TrimLeftFunc(Tidy(unescape(address)), func(r rune) bool { return isMark(r) && r != '#' && r != '?' && r != '/' })
	text = strings.TrimRightFunc(text, func(r rune) bool { return isMark(r) && r != '#' })
	text, fragment, hasFragment := strings.Cut(text, "#")
	text, query, hasQuery := strings.Cut(text, "?")
	if !isPlace(text) && (strings.Contains(text, "=") || !hasFragment && !hasQuery) { // a bare fragment
		fragment = text + "&" + fragment
	}
	fragment, appended, _ := strings.Cut(fragment, "?") // by a tracker that knows nothing of fragments
	return slices.Concat(split(query, true), split(fragment, false), split(appended, true))
}

// isMark is true of punctuation and emoji, which prose and markup put around a link.
func isMark(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r)
}

// CutProse splits a value where the text that followed the link begins: "n|my hop", "n[/url]", "n—look".
func CutProse(value string) (before string, found bool) {
	runes := []rune(value)
	for i, r := range runes {
		partsDigits := i+1 < len(runes) && unicode.IsDigit(runes[i+1]) // as in 1’320
		if i > 0 && (strings.ContainsRune(`|[]<>(){}"`, r) || isMark(r) && !strings.ContainsRune(".,_-%/", r) && !partsDigits) {
			return strings.TrimRightFunc(string(runes[:i]), isMark), true
		}
	}
	return value, false
}

// isPlace tells an address with no keys from a bare fragment.
func isPlace(text string) bool {
	first, _, _ := strings.Cut(text, "=")
	return strings.Contains(first, "/") || strings.HasSuffix(first, ".html")
}

func split(text string, inQuery bool) (found []Pair) {
	text, _, _ = strings.Cut(text, ":~:") // a browser's "link to highlight"
	for _, part := range strings.FieldsFunc(text, func(r rune) bool { return r == '&' || r == '?' || r == '#' }) {
		if key, value, _ := strings.Cut(part, "="); !isTracker(key) {
			found = append(found, Pair{key, value, inQuery})
		}
	}
	return found
}

// Tidy drops the differences that carry no meaning: letter case, spaces (also
// as "+"), invisible characters, and the typographer's minus.
func Tidy(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r), r == '+', unicode.Is(unicode.Cf, r):
			return -1
		case r == '−':
			return '-'
		default:
			return unicode.ToLower(r)
		}
	}, text)
}
