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
	gameAt, insyncAt, approachAt = indexOf(params[:], "game"), indexOf(params[:], "insync"), indexOf(params[:], "approach")
	turnAt, switchAt             = indexOf(params[:], "turn"), indexOf(params[:], "switch")
	fpsAt                        = indexOf(params[:], "fps")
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

// PlayersApproach is the angle, in degrees, at which a human with a sync runs up to a course.
const PlayersApproach = 30

// Default is what a Param would be in a scenario that did not name it. The game picks some, and insync picks some that come after it.
func (v *Values) Default(i int) string {
	switch synced := v[insyncAt] != None; {
	case i == turnAt && synced:
		return FormatNumber(HandWithSync(int(v.Number("strafes")), v.Number("insync")).Turn)
	case i == switchAt && synced:
		return FormatNumber(HandWithSync(int(v.Number("strafes")), v.Number("insync")).Switch)
	case i == approachAt && synced && v.Of("air") == "human" && v.Of("course") != NoCourse && v.Number("runup") > 0:
		return FormatNumber(PlayersApproach)
	default:
		return params[i].defaultIn(v[gameAt])
	}
}

// Differences is the reverse of Resolve: it returns the least that a scenario must say itself.
func Differences(first, v *Values) (own Values) {
	if Resolve(first, &own)[gameAt] != v[gameAt] {
		own[gameAt] = v[gameAt]
	}
	implied := Resolve(first, &own)
	for i := range v {
		if v[i] != implied[i] {
			own[i] = v[i]
			implied = Resolve(first, &own) // it may pick the default of a later key
		}
	}
	return own
}
