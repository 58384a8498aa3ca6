package story

import (
	"cmp"
	"slices"

	"fuser2/app/internal/sketch"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Preset is a question that players ask, and a link that answers it.
type Preset struct {
	Slug string // in the address of its page, so it never changes
	Link string
	// Picture marks the figures of the Answer.
	Picture func([]scenario.Study) sketch.Figure
	Answer  func([]scenario.Study) string // true only of the link's own runs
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

// HasNamedJumps is true of the topic that NamedJumps belong to.
func (t Topic) HasNamedJumps() bool { return t.id == "jumps" }

// Related returns a few presets to read after one: those that follow it in the gallery.
func Related(slug string) (related []Preset) {
	const few = 3
	listed := slices.Concat(hopPresets, strafingPresets, serverPresets, blockPresets)
	at := slices.IndexFunc(listed, func(p Preset) bool { return p.Slug == slug })
	if at < 0 { // a named jump
		at = len(hopPresets) - few
	}
	for i := range few {
		related = append(related, listed[(at+1+i)%len(listed)])
	}
	return related
}

// Topics are the gallery.
var Topics = []Topic{{"hops", hopPresets}, {"jumps", strafingPresets}, {"servers", serverPresets}, {"blocks", blockPresets}}

var Presets = slices.Concat(hopPresets, NamedJumps, strafingPresets, serverPresets, blockPresets)

// KindOf is that of the last jump of a named jump's studies.
func KindOf(s []scenario.Study) run.Kind { return lastJump(&s[0]).Kind }

// HowFarALongJump is the start of HowFar. It has only figures that the long jump's picture marks.
func HowFarALongJump(s []scenario.Study) string {
	return words.Say("preset.how-far.long-jump", "beginner", wholeUnits(&s[2]), "expert", wholeUnits(&s[0]))
}

// HowFar sums up the studies of each of NamedJumps.
func HowFar(jumps [][]scenario.Study) string {
	furthest := slices.MaxFunc(jumps, func(a, b []scenario.Study) int { return cmp.Compare(wholeUnits(&a[0]), wholeUnits(&b[0])) })
	var names []string
	for _, jump := range jumps {
		if wholeUnits(&jump[0]) == wholeUnits(&furthest[0]) {
			names = append(names, words.Say("preset.how-far.jump", "jump", KindOf(jump).Name()))
		}
	}
	return words.Paragraph(HowFarALongJump(jumps[0]),
		words.Say("preset.how-far.furthest", "count", len(jumps), "jumps", words.List(names), "most", wholeUnits(&furthest[0])))
}
