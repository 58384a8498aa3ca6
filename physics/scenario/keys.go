package scenario

import (
	"fuser2/physics/link"
	"fuser2/physics/words"
)

// Param is one key of a scenario, with its words, bound to its field.
type Param struct {
	Key, Label, Unit, Help string
	Group                  string // the heading that its control is folded under; empty for the first controls
	Domain

	field func(*Scenario) any
}

// bound are the Params without their words, which are not known at start-up.
var bound = func() (params []Param) {
	for _, k := range link.Params() {
		params = append(params, Param{Key: k.Name, Domain: k.Domain, field: fields[k.Name]})
	}
	return params
}()

func paramOf(k *link.Key) Param {
	return Param{k.Name, k.Label(), words.Unit(k.Unit), k.Help(), k.Heading(), k.Labelled(), fields[k.Name]}
}

// Params returns every key of a scenario, in the order that links write them. They are the caller's own to change.
func Params() (params []Param) {
	for _, k := range link.Params() {
		params = append(params, paramOf(&k))
	}
	return params
}

// LookupParam finds a key.
func LookupParam(key string) (Param, bool) {
	if fields[key] == nil {
		return Param{}, false
	}
	return paramOf(link.Lookup(key)), true
}

// Option describes a key of a link that says what to show, not what to simulate.
type Option struct {
	Key, Label, Help string
	Default          string // empty if the page decides
	Domain
}

// Options returns every such key, like Params.
func Options() (options []Option) {
	for _, k := range link.Options() {
		options = append(options, Option{k.Name, k.Label(), k.Help(), k.Default, k.Labelled()})
	}
	return options
}

// Key returns a Param's key as a link writes it for the scenario at an index: "fps", "b.fps".
func Key(index int, key string) string { return link.NameIn(index, key) }
