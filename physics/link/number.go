package link

import (
	"strconv"
	"strings"
	"unicode"
)

// ReadNumber returns a typed number, and whether it is allowed.
func (d *Domain) ReadNumber(typed string) (x float64, ok bool) {
	value, ok := d.readNumber(d.Ungrouped(typed))
	x, _ = strconv.ParseFloat(value, 64)
	return x, ok
}

// unitSpellings lists what may follow a number, besides its unit, and the power of ten that it brings.
var unitSpellings = map[string]map[string]string{
	"ms": {"msec": "", "s": "e3", "sec": "e3"}, "fps": {"hz": ""}, "u/s": {"ups": "", "units/s": ""},
	"u/s²": {"u/s": ""}, "units": {"u": "", "unit": ""}, "frames": {"frame": "", "f": ""}, "°/s": {"deg/s": "", "°": ""},
}

func (d *Domain) readNumber(text string) (value string, ok bool) {
	number := strings.TrimRightFunc(text, func(r rune) bool { return !unicode.IsDigit(r) && r != '.' && r != ',' })
	unit := text[len(number):]
	power, known := unitSpellings[d.Unit][unit]
	x, err := strconv.ParseFloat(strings.Replace(number, ",", ".", 1)+power, 64)
	if err != nil || !known && unit != "" && unit != d.Unit || strings.ContainsAny(number, "x_") {
		return "", false
	}
	nearest := d.Nearest(x)
	return FormatNumber(nearest), nearest == x && (power != "" || !d.couldBeThousands(number))
}

// couldBeThousands spots "1,320" where both 1.32 and 1320 are allowed.
func (d *Domain) couldBeThousands(text string) bool {
	whole, rest, _ := strings.Cut(text, ",")
	x, err := strconv.Atoi(whole + rest)
	return err == nil && len(rest) == 3 && (x >= 1000 || x <= -1000) && d.Nearest(float64(x)) == float64(x)
}

// Ungrouped reads typed text as the page prints numbers: "1,320" is 1320. A
// comma stays a decimal one where that would be absurd, as in 142,857 fps.
func (d *Domain) Ungrouped(text string) string {
	if !d.Numeric() {
		return tidy(text)
	}
	if groups := strings.Fields(strings.ReplaceAll(text, "+", " + ")); areSeveralNumbers(groups) {
		return strings.Join(groups, "?") // keeps it from being read as one, since a link's spaces are dropped
	}
	text = tidy(text)
	whole, rest, _ := strings.Cut(text, ",")
	after := strings.TrimLeft(rest, digits)
	x, err := strconv.Atoi(strings.TrimPrefix(whole, "-"))
	if err != nil || x == 0 || x > 999 || len(rest)-len(after) != 3 || unitSpellings[d.Unit][after] != "" {
		return text
	}
	if absurd := float64(x)*1000 > 10*max(d.Max, -d.Min); absurd && !strings.HasPrefix(rest, "000") && !strings.HasPrefix(after, ".") {
		return text
	}
	return whole + rest
}

const digits = "0123456789"

// areSeveralNumbers is true of "3 4" and "1 + 8", but not of "1 320" or "80 ms".
func areSeveralNumbers(groups []string) bool {
	if len(groups) < 2 || strings.TrimRight(groups[0], digits) == groups[0] {
		return false
	}
	leadingDigits := len(groups[1]) - len(strings.TrimLeft(groups[1], digits))
	return groups[1] == "+" || leadingDigits != 0 && leadingDigits != 3
}
