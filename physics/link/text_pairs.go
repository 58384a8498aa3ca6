package link

import "strings"

// cutTexts takes the title and the names out of an address, before the rest loses its case and its spaces.
// Each is taken from the first layer of escapes that shows its key, where an "&" of its own is still hidden.
func cutTexts(address string) (rest string, texts []Pair) {
	rest = address
	for range escapeLayers + 1 {
		if without, found := cutVisibleTexts(address); found != nil {
			rest, address, texts = without, without, append(texts, found...)
		}
		address = decodeEntities(percentDecode(address))
	}
	return rest, texts
}

func cutVisibleTexts(address string) (rest string, texts []Pair) {
	for at := 0; at < len(address); at++ {
		if address[at] != '=' {
			continue
		}
		start := strings.LastIndexAny(address[:at], "&#;?=") + 1
		name := strings.TrimLeftFunc(tidy(address[start:at]), isMark)
		if isText(name) && mayStartFragmentKey(address[:start]) {
			value, after := cutTextValue(address[at+1:])
			texts = append(texts, Pair{Key: name, Value: decodeText(value)})
			address, at = address[:start]+after, start-1
		}
	}
	return address, texts
}

// mayStartFragmentKey is false in a path, in a query and in another key's value.
func mayStartFragmentKey(before string) bool {
	place, fragment, hasFragment := strings.Cut(strings.ReplaceAll(before, "&#", "&"), "#")
	if !hasFragment {
		fragment = place
	}
	return (hasFragment || !isPlace(place)) && !strings.Contains(fragment, "?") && !strings.HasSuffix(before, "=")
}

// cutTextValue ends a value at the next key. A "?", "#" or ";" with no key after it was typed as part of the text.
func cutTextValue(text string) (value, after string) {
	for i := range len(text) {
		switch rest := text[i:]; {
		case rest[0] == '&', strings.HasPrefix(rest, `\&`), strings.HasPrefix(rest, `\u0026`), strings.HasPrefix(rest, ":~:"):
			return text[:i], rest
		case strings.IndexByte("?#;", rest[0]) >= 0 && startsWithKey(rest[1:]):
			return text[:i], strings.TrimPrefix(rest, ";")
		}
	}
	return withoutProseAfterText(text), ""
}

func startsWithKey(text string) bool {
	after := strings.TrimLeftFunc(text, func(r rune) bool { return isAlphanumeric(r) || r == '_' || r == '.' })
	return after != text && strings.HasPrefix(after, "=")
}

// withoutProseAfterText is for a text that ends its link. Markup ends it, and so does a bare space if its own are encoded.
func withoutProseAfterText(text string) string {
	rest := strings.TrimLeftFunc(text, func(r rune) bool { return isAlphanumeric(r) || r == '%' })
	encoded, ends := text[:len(text)-len(rest)], "|)]"
	if percentDecode(encoded) != encoded {
		ends += " \n\"<>"
	}
	if encoded != "" && (strings.IndexAny(rest, ends) == 0 || strings.HasPrefix(rest, "[/")) {
		return encoded
	}
	return text
}
