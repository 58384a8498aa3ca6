package trace

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"fuser2/physics/link"
	"fuser2/physics/words"
)

// upColumn is optional, and matters only in water.
var upColumn = column{"up", func(r *Row, text string) error { return readFloat32(&r.Up, text) }}

// readMapName takes the name from a whole "# map:" line, in its own letter case.
func readMapName(line string) (string, error) {
	const longest = 255 // bytes, as file systems allow
	_, name, _ := strings.Cut(line, ":")
	name = strings.Trim(name, separators+`"' `+"\u00a0")
	switch {
	case name == "":
		return "", words.Error("trace.no-map-name", "example", "# map: kz_example.bsp")
	case len(name) > longest || strings.ContainsAny(name, `/\:`) || name == ".." || strings.ContainsFunc(name, unicode.IsControl):
		return "", words.Error("trace.bad-map-name", "name", link.Quote(name))
	default:
		return name, nil
	}
}

// hasUp reports whether the trace needs that column.
func (t *Trace) hasUp() bool {
	return t.World.IsMap() && slices.ContainsFunc(t.Rows, func(r Row) bool { return r.Up != 0 })
}

// errMapNotLoaded keeps a trace from being replayed in an empty world, where the player would fall for ever.
var errMapNotLoaded = errors.New("the trace is on a map, which must be given as its World")
