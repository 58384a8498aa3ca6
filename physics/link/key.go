// Package link is the link format as text: its keys with their ranges and defaults, patterns, courses,
// and how they are read out of an address. It simulates nothing; package scenario's Link is built on it.
package link

import (
	"slices"
	"strconv"
	"strings"

	"fuser2/physics/words"
)

// Key declares one key of a link. Its control, its validation, its place in a link and its
// row in the docs all come from here, and their words from the catalogue, under its name.
type Key struct {
	Name    string
	Group   string // that a Param's control is folded under; empty for the first controls
	Default string // empty for an option that the page decides
	Domain         // its Choices have no labels: Labelled adds them

	cvar     string // the game's own name, which links may use too; "!" before it swaps on and off
	halfLife string // the default there, if it is another
}

// Label names the key's control.
func (k *Key) Label() string { return words.Say("key." + k.Name + ".label") }

// Help explains the key.
func (k *Key) Help() string { return words.Say("key." + k.Name + ".help") }

// Cvar is the game's own name for the key, or empty. A reversed one is on when the key is off.
func (k *Key) Cvar() (name string, reversed bool) { return strings.CutPrefix(k.cvar, "!") }

// Heading names the key's Group, or is empty.
func (k *Key) Heading() string {
	if k.Group == "" {
		return ""
	}
	return words.Say("group." + k.Group)
}

// Labelled returns the key's Domain with Choices of its own, which have their labels.
func (k *Key) Labelled() Domain {
	domain := k.Domain
	domain.Choices = slices.Clone(k.Choices)
	for i, choice := range k.Choices {
		domain.Choices[i].Label = k.choiceLabel(choice.Value)
	}
	return domain
}

func (k *Key) choiceLabel(value string) string {
	isOnOff, offersParams := k.Index("0") >= 0, k.Index("fps") >= 0
	switch {
	case isOnOff:
		return words.Say("choice.on-off." + value)
	case offersParams && IsParam(value):
		return Lookup(value).Label()
	case k.Name == "jump.kind":
		return words.Say("jump." + value)
	case k.Name == "jump.level":
		return words.Say("grid.level." + value)
	default:
		return words.Say("choice." + k.Name + "." + value)
	}
}

// Params returns the keys of a scenario, in the order that links write them. Callers must not change them.
func Params() []Key { return params[:] }

// Options returns the keys that say what to show, likewise.
func Options() []Key { return options[:] }

// Lookup finds a Param, with or without "b.", "c." or "d." before it, or an option. It returns nil for neither.
func Lookup(name string) *Key {
	if _, i := splitName(name); i >= 0 {
		return &params[i]
	}
	if i := OptionIndex(name); i >= 0 {
		return &options[i]
	}
	return nil
}

// OptionIndex is an option's place among Options, or −1.
func OptionIndex(name string) int { return indexOf(options[:], name) }

// IsParam reports whether a name is that of a scenario's key.
func IsParam(name string) bool {
	_, i := splitName(name)
	return i >= 0
}

// NameIn returns a Param's name as a link writes it for the scenario at an index: "fps", "b.fps".
func NameIn(slot int, name string) string {
	if slot == 0 {
		return name
	}
	return Letter(slot) + "." + name
}

// defaultIn is the key's default in a game, "cs" or "hl".
func (k *Key) defaultIn(game string) string {
	if game == "hl" && k.halfLife != "" {
		return k.halfLife
	}
	return k.Default
}

// Letter is how a link names the scenario at an index: "a" to "d".
func Letter(slot int) string {
	return string(rune('a' + slot))
}

func indexOf(keys []Key, name string) int {
	for i := range keys { // slices.IndexFunc would copy each
		if keys[i].Name == name {
			return i
		}
	}
	return -1
}

// splitSlot reads "b.fps" as a scenario and the rest.
func splitSlot(name string) (slot int, rest string) {
	if len(name) > 2 && name[1] == '.' && name[0] >= 'b' && name[0] < 'a'+MaxScenarios {
		return int(name[0] - 'a'), name[2:]
	}
	return 0, name
}

// splitName reads "b.fps" as a scenario and an index into params, which is −1 for no such key.
func splitName(name string) (slot, param int) {
	slot, rest := splitSlot(name)
	return slot, indexOf(params[:], rest)
}

// fromCvar turns "b.sv_gravity" into "b.gravity", and leaves any other name as it is.
func fromCvar(name, text string) (string, string) {
	slot, rest := splitSlot(name)
	i := slices.IndexFunc(params[:], func(k Key) bool { return k.cvar != "" && strings.TrimPrefix(k.cvar, "!") == rest })
	if i < 0 {
		return name, text
	}
	if value, ok := params[i].read(text); ok && params[i].cvar[0] == '!' {
		text = params[i].Choices[1-params[i].Index(value)].Value
	}
	if whole, half := strings.CutSuffix(text, ".5"); half && rest == "fps_max" { // players write 99.5 for 100
		if n, err := strconv.Atoi(whole); err == nil {
			text = strconv.Itoa(n + 1)
		}
	}
	return NameIn(slot, params[i].Name), text
}
