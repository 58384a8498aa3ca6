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

var (
	gameAt, strafesAt = indexOf(params[:], "game"), indexOf(params[:], "strafes")
	insyncAt          = indexOf(params[:], "insync")
	turnAt, switchAt  = indexOf(params[:], "turn"), indexOf(params[:], "switch")
)

// Of returns the value of a Param, which must exist.
func (v *Values) Of(name string) string { return v[indexOf(params[:], name)] }

// Set is the reverse of Of.
func (v *Values) Set(name, value string) { v[indexOf(params[:], name)] = value }

// Number is Of, for a numeric Param.
func (v *Values) Number(name string) float64 {
	x, _ := strconv.ParseFloat(v.Of(name), 64)
	return x
}

// Resolve fills in what a scenario does not say itself: from the first scenario, and then from its defaults.
func Resolve(first, own *Values) (v Values) {
	for i := range v {
		v[i] = cmp.Or(own[i], first[i])
	}
	for i := range v {
		if v[i] == "" {
			v[i] = v.Default(i)
		}
	}
	return v
}

// Default is what a Param would be in a scenario that did not name it. The game picks some, and insync picks turn and switch.
func (v *Values) Default(i int) string {
	if i != turnAt && i != switchAt || v[insyncAt] == None {
		return params[i].DefaultIn(v[gameAt])
	}
	hand := HandWithSync(int(v.Number("strafes")), v.Number("insync"))
	if i == turnAt {
		return FormatNumber(hand.Turn)
	}
	return FormatNumber(hand.Switch)
}

// Differences is the reverse of Resolve: it returns the least that a scenario must say itself.
func Differences(first, v *Values) (own Values) {
	inherited := Resolve(first, &own)
	for _, i := range [...]int{gameAt, strafesAt, insyncAt} { // these pick the defaults of others
		if v[i] != inherited[i] {
			own[i] = v[i]
		}
	}
	for i, implied := range Resolve(first, &own) {
		if v[i] != implied {
			own[i] = v[i]
		}
	}
	return own
}
