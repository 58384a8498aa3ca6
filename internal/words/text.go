package words

import (
	"strconv"
	"strings"
)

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

// Numbered writes rising numbers after their noun, with runs joined: "hop 2", "hops 1, 2 and 4 to 6".
func Numbered(noun string, numbers []int) string {
	var parts []string
	for from := 0; from < len(numbers); from++ {
		to := from
		for to+1 < len(numbers) && numbers[to+1] == numbers[to]+1 {
			to++
		}
		if parts = append(parts, strconv.Itoa(numbers[from])); to-from >= 2 {
			parts[len(parts)-1], from = parts[len(parts)-1]+" to "+strconv.Itoa(numbers[to]), to
		}
	}
	if len(numbers) > 1 {
		noun += "s"
	}
	return noun + " " + List(parts)
}
