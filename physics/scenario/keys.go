package scenario

import (
	"slices"

	"fuser2/internal/link"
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

func domainOf(d link.Domain) Domain {
	return Domain{d.Min, d.Max, d.Grain, mapped(d.Choices, func(c link.Choice) Choice { return Choice(c) }), d.List}
}

func (d *Domain) inner() *link.Domain {
	return &link.Domain{Min: d.Min, Max: d.Max, Grain: d.Step, List: d.List}
}

// Numeric reports whether the key takes a number.
func (d *Domain) Numeric() bool { return d.inner().Numeric() }

// Nearest returns the allowed number closest to x.
func (d *Domain) Nearest(x float64) float64 { return d.inner().Nearest(x) }

// Allowed describes the domain in words.
func (d *Domain) Allowed() string {
	inner := d.inner()
	inner.Choices = mapped(d.Choices, func(c Choice) link.Choice { return link.Choice(c) })
	return inner.Allowed()
}

// Param describes one key of a scenario.
type Param struct {
	Key, Label, Unit, Help string
	Group                  string // the heading that its control is folded under; empty for the first controls
	Domain

	field func(*Scenario) any
}

var params = Params()

func paramOf(k link.Key) Param {
	return Param{k.Name, k.Label, k.Unit, k.Help, k.Group, domainOf(k.Domain), fields[k.Name]}
}

// Params returns every key of a scenario, in the order that links write them. They are the caller's own to change.
func Params() []Param {
	return mapped(link.Params(), paramOf)
}

// LookupParam finds a key.
func LookupParam(key string) (Param, bool) {
	if i := slices.IndexFunc(params, func(p Param) bool { return p.Key == key }); i >= 0 {
		return paramOf(link.Params()[i]), true
	}
	return Param{}, false
}

// Allowed describes the key's values in words.
func (p *Param) Allowed() string {
	if p.Key == "pattern" || p.Key == "course" {
		return link.Lookup(p.Key).Allowed()
	}
	return p.Domain.Allowed()
}

// Option describes a key of a link that says what to show, not what to simulate.
type Option struct {
	Key, Label, Help string
	Default          string // empty if the page decides
	Domain
}

// Options returns every such key, like Params.
func Options() []Option {
	return mapped(link.Options(), func(k link.Key) Option { return Option{k.Name, k.Label, k.Help, k.Default, domainOf(k.Domain)} })
}
