package link

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// isText is true of the options that hold an author's own words.
func isText(name string) bool {
	i := OptionIndex(name)
	return i >= 0 && options[i].Text > 0
}

// readText cuts text that is too long. Spaces alone are no text.
func (d *Domain) readText(text string) (value string, ok bool) {
	const joiner = "\u200d" // between the parts of one emoji
	runes := []rune(Printable(text))
	value, ok = string(runes), len(runes) <= d.Text
	if !ok {
		value = strings.TrimRight(string(runes[:d.Text]), joiner)
	}
	if strings.TrimSpace(value) == "" {
		return "", ok
	}
	return value, ok
}

// Printable drops what could act on a terminal, break a line, or turn round the text that follows.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		breaksOrOverrides := '\u2028' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069'
		if unicode.IsControl(r) || breaksOrOverrides || r == utf8.RuneError {
			return -1
		}
		return r
	}, text)
}

// EncodeText spells a title or a name for a link. Only letters and digits stay, since chat apps and wikis may clip any mark.
func EncodeText(text string) string {
	const hex = "0123456789ABCDEF"
	var encoded []byte
	for i, b := range []byte(text) {
		afterPercent := i > 0 && text[i-1] == '%' // or else the text "%20" would look like a space that was encoded twice
		if isAlphanumeric(rune(b)) && !afterPercent {
			encoded = append(encoded, b)
		} else {
			encoded = append(encoded, '%', hex[b>>4], hex[b&15])
		}
	}
	return string(encoded)
}

func isAlphanumeric(r rune) bool { return r < utf8.RuneSelf && !isMark(r) }

// decodeText is the reverse of EncodeText, however often the link was encoded again.
func decodeText(text string) string {
	for isEncodedTwice(text) {
		text = percentDecode(text)
	}
	return percentDecode(strings.ReplaceAll(text, "+", " "))
}

// isEncodedTwice is true if every escape is of a "%", and each of those starts another escape.
func isEncodedTwice(text string) bool {
	escapes, once := strings.Count(text, "%"), percentDecode(text)
	twice := percentDecode(once)
	isUTF8 := !strings.ContainsRune(twice, utf8.RuneError)
	return escapes > 0 && strings.Count(text, "%25") == escapes && len(once)-len(twice) == 2*escapes && isUTF8
}
