package link

import (
	"slices"
	"strconv"
	"strings"
)

// Key declares one key of a link. Its control, its validation, its place in a
// link and its row in the docs all come from here.
type Key struct {
	Name, Label, Help string
	Group             string // the heading that a Param's control is folded under; empty for the first controls
	Cvar              string // the game's own name, which links may use too; "!" before it swaps on and off
	Default           string // empty for an option that the page decides
	HalfLife          string // the default there, if it is another
	Domain
}

// Params returns the keys of a scenario, in the order that links write them. Callers must not change them.
func Params() []Key { return params[:] }

// Options returns the keys that say what to show, likewise.
func Options() []Key { return options[:] }

// Lookup finds a Param, with or without "b.", "c." or "d." before it, or an option. It returns nil for neither.
func Lookup(name string) *Key {
	if _, i := splitName(name); i >= 0 {
		return &params[i]
	} else if i := indexOf(options[:], name); i >= 0 {
		return &options[i]
	}
	return nil
}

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
	return letter(slot) + "." + name
}

// DefaultIn is the key's default in a game, "cs" or "hl".
func (k *Key) DefaultIn(game string) string {
	if game == "hl" && k.HalfLife != "" {
		return k.HalfLife
	}
	return k.Default
}

func letter(slot int) string {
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
	i := slices.IndexFunc(params[:], func(k Key) bool { return k.Cvar != "" && strings.TrimPrefix(k.Cvar, "!") == rest })
	if i < 0 {
		return name, text
	}
	if value, ok := params[i].read(text); ok && params[i].Cvar[0] == '!' {
		text = params[i].Choices[1-params[i].Index(value)].Value
	}
	if whole, half := strings.CutSuffix(text, ".5"); half && rest == "fps_max" { // players write 99.5 for 100
		if n, err := strconv.Atoi(whole); err == nil {
			text = strconv.Itoa(n + 1)
		}
	}
	return NameIn(slot, params[i].Name), text
}
