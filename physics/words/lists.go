package words

import (
	"strconv"
	"strings"
)

// List writes "a, b and c".
func List(items []string) string {
	if last := len(items) - 1; last > 0 {
		return Say("list.and", "others", Series(items[:last]), "last", items[last])
	}
	return Series(items)
}

// Series writes "a, b, c".
func Series(items []string) string {
	return strings.Join(items, entry("language.separator"))
}

// Ranges writes rising numbers with their runs joined: "1, 2 and 4 to 6".
func Ranges(numbers []int) string {
	var parts []string
	for len(numbers) > 0 {
		length := 1
		for length < len(numbers) && numbers[length] == numbers[0]+length {
			length++
		}
		if length < 3 {
			parts, numbers = append(parts, strconv.Itoa(numbers[0])), numbers[1:]
		} else {
			parts, numbers = append(parts, Say("list.range", "first", numbers[0], "last", numbers[length-1])), numbers[length:]
		}
	}
	return List(parts)
}

// Paragraph joins whole sentences, and leaves out the empty ones.
func Paragraph(sentences ...string) (text string) {
	for _, sentence := range sentences {
		if text != "" && sentence != "" {
			text += " "
		}
		text += sentence
	}
	return text
}

// Unit returns the language's name for a unit that the code calls "ms", "u/s" or "units". No unit gives "".
func Unit(unit string) string {
	if unit == "" {
		return ""
	}
	return Say("unit." + unit)
}

// WithUnit writes "Height (units)". The label and the unit are in the language already.
func WithUnit(label, unit string) string {
	if unit == "" {
		return label
	}
	return Say("label.with-unit", "label", label, "unit", unit)
}
