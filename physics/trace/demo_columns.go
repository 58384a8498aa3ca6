package trace

import (
	"slices"

	"fuser2/physics"
	"fuser2/physics/words"
)

// demoColumns stand in for the map and the weapons, which a demo's trace lacks. Each is written only if some row needs it.
var demoColumns = []struct {
	column
	needed func(Row) bool
	write  func(line []byte, r *Row) []byte
}{
	{
		column{"at_edge", func(r *Row, text string) (err error) { r.AtEdge, err = readFlag(text); return err }},
		func(r Row) bool { return r.AtEdge },
		func(line []byte, r *Row) []byte { return append(line, digit(r.AtEdge)) },
	},
	{
		column{"weapon_speed", func(r *Row, text string) (err error) { r.WeaponSpeed, err = readNumber(text, notNegative); return err }},
		func(r Row) bool { return r.WeaponSpeed != 0 },
		func(line []byte, r *Row) []byte { return appendExact(line, r.WeaponSpeed) },
	},
	{
		column{asRecorded, readAsRecorded},
		func(r Row) bool { return r.Recorded != nil },
		func(line []byte, r *Row) []byte { return append(line, digit(r.Recorded != nil)) },
	},
}

const asRecorded = "as_recorded"

func readAsRecorded(r *Row, text string) error {
	recorded, err := readFlag(text)
	if recorded {
		r.Recorded = &physics.State{}
	}
	return err
}

// stateColumns are read only in a row that is as recorded.
func stateColumns() (found []column) {
	for i, f := range stateNumbers(&physics.State{}) {
		found = append(found, column{f.key, func(r *Row, text string) (err error) {
			*stateNumbers(r.Recorded)[i].value, err = readStateNumber(f.key, text)
			return err
		}})
	}
	found = append(found,
		column{"onground", func(r *Row, text string) (err error) { r.Recorded.OnGround, err = readFlag(text); return err }},
		column{"ducked", func(r *Row, text string) (err error) { r.Recorded.Ducked, err = readFlag(text); return err }})
	for i, c := range found {
		found[i].read = func(r *Row, text string) error {
			if r.Recorded == nil {
				return nil
			}
			return c.read(r, text)
		}
	}
	return found
}

// addDemoColumns finds those that the header has.
func (l *layout) addDemoColumns() error {
	for _, c := range demoColumns {
		if slices.Contains(l.names, c.name) {
			l.add(c.column)
		}
	}
	if !slices.Contains(l.names, asRecorded) {
		return nil
	}
	var needed, missing []string
	for _, c := range stateColumns() {
		needed = append(needed, c.name)
		if !slices.Contains(l.names, c.name) {
			missing = append(missing, c.name)
		}
		l.add(c)
	}
	if missing != nil {
		return words.Error("trace.no-state-column", "name", missing[0], "marker", asRecorded, "columns", words.List(needed))
	}
	return nil
}

// recordEveryRow reads the state of each row, if the header has all its columns.
func (l *layout) recordEveryRow() {
	states := stateColumns()
	if slices.ContainsFunc(states, func(c column) bool { return !slices.Contains(l.names, c.name) }) {
		return
	}
	l.add(column{states[0].name, func(r *Row, _ string) error { r.Recorded = &physics.State{}; return nil }})
	for _, c := range states {
		l.add(c)
	}
}
