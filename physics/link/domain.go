package link

import (
	"math"
	"slices"
	"strconv"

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
// pattern of hops, a course, or else a number from Min to Max.
type Domain struct {
	Min, Max float64
	Step     float64 // numbers are multiples of this; 0 allows any
	Choices  []Choice
	List     bool   // several choices, with commas between, or "none"
	Unit     string // as a link may write it after a number; words.Unit gives it for a reader
	Pattern  bool
	Course   bool
}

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
	case d.Pattern:
		return words.Say("allowed.pattern", "moves", MaxMoves, "fog", MaxFog, "setting", MaxSetting)
	case d.Course:
		return allowedCourse(0)
	case d.Choices != nil && d.List:
		return words.Say("allowed.list", "values", words.Series(values))
	case d.Choices != nil:
		return words.Say("allowed.choice", "others", words.Series(values[:last]), "last", values[last])
	default:
		return words.Say("allowed.number", "min", d.Min, "max", d.Max, "step", d.Step)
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
