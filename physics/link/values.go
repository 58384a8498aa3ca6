package link

import (
	"cmp"
	"strconv"
)

// MaxScenarios is how many scenarios a link can compare.
const MaxScenarios = 4

// Values holds a value for each of Params, in its standard spelling, or "" where a link is silent.
type Values [len(params)]string

// OptionValues is the same for Options.
type OptionValues [len(options)]string

var gameAt = indexOf(params[:], "game")

// Of returns the value of a Param, which must exist.
func (v *Values) Of(name string) string { return v[indexOf(params[:], name)] }

// Set is the reverse of Of.
func (v *Values) Set(name, value string) { v[indexOf(params[:], name)] = value }

// Number is Of, for a numeric Param.
func (v *Values) Number(name string) float64 {
	x, _ := strconv.ParseFloat(v.Of(name), 64)
	return x
}

// Resolve fills in what a scenario does not say itself: from the first scenario, and then from its game's defaults.
func Resolve(first, own *Values) (v Values) {
	game := cmp.Or(own[gameAt], first[gameAt])
	for i := range v {
		v[i] = cmp.Or(own[i], first[i], params[i].DefaultIn(game))
	}
	return v
}

// Differences is the reverse of Resolve: it returns the least that a scenario must say itself.
func Differences(first, v *Values) (own Values) {
	if Resolve(first, &own)[gameAt] != v[gameAt] {
		own[gameAt] = v[gameAt]
	}
	for i, implied := range Resolve(first, &own) {
		if v[i] != implied {
			own[i] = v[i]
		}
	}
	return own
}
