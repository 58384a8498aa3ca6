package words

import "strings"

// List writes "a, b and c".
func List(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

// Capital starts a text with a capital letter.
func Capital(text string) string {
	return strings.ToUpper(text[:1]) + text[1:]
}

// Sentence gives a text, such as an error's, a capital and a full stop.
func Sentence(text string) string {
	return Capital(text) + "."
}

// WithUnit writes "Height (units)".
func WithUnit(label, unit string) string {
	if unit == "" {
		return label
	}
	return label + " (" + unit + ")"
}
