package scenario

import (
	"errors"
	"slices"
	"strconv"

	"fuser2/internal/strategy"
)

// Param declares one key of a scenario. Its control, its validation, its place
// in a link and its row in the docs all come from here.
type Param struct {
	Key, Label, Unit, Help string
	Group                  string // the heading that its control is folded under; empty for the first controls
	Domain

	// field points into a scenario: *float64 or *int for a number, *uint8 or
	// *bool for the index of a choice, *string for the pattern.
	field func(*Scenario) any
}

// Params returns every key of a scenario, in the order that links write them.
func Params() []Param {
	return slices.Clone(params[:])
}

// LookupParam finds a key.
func LookupParam(key string) (Param, bool) {
	if i := paramIndex(key); i >= 0 {
		return params[i], true
	}
	return Param{}, false
}

func paramIndex(key string) int {
	for i := range params {
		if params[i].Key == key {
			return i
		}
	}
	return -1
}

func (p *Param) isPattern() bool {
	return p.Key == "pattern"
}

// Allowed describes the key's values in words.
func (p *Param) Allowed() string {
	if p.isPattern() {
		return "up to 100 of the letters n, s, d and t, each with an optional number from 1 to 100"
	}
	return p.Domain.Allowed()
}

// Text returns the key's value in s as a link spells it.
func (p *Param) Text(s *Scenario) string {
	switch {
	case p.isPattern():
		return s.Pattern
	case p.Numeric():
		return formatNumber(p.Number(s))
	case int(p.Number(s)) < len(p.Choices):
		return p.Choices[int(p.Number(s))].Value
	default:
		return "?"
	}
}

// Number returns the key's value in s, or the index of its choice.
func (p *Param) Number(s *Scenario) float64 {
	switch field := p.field(s).(type) {
	case *float64:
		return *field
	case *int:
		return float64(*field)
	case *uint8:
		return float64(*field)
	case *bool:
		if *field {
			return 1
		}
	}
	return 0
}

// SetNumber is the reverse of Number. It does not check the range.
func (p *Param) SetNumber(s *Scenario, x float64) {
	switch field := p.field(s).(type) {
	case *float64:
		*field = x
	case *int:
		*field = int(x)
	case *uint8:
		*field = uint8(x)
	case *bool:
		*field = x != 0
	}
}

// set stores a value that read has returned.
func (p *Param) set(s *Scenario, value string) {
	switch {
	case p.isPattern():
		s.Pattern = value
	case p.Numeric():
		x, _ := strconv.ParseFloat(value, 64)
		p.SetNumber(s, x)
	default:
		p.SetNumber(s, float64(p.index(value)))
	}
}

func (p *Param) read(text string) (value string, ok bool) {
	if p.isPattern() {
		pattern, ok := strategy.ParsePattern(text)
		return pattern.String(), ok
	}
	return p.Domain.read(text)
}

// validate guards against scenarios that were built by hand.
func (s *Scenario) validate() error {
	for i := range params {
		p := &params[i]
		var ok bool
		if p.Numeric() {
			ok = p.Nearest(p.Number(s)) == p.Number(s)
		} else {
			_, ok = p.read(p.Text(s))
		}
		if !ok {
			return errors.New(p.Key + " is " + quote(p.Text(s)) + ", but must be " + p.Allowed())
		}
	}
	return nil
}
