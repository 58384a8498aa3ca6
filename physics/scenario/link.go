package scenario

import (
	"cmp"
	"strconv"
	"strings"

	"fuser2/physics/link"
)

// Link is up to four scenarios and the options for showing them. The zero Link
// is the default scenario. Links are values: methods return changed copies.
//
// It remembers which keys each scenario has of its own, so that a change to the
// first reaches the others wherever they have not said otherwise.
type Link struct {
	own     [MaxScenarios]link.Values // "" where the link is silent
	others  int                       // scenarios after the first
	options link.OptionValues
}

// Count is the number of scenarios.
func (l Link) Count() int { return l.others + 1 }

// Scenarios returns the link's one to four scenarios.
func (l Link) Scenarios() []Scenario {
	scenarios := make([]Scenario, l.Count())
	for slot := range scenarios {
		scenarios[slot] = fromValues(l.Values(slot))
	}
	return scenarios
}

// Values returns the keys of the scenario at an index.
func (l Link) Values(slot int) link.Values { return link.Resolve(&l.own[0], &l.own[slot]) }

func (l *Link) allValues() []link.Values {
	all := make([]link.Values, l.Count())
	for slot := range all {
		all[slot] = link.Resolve(&l.own[0], &l.own[slot])
	}
	return all
}

// Labels names each scenario by how it differs from the first, and the first by its own values of those keys.
func Labels(scenarios []Scenario) []string { return link.Contrast(valuesOf(scenarios)) }

func valuesOf(scenarios []Scenario) []link.Values {
	all := make([]link.Values, len(scenarios))
	for i, s := range scenarios {
		all[i] = s.Values()
	}
	return all
}

// Owns reports whether the link names a Param for a scenario, which then does not follow the first in it.
func (l Link) Owns(slot int, name string) bool {
	return l.own[slot].Of(name) != ""
}

// Option returns the value of an option, or its default. An unknown name gives "".
func (l Link) Option(name string) string {
	if i := link.OptionIndex(name); i >= 0 {
		return cmp.Or(l.options[i], link.Options()[i].Default)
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

// String returns the shortest fragment, without "#", that every release reads as the same scenarios:
// the version, and only what differs from the defaults or from the first scenario.
func (l Link) String() string {
	l = l.withValues(l.allValues())
	for slot := 1; slot <= l.others; slot++ {
		if values := l.Values(slot); l.own[slot] == (link.Values{}) {
			l.own[slot].Set("pattern", values.Of("pattern"))
		}
	}
	return l.Fragment()
}

// Fragment is String for a link that is still being edited: it also keeps a scenario's
// own keys where they equal the first's. Visit reads it back as the very same Link.
func (l Link) Fragment() string {
	parts := []string{"v=1"}
	for i, value := range l.options { // text comes first, because prose after a link cannot be told from it
		if key := &link.Options()[i]; value != "" && key.Text > 0 {
			parts = append(parts, key.Name+"="+link.EncodeText(value))
		}
	}
	for slot := range l.Count() {
		if slot > 0 && l.own[slot] == (link.Values{}) {
			parts = append(parts, link.Letter(slot)+"=a")
		}
		for i, value := range &l.own[slot] {
			if value != "" {
				parts = append(parts, link.NameIn(slot, link.Params()[i].Name)+"="+value)
			}
		}
	}
	for i, value := range l.options {
		if key := &link.Options()[i]; value != "" && key.Text == 0 {
			parts = append(parts, key.Name+"="+value)
		}
	}
	return strings.Join(parts, "&")
}
