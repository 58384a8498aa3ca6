package scenario

import (
	"cmp"

	"fuser2/physics/link"
)

// name is where the link keeps the author's name for the scenario at an index.
func (l *Link) name(slot int) *string { return &l.options[link.OptionIndex(link.NameIn(slot, "name"))] }

// Names returns the author's name for each scenario, or "" where it has none.
func (l Link) Names() []string {
	names := make([]string, l.Count())
	for slot := range names {
		names[slot] = *l.name(slot)
	}
	return names
}

// setNames leaves the places after the last without a name.
func (l *Link) setNames(names []string) {
	var all [MaxScenarios]string
	copy(all[:], names)
	for slot, name := range all {
		*l.name(slot) = name
	}
}

// Labels returns what a legend calls each scenario: the author's name, or else how it differs from the others.
func (l Link) Labels() []string {
	labels := link.Contrast(l.allValues())
	for slot := range labels {
		labels[slot] = cmp.Or(*l.name(slot), labels[slot])
	}
	return labels
}

// Conditions returns the sentences for under a figure: its game, and whatever else its Labels leave out that is not standard.
func (l Link) Conditions() string { return link.Conditions(l.allValues(), l.Names()) }
