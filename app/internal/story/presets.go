package story

import (
	"slices"

	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Preset is a question that players ask, and a link that answers it.
type Preset struct {
	Slug   string // in the address of its page, so it never changes
	Link   string
	Answer func([]scenario.Study) string // true only of the link's own runs
}

func (p Preset) Question() string { return words.Say("preset." + p.Slug + ".question") }

// FirstScreen is what opens when an address has no keys.
func FirstScreen() Preset { return Presets[0] }

// Path is where the preset's own page is, from the top of the site.
func (p Preset) Path() string { return "presets/" + p.Slug + ".html" }

// Parsed is the preset's Link, which a test keeps clean.
func (p Preset) Parsed() scenario.Link {
	l, _, _ := scenario.Link{}.Visit(p.Link)
	return l
}

// PresetOf finds the preset that shows exactly a link's scenarios.
func PresetOf(l scenario.Link) (Preset, bool) {
	scenarios := l.Scenarios()
	for i, own := range presetScenarios {
		if slices.Equal(own, scenarios) {
			return Presets[i], true
		}
	}
	return Preset{}, false
}

var presetScenarios = func() (all [][]scenario.Scenario) {
	for _, preset := range Presets {
		all = append(all, preset.Parsed().Scenarios())
	}
	return all
}()

// Topic is some presets under a heading.
type Topic struct {
	id      string
	Presets []Preset
}

func (t Topic) Title() string { return words.Say("topic." + t.id) }

// Topics are the gallery.
var Topics = []Topic{{"hops", hopPresets}, {"jumps", jumpPresets}, {"servers", serverPresets}, {"blocks", blockPresets}}

var Presets = slices.Concat(hopPresets, jumpPresets, serverPresets, blockPresets)
