// Package words writes numbers and scenarios in English, for tables and sentences alike.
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
		text = text[:len(text)-decimals] + "." + text[len(text)-decimals:]
	}
	if x < 0 && scaled != 0 {
		return "-" + text
	}
	return text
}

// Signed is Fixed with a plus before a positive number.
func Signed(x float64, decimals int) string {
	if text := Fixed(x, decimals); x < 0 || strings.Trim(text, "0.") == "" {
		return text
	}
	return "+" + Fixed(x, decimals)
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
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// Count writes "1 hop" or "2 hops".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
