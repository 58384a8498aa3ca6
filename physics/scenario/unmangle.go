package scenario

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

type pair struct{ key, value string }

// pairs finds the keys of an address: those after "?", then those after "#".
// Of a repeated key only the last is kept.
func pairs(address string) []pair {
	text := strings.Trim(tidy(unescape(address)), `.,;:!()[]{}<>"'*…“”‘’«»`+"`")
	text, fragment, hasFragment := strings.Cut(text, "#")
	text, query, hasQuery := strings.Cut(text, "?")
	if !isPlace(text) && (strings.Contains(text, "=") || !hasFragment && !hasQuery) { // a bare fragment
		fragment = text + "&" + fragment
	}

	found := split(query)
	if inFragment := split(fragment); len(inFragment) > 0 {
		// Beside a fragment, a query is mostly the host's own business.
		found = append(slices.DeleteFunc(found, func(p pair) bool { return !isKey(p.key) }), inFragment...)
	}
	var last []pair
	for i, p := range found {
		if !slices.ContainsFunc(found[i+1:], func(later pair) bool { return later.key == p.key }) {
			last = append(last, p)
		}
	}
	return last
}

// isPlace tells an address with no keys from a bare fragment.
func isPlace(text string) bool {
	first, _, _ := strings.Cut(text, "=")
	return strings.Contains(first, "/") || strings.HasSuffix(first, ".html")
}

func isKey(key string) bool {
	_, param := splitKey(key)
	return param >= 0 || optionIndex(key) >= 0 || key == "v"
}

func split(text string) (found []pair) {
	text, _, _ = strings.Cut(text, ":~:") // a browser's "link to highlight"
	for _, part := range strings.FieldsFunc(text, func(r rune) bool { return r == '&' || r == '?' || r == '#' }) {
		key, value, _ := strings.Cut(part, "=")
		if !isTracker(key) {
			found = append(found, pair{key, value})
		}
	}
	return found
}

var trackers = strings.Fields(`fbclid gclid gclsrc gad_source dclid gbraid wbraid msclkid yclid ysclid twclid ttclid
	igshid igsh srsltid mkt_tok rdt_cid share_id si ref ref_src ref_url source spm _ga _gl _hsenc _hsmi`)

func isTracker(key string) bool {
	prefix, _, _ := strings.Cut(key, "_")
	return slices.Contains(trackers, key) || prefix != key && slices.Contains([]string{"utm", "mc", "pk", "mtm"}, prefix)
}

// tidy drops the differences that carry no meaning: letter case, spaces (also
// as "+", or invisible), and the typographer's minus.
func tidy(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r), r == '+', r == '\u200b', r == '\u00ad', r == '\ufeff':
			return -1
		case r == '−':
			return '-'
		default:
			return unicode.ToLower(r)
		}
	}, text)
}

// unescape undoes HTML and percent escapes, which pile up as a link is passed on.
func unescape(text string) string {
	const layers = 4
	for range layers {
		text = strings.ToLower(percentDecode(text))
		for _, entity := range []string{"&amp;", "&#38;", "&#038;", "&#x26;", `\&`} {
			text = strings.ReplaceAll(text, entity, "&")
		}
	}
	return text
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
