package words

import (
	"math"
	"strconv"
	"strings"
)

// Fixed writes x to some decimals, with no minus before a zero. NaN is empty.
func Fixed(x float64, decimals int) string {
	if math.IsNaN(x) {
		return ""
	}
	// Whole numbers are far quicker to format, and a table has hundreds of cells.
	scaled := math.Round(math.Abs(x) * math.Pow10(decimals))
	text := strconv.FormatUint(uint64(scaled), 10)
	if decimals > 0 {
		text = strings.Repeat("0", max(decimals+1-len(text), 0)) + text
		text = text[:len(text)-decimals] + current.decimalMark + text[len(text)-decimals:]
	}
	if x < 0 && scaled != 0 {
		return "-" + text
	}
	return text
}

// Signed is Fixed with a plus before a positive number.
func Signed(x float64, decimals int) string {
	if math.Round(x*math.Pow10(decimals)) > 0 {
		return "+" + Fixed(x, decimals)
	}
	return Fixed(x, decimals)
}

// Difference is x − from, signed, or empty if there is none. It subtracts the
// numbers as shown, so that a reader's own sum agrees.
func Difference(x, from float64, decimals int) string {
	scale := math.Pow10(decimals)
	units := math.Round(x*scale) - math.Round(from*scale)
	if units == 0 {
		return ""
	}
	return Signed(units/scale, decimals)
}

// Shortest writes x with the decimals that it needs.
func Shortest(x float64) string {
	return strings.Replace(strconv.FormatFloat(x, 'f', -1, 64), ".", current.decimalMark, 1)
}

// Number reads what Fixed, Signed or Shortest wrote. The words "inf" and "NaN" are no numbers.
func Number(text string) (x float64, isNumber bool) {
	x, err := strconv.ParseFloat(strings.Replace(text, current.decimalMark, ".", 1), 64)
	return x, err == nil && !math.IsNaN(x) && !math.IsInf(x, 0)
}

// byPattern takes a decimal pattern: "0.00", "0.###" for up to three decimals, "#,##0" for groups, or "+0.0;-0.0" for a sign.
func byPattern(x float64, pattern string) string {
	pattern, _, signed := strings.Cut(pattern, ";")
	wholePattern, decimals, _ := strings.Cut(pattern, ".")
	text := Fixed(x, len(decimals))
	if signed {
		text = Signed(x, len(decimals))
	}
	whole, fraction, _ := strings.Cut(text, current.decimalMark)
	if strings.Contains(wholePattern, ",") {
		whole = grouped(whole)
	}
	if strings.Contains(decimals, "#") {
		fraction = strings.TrimRight(fraction, "0")
	}
	if fraction == "" {
		return whole
	}
	return whole + current.decimalMark + fraction
}

func grouped(whole string) string {
	const group = 3
	if len(strings.TrimLeft(whole, "+-")) <= group {
		return whole
	}
	return grouped(whole[:len(whole)-group]) + entry("language.group") + whole[len(whole)-group:]
}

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

// Numbers is Series for items that may hold the decimal mark.
func Numbers(items []string) string { return strings.Join(items, entry("language.number-separator")) }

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
