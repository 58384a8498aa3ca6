// Package link is the link format: its keys, their ranges and defaults, and how
// up to four scenarios are written. It deals in text, and simulates nothing.
package link

import (
	"cmp"
	"strconv"
	"strings"
)

// MaxScenarios is how many scenarios a link can compare.
const MaxScenarios = 4

// Link is up to four scenarios and the options for showing them. The zero Link
// is the default scenario. Links are values: methods return changed copies.
//
// A later scenario follows the first in each key that it has not of its own.
// String writes all of that, so a link read back behaves as this one does.
type Link struct {
	own     [MaxScenarios]Values // "" where the link is silent
	others  int                  // scenarios after the first
	options [len(options)]string
}

// Values holds a value for each of Params, in its standard spelling.
type Values [len(params)]string

var gameAt, patternAt = indexOf(params[:], "game"), indexOf(params[:], "pattern")

// Of returns the value of a Param, which must exist.
func (v *Values) Of(name string) string {
	return v[indexOf(params[:], name)]
}

// Number is Of, for a numeric Param.
func (v *Values) Number(name string) float64 {
	x, _ := strconv.ParseFloat(v.Of(name), 64)
	return x
}

// Count is the number of scenarios.
func (l Link) Count() int { return l.others + 1 }

// Values returns a scenario: its own keys, then the first's, then its game's defaults.
func (l Link) Values(slot int) Values {
	return resolve(&l.own[0], &l.own[slot])
}

func resolve(inherited, own *Values) (v Values) {
	game := cmp.Or(own[gameAt], inherited[gameAt])
	for i := range v {
		v[i] = cmp.Or(own[i], inherited[i], params[i].DefaultIn(game))
	}
	return v
}

// Scenarios returns the Values of each scenario.
func (l Link) Scenarios() []Values {
	all := make([]Values, l.Count())
	for slot := range all {
		all[slot] = resolve(&l.own[0], &l.own[slot])
	}
	return all
}

// Owns reports whether the link names a Param for a scenario, which then does not follow the first in it.
func (l Link) Owns(slot int, name string) bool {
	return l.own[slot].Of(name) != ""
}

// Option returns the value of an option, or its default. An unknown name gives "".
func (l Link) Option(name string) string {
	if i := indexOf(options[:], name); i >= 0 {
		return cmp.Or(l.options[i], options[i].Default)
	}
	return ""
}

// OptionNumber returns a numeric option, and whether it has a value.
func (l Link) OptionNumber(name string) (float64, bool) {
	x, err := strconv.ParseFloat(l.Option(name), 64)
	return x, err == nil
}

// OptionList returns the words of a list option.
func (l Link) OptionList(name string) []string {
	if value := l.Option(name); value != "none" {
		return strings.Split(value, ",")
	}
	return nil
}

// Edited is the index of the scenario that the "edit" option names, or 0 if there is none such.
func (l Link) Edited() int {
	if i := int(l.Option("edit")[0] - 'a'); i <= l.others {
		return i
	}
	return 0
}

// String returns the fragment, without "#".
func (l Link) String() string {
	parts := []string{"v=1"}
	for slot := range l.Count() {
		if slot > 0 && l.own[slot] == (Values{}) {
			parts = append(parts, letter(slot)+"=a")
		}
		for i, value := range &l.own[slot] {
			if value != "" {
				parts = append(parts, NameIn(slot, params[i].Name)+"="+value)
			}
		}
	}
	for i, value := range l.options {
		if value != "" {
			parts = append(parts, options[i].Name+"="+value)
		}
	}
	return strings.Join(parts, "&")
}

// Brief returns the shortest fragment of the same scenarios that every release
// can read. It forgets which keys are a scenario's own where they equal the first's.
func (l Link) Brief() string {
	l = l.WithScenarios(l.Scenarios()...)
	for slot := 1; slot <= l.others; slot++ {
		if l.own[slot] == (Values{}) {
			l.own[slot][patternAt] = l.Values(slot)[patternAt]
		}
	}
	return l.String()
}
