package link

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Pair is one key of an address, tidied, and its value.
type Pair struct {
	Key, Value string
	inQuery    bool   // after "?", where hosts add keys of their own
	byCvar     bool   // Key was written as the game's variable
	rival      string // as in Entry
}

// Pairs returns those after "?", and then those after "#". The address may be a bare fragment.
func Pairs(address string) []Pair {
	text := tidy(withoutWordsAfter(unescape(address)))
	text = strings.TrimLeftFunc(text, func(r rune) bool { return isMark(r) && !strings.ContainsRune("#?/", r) })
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
				found = append(found, Pair{Key: key, Value: value, inQuery: inQuery})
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

// trackers are passed over even in a fragment. "_" is from Facebook's "#_=_".
var trackers = strings.Fields(`fbclid gclid gclsrc gad_source dclid gbraid wbraid msclkid yclid ysclid twclid ttclid
	igshid igsh srsltid mkt_tok rdt_cid share_id si ref ref_src ref_url source spm trk _ga _gl _hsenc _hsmi _`)

func isTracker(key string) bool {
	prefix, _, _ := strings.Cut(key, "_")
	return slices.Contains(trackers, key) || prefix != key && slices.Contains([]string{"utm", "mc", "pk", "mtm"}, prefix)
}

// namedEscapes are the escapes that HTML, JSON and Markdown have for the characters of a link, each before its character.
// html.UnescapeString would add its 2,000 others to the first look, and a strings.Replacer 8 kB.
var namedEscapes = []string{
	"&amp;", "&", "&equals;", "=", "&num;", "#", "&quest;", "?", "&period;", ".", "&comma;", ",", "&minus;", "-", "&percnt;", "%",
	"&quot;", `"`, "&gt;", ">", "&lt;", "<", "&nbsp;", " ", "&lrm;", "", "&rlm;", "",
	`\u0026`, "&", `\u003d`, "=", `\&`, "&", `\=`, "=", `\#`, "#", `\.`, ".", `\-`, "-", `\_`, "_",
}

// escapeLayers is how many times over a link may have been escaped.
const escapeLayers = 4

// unescape undoes HTML and percent escapes, which pile up as a link is passed on.
func unescape(text string) string {
	for range escapeLayers {
		text = decodeEntities(strings.ToLower(percentDecode(text)))
	}
	return text
}

func decodeEntities(text string) string {
	for i := 0; i < len(namedEscapes); i += 2 {
		text = strings.ReplaceAll(text, namedEscapes[i], namedEscapes[i+1])
	}
	return decodeNumbered(text)
}

// decodeNumbered reads "&#61;" and "&#x3d;".
func decodeNumbered(text string) string {
	parts := strings.Split(text, "&#")
	for i := 1; i < len(parts); i++ {
		code, rest, closed := strings.Cut(parts[i], ";")
		base := 10
		if hex, isHex := strings.CutPrefix(code, "x"); isHex {
			code, base = hex, 16
		}
		if n, err := strconv.ParseUint(code, base, 21); closed && err == nil {
			parts[i] = string(rune(n)) + rest
		} else {
			parts[i] = "&#" + parts[i]
		}
	}
	return strings.Join(parts, "")
}

// percentDecode leaves a stray "%" alone, where net/url would give up.
func percentDecode(text string) string {
	decoded := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		if text[i] == '%' && i+2 < len(text) {
			if b, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				decoded = append(decoded, byte(b))
				i += 2
				continue
			}
		}
		decoded = append(decoded, text[i])
	}
	return string(decoded)
}
