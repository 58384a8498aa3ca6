package scenario

import (
	"strings"

	"fuser2/physics"
)

// MaxScenarios is how many scenarios a link can compare.
const MaxScenarios = 4

// Link is up to four scenarios and the options for showing them. The zero Link
// is the default scenario. Links are values: methods return changed copies.
//
// It remembers which keys each scenario has of its own, so that a change to the
// first reaches the others wherever they have not said otherwise.
type Link struct {
	own     [MaxScenarios]written
	others  int // scenarios after the first
	options [len(options)]string
}

// written holds a value for each of params, or "" where a link is silent.
type written [len(params)]string

var gameIndex, patternIndex = paramIndex("game"), paramIndex("pattern")

// resolve applies own over inherited over the defaults of the resulting game.
func resolve(inherited, own *written) Scenario {
	var probe Scenario
	for _, keys := range []*written{inherited, own} {
		if game := keys[gameIndex]; game != "" {
			params[gameIndex].set(&probe, game)
		}
	}
	s := Default(probe.Settings.Game)
	for _, keys := range []*written{inherited, own} {
		for i, value := range keys {
			if value != "" {
				params[i].set(&s, value)
			}
		}
	}
	return s
}

// Scenarios returns the link's one to four scenarios.
func (l Link) Scenarios() []Scenario {
	scenarios := make([]Scenario, l.others+1)
	for i := range scenarios {
		scenarios[i] = resolve(&l.own[0], &l.own[i])
	}
	return scenarios
}

// WithScenarios returns the link with its options kept and these scenarios,
// each written as briefly as can be. Any past MaxScenarios are left out.
func (l Link) WithScenarios(scenarios ...Scenario) Link {
	if len(scenarios) == 0 {
		scenarios = []Scenario{Default(physics.CounterStrike)}
	}
	l.own, l.others = [MaxScenarios]written{}, min(len(scenarios), MaxScenarios)-1
	for i := range l.others + 1 {
		inherited := l.own[0]
		l.own[i] = differences(&scenarios[i], &inherited)
	}
	return l
}

// differences returns the keys that s must have of its own.
func differences(s *Scenario, inherited *written) (own written) {
	base := resolve(inherited, &own)
	if base.Settings.Game != s.Settings.Game {
		own[gameIndex] = params[gameIndex].Text(s)
		base = resolve(inherited, &own)
	}
	for i := range params {
		if p := &params[i]; p.Number(s) != p.Number(&base) || p.isPattern() && s.Pattern != base.Pattern {
			own[i] = p.Text(s)
		}
	}
	return own
}

// Set returns the link with a key changed, as if "&key=text" were added to it.
// The key is an option, or a Param with or without "b.", "c." or "d." before
// it. Empty text resets an option. A value that is not allowed gives a notice.
func (l Link) Set(key, text string) (Link, *Notice) {
	text = tidy(text)
	if i := optionIndex(key); i >= 0 && text == "" {
		l.options[i] = ""
		return l, nil
	}
	notice := l.write(key, text)
	if slot, i := splitKey(key); i >= 0 {
		l.others = max(l.others, slot)
		l.forgetIfImplied(slot, i)
		l.explain(notice)
	}
	return l, notice
}

// forgetIfImplied drops a key that changes nothing, so that it follows the
// first scenario or the game again.
func (l *Link) forgetIfImplied(slot, i int) {
	value, with := l.own[slot][i], resolve(&l.own[0], &l.own[slot])
	l.own[slot][i] = ""
	if resolve(&l.own[0], &l.own[slot]) != with {
		l.own[slot][i] = value
	}
}

// splitKey reads "b.fps" as a scenario and an index into params, which is −1 for no such key.
func splitKey(key string) (slot, param int) {
	if len(key) > 2 && key[1] == '.' && key[0] >= 'b' && key[0] < 'a'+MaxScenarios {
		return int(key[0] - 'a'), paramIndex(key[2:])
	}
	return 0, paramIndex(key)
}

// Key returns a Param's key as a link writes it for the scenario at an index: "fps", "b.fps".
func Key(index int, key string) string {
	if index == 0 {
		return key
	}
	return string(rune('a'+index)) + "." + key
}

// String returns the fragment, without "#": the version, and only what differs from the defaults.
func (l Link) String() string {
	scenarios := l.Scenarios()
	l = l.WithScenarios(scenarios...)
	parts := []string{"v=1"}
	for slot, own := range l.own[:len(scenarios)] {
		if slot > 0 && own == (written{}) { // a scenario exists only if it has a key
			own[patternIndex] = scenarios[slot].Pattern
		}
		for i, value := range own {
			if value != "" {
				parts = append(parts, Key(slot, params[i].Key)+"="+value)
			}
		}
	}
	for i, value := range l.options {
		if value != "" && value != options[i].Default {
			parts = append(parts, options[i].Key+"="+value)
		}
	}
	return strings.Join(parts, "&")
}
