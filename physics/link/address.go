package link

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Pair is one key of an address, tidied, and its value.
type Pair struct {
	Key, Value string
	InQuery    bool // after "?", where hosts add keys of their own
}

// Pairs returns those after "?", and then those after "#". The address may be a bare fragment.
func Pairs(address string) []Pair {
	text := strings.TrimLeftFunc(tidy(unescape(address)), func(r rune) bool { return isMark(r) && !strings.ContainsRune("#?/", r) })
	text = strings.TrimRightFunc(text, func(r rune) bool { return isMark(r) && r != '#' })
	text, fragment, hasFragment := strings.Cut(text, "#")
	text, query, hasQuery := strings.Cut(text, "?")
	if !isPlace(text) && (strings.Contains(text, "=") || !hasFragment && !hasQuery) { // a bare fragment
		fragment = text + "&" + fragment
	}
	fragment, appended, _ := strings.Cut(fragment, "?") // by a tracker that knows nothing of fragments
	return slices.Concat(splitPairs(query, true), splitPairs(fragment, false), splitPairs(appended, true))
}

// isMark is true of punctuation and emoji, which prose and markup put around a link.
func isMark(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r)
}

// CutProse splits a value where the text that followed the link begins: "n|my hop", "n[/url]", "n—look".
// It leaves alone what may be more of the link: digits after a mark, or another key.
func CutProse(value string) (before string, found bool) {
	for i, r := range value {
		rest := value[i+utf8.RuneLen(r):]
		closes := strings.ContainsRune(`|[]<>(){}"`, r)
		next, _ := utf8.DecodeRuneInString(rest)
		linkGoesOn := unicode.IsDigit(next) || strings.Contains(rest, "=")
		joinsParts := strings.ContainsRune(".,_-%/", r) && !isWord(strings.TrimLeftFunc(rest, isMark))
		if i > 0 && (closes || isMark(r) && !linkGoesOn && !joinsParts) {
			return strings.TrimRightFunc(value[:i], isMark), true
		}
	}
	return value, false
}

// isWord is true of four letters or more that are no part of a pattern or a list.
func isWord(text string) bool {
	allLetters := strings.TrimFunc(text, unicode.IsLetter) == ""
	return len(text) >= 4 && allLetters && strings.Trim(text, "nsdtw") != ""
}

// isPlace tells an address with no keys from a bare fragment.
func isPlace(text string) bool {
	first, _, _ := strings.Cut(text, "=")
	return strings.Contains(first, "/") || strings.HasSuffix(first, ".html")
}

func splitPairs(text string, inQuery bool) (found []Pair) {
	text, _, _ = strings.Cut(text, ":~:") // a browser's "link to highlight"
	for _, part := range strings.FieldsFunc(text, func(r rune) bool { return r == '&' || r == '?' || r == '#' }) {
		pieces := []string{part}
		if strings.Count(part, "=") == strings.Count(part, ";")+1 { // "fps=60;hops=2"
			pieces = strings.Split(part, ";")
		}
		for _, piece := range pieces {
			if key, value, _ := strings.Cut(piece, "="); !isTracker(key) {
				found = append(found, Pair{key, value, inQuery})
			}
		}
	}
	return found
}

// tidy drops the differences that carry no meaning: letter case, spaces (also
// as "+"), invisible characters, and the typographer's minus.
func tidy(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r), r == '+', unicode.Is(unicode.Cf, r):
			return -1
		case r == '−', r == '–':
			return '-'
		default:
			return unicode.ToLower(r)
		}
	}, text)
}
