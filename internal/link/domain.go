package link

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// Choice is one of the words that a key takes.
type Choice struct{ Value, Label string }

// Domain is the set of values that a key takes: one or several of Choices, a
// pattern of hops, a row of blocks, or else a number from Min to Max.
type Domain struct {
	Min, Max float64
	Unit     string
	Grain    float64 // numbers are multiples of this; 0 allows any
	Choices  []Choice
	List     bool // several choices, with commas between, or "none"
	Pattern  bool
	Course   bool
}

// Numeric reports whether the key takes a number.
func (d *Domain) Numeric() bool {
	return d.Max > d.Min
}

// Allowed describes the domain in words.
func (d *Domain) Allowed() string {
	if d.Pattern {
		return "up to 100 of the letters n, s, d, t and w, each with an optional number from 1 to 100, and then any of e, c, b and v, the last three with a whole number up to 30000"
	}
	if d.Course {
		return "none, or up to 100 blocks such as g200l32r-20: a gap from 0 to 2000, a length from 1 to 2000, and an optional rise from -1000 to 1000, to two decimals"
	}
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
	span := " from " + FormatNumber(d.Min) + " to " + FormatNumber(d.Max)
	switch d.Grain {
	case 0:
		return "a number" + span
	case 1:
		return "a whole number" + span
	default:
		return "a number" + span + " in steps of " + FormatNumber(d.Grain)
	}
}

// Nearest returns the allowed number closest to x.
func (d *Domain) Nearest(x float64) float64 {
	x = min(max(x, d.Min), d.Max)
	if d.Grain != 0 {
		perUnit := math.Round(1 / d.Grain)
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
