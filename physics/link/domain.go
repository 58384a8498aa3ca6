package link

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fuser2/physics/words"
)

// Choice is one of the words that a key takes.
type Choice struct{ Value, Label string }

func choices(values ...string) (all []Choice) {
	for _, value := range values {
		all = append(all, Choice{Value: value})
	}
	return all
}

// Domain is the set of values that a key takes: one or several of Choices, a
// pattern of hops, a course, text, or else a number from Min to Max.
type Domain struct {
	Min, Max float64
	Step     float64 // numbers are multiples of this; 0 allows any
	Choices  []Choice
	List     bool   // several choices, with commas between, or "none"
	Unit     string // as a link may write it after a number; words.Unit gives it for a reader
	Pattern  bool
	Course   bool
	Optional bool // a number may also be None
	Text     int  // the most characters of an author's own words; 0 for any other key
}

// None is the value of an Optional key that has no number.
const None = "none"

// Numeric reports whether the key takes a number.
func (d *Domain) Numeric() bool {
	return d.Max > d.Min
}

// Allowed describes the domain in words.
func (d *Domain) Allowed() string {
	var values []string
	for _, choice := range d.Choices {
		values = append(values, choice.Value)
	}
	switch last := len(values) - 1; {
	case d.Text > 0:
		return words.Say("allowed.text", "characters", d.Text)
	case d.Pattern:
		return words.Say("allowed.pattern", "moves", MaxMoves, "fog", MaxFog, "setting", MaxSetting)
	case d.Course:
		return allowedCourse(0)
	case d.Choices != nil && d.List:
		return words.Say("allowed.list", "values", words.Series(values))
	case d.Choices != nil:
		return words.Say("allowed.choice", "others", words.Series(values[:last]), "last", values[last])
	default:
		return words.Say("allowed.number", "min", d.Min, "max", d.Max, "step", d.Step, "optional", d.Optional)
	}
}

// allowedCourse points at a block, unless its number is 0.
func allowedCourse(badBlock int) string {
	return words.Say("allowed.course", "blocks", MaxBlocks, "span", MaxSpan, "rise", MaxRise, "bad", badBlock)
}

// Nearest returns the allowed number closest to x.
func (d *Domain) Nearest(x float64) float64 {
	x = min(max(x, d.Min), d.Max)
	if d.Step != 0 {
		perUnit := math.Round(1 / d.Step)
		x = math.Round(x*perUnit) / perUnit
	}
	return x + 0 // turns −0 into 0
}

// Index is the place of a choice, or −1.
func (d *Domain) Index(value string) int {
	return slices.IndexFunc(d.Choices, func(c Choice) bool { return c.Value == value })
}

// FormatNumber is the standard spelling of a number.
func FormatNumber(x float64) string {
	if x != 0 && math.Abs(x) < 1e-6 { // spares a link hundreds of zeros
		return strconv.FormatFloat(x, 'e', -1, 64)
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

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
	"°": {"deg": ""},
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

// Ungrouped reads typed text as the page prints numbers and units. In English "1,320" is 1320, but a
// comma stays a decimal one where that would be absurd, as in 142,857 fps.
func (d *Domain) Ungrouped(text string) string {
	if d.Text > 0 {
		return text
	}
	if !d.Numeric() {
		return tidy(text)
	}
	if groups := strings.Fields(strings.ReplaceAll(text, "+", " + ")); areSeveralNumbers(groups) {
		return strings.Join(groups, "?") // keeps it from being read as one, since a link's spaces are dropped
	}
	text = tidy(text)
	if number, hasUnit := strings.CutSuffix(text, tidy(words.Unit(d.Unit))); hasUnit {
		text = number + d.Unit
	}
	if words.Say("language.decimal") == "," {
		return strings.Replace(text, ",", ".", 1)
	}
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
