package scenario

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// Choice is one of the words that a key takes.
type Choice struct{ Value, Label string }

// Domain is the set of values that a key takes: one or several of Choices, or
// else a number from Min to Max.
type Domain struct {
	Min, Max float64
	Step     float64 // numbers are multiples of this; 0 allows any
	Choices  []Choice
	List     bool // several choices, with commas between, or "none"
}

// Numeric reports whether the key takes a number.
func (d *Domain) Numeric() bool {
	return d.Max > d.Min
}

// Allowed describes the domain in words.
func (d *Domain) Allowed() string {
	if d.Choices != nil {
		words := make([]string, len(d.Choices))
		for i, choice := range d.Choices {
			words[i] = choice.Value
		}
		if d.List {
			return "none, or any of " + strings.Join(words, ", ")
		}
		last := len(words) - 1
		return strings.Join(words[:last], ", ") + " or " + words[last]
	}
	span := " from " + formatNumber(d.Min) + " to " + formatNumber(d.Max)
	switch d.Step {
	case 0:
		return "a number" + span
	case 1:
		return "a whole number" + span
	default:
		return "a number" + span + " in steps of " + formatNumber(d.Step)
	}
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

// read returns text in its standard spelling. If text is not allowed, ok is
// false and value is the nearest that is, or empty if nothing is near.
func (d *Domain) read(text string) (value string, ok bool) {
	switch {
	case d.List:
		return d.readList(text)
	case d.Choices == nil:
		return d.readNumber(text)
	case d.index(text) < 0:
		return "", false
	default:
		return text, true
	}
}

func (d *Domain) index(value string) int {
	return slices.IndexFunc(d.Choices, func(c Choice) bool { return c.Value == value })
}

func (d *Domain) readList(text string) (value string, ok bool) {
	if text == "none" {
		return text, true
	}
	var known []string
	ok = true
	for word := range strings.SplitSeq(text, ",") {
		if d.index(word) < 0 {
			ok = false
		} else if !slices.Contains(known, word) {
			known = append(known, word)
		}
	}
	return strings.Join(known, ","), ok
}

func (d *Domain) readNumber(text string) (value string, ok bool) {
	x, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || strings.Trim(text, "0123456789.,+-e") != "" || strings.ContainsAny(text, "x_") {
		return "", false
	}
	nearest := d.Nearest(x)
	return formatNumber(nearest), nearest == x && !d.couldBeThousands(text)
}

// couldBeThousands spots "1,320" where both 1.32 and 1320 are allowed.
func (d *Domain) couldBeThousands(text string) bool {
	whole, rest, _ := strings.Cut(text, ",")
	x, err := strconv.Atoi(whole + rest)
	return err == nil && len(rest) == 3 && (x >= 1000 || x <= -1000) && d.Nearest(float64(x)) == float64(x)
}

func formatNumber(x float64) string {
	if x != 0 && math.Abs(x) < 1e-6 { // spares a link hundreds of zeros
		return strconv.FormatFloat(x, 'e', -1, 64)
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}
