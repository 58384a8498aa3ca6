package sketch

import (
	"strconv"
	"strings"
	"unicode"
)

// Escape makes any text plain in SVG and HTML. A bracket is escaped too, so that "var(" in a title is not taken for a colour.
// Package html would be too large for the first look.
func Escape(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		switch {
		case strings.ContainsRune(`&<>"'(`, r):
			escaped.WriteString("&#" + strconv.Itoa(int(r)) + ";")
		case unicode.IsControl(r), r == 0xfffe, r == 0xffff: // XML has no way to write them
			escaped.WriteByte(' ')
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

// boldness is how much wider bold text is.
const boldness = 1.12

// widthOf guesses at the pixels of a text in the widest of the usual fonts. No font can be measured at build time.
func widthOf(text string) (pixels float64) {
	const firstWide = 0x2e80 // Chinese, Japanese, Korean and emoji come after it
	for _, r := range text {
		switch {
		case r >= firstWide:
			pixels += 14
		case strings.ContainsRune(" .,:;/()iljtfr", r):
			pixels += 4.2
		case strings.ContainsRune("m%@MWжмфшщыюДЖМФШЩЫЮ", r):
			pixels += 11.4
		case 'а' <= r && r <= 'я' || r == 'ё':
			pixels += 7.6
		case unicode.IsUpper(r) || r > unicode.MaxASCII || strings.ContainsRune("w&=+#", r):
			pixels += 9.5
		default:
			pixels += 7.6
		}
	}
	return pixels
}

// fitting returns the length in bytes of as much of a text as has room, and at least of one character.
func fitting(text string, width float64) int {
	for i, r := range text {
		width -= widthOf(string(r))
		if width < 0 && i > 0 {
			return i
		}
	}
	return len(text)
}

func shortened(text string, width float64) string {
	if widthOf(text) <= width {
		return text
	}
	return text[:fitting(text, width-widthOf("…"))] + "…"
}

// wrap breaks a text at spaces, and a link that is too long for a line before an "&".
func wrap(text string, width float64) (lines []string) {
	for end := fitting(text, width); end < len(text); end = fitting(text, width) {
		if space := strings.LastIndex(text[:end+1], " "); space > 0 {
			end = space
		} else if joint := strings.LastIndex(text[:end+1], "&"); joint > 0 {
			end = joint
		}
		lines, text = append(lines, text[:end]), strings.TrimLeft(text[end:], " ")
	}
	return append(lines, text)
}
