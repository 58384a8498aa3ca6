package trace

import (
	"errors"

	"fuser2/physics/words"
)

// placed is a fault in one part of a line. It becomes a message once the line's number is known.
type placed struct {
	error
	part   string // a branch of the entry trace.fault
	number int
	name   string
}

func inCell(position int, name string, err error) error {
	return placed{err, "cell", position + 1, name}
}

// inColumn is for a column that has no name.
func inColumn(position int, err error) error { return placed{err, "column", position + 1, ""} }

func inKey(key string, err error) error { return placed{err, "key", 0, key} }

func inBox(position int, err error) error { return placed{err, "box", position + 1, ""} }

// inLine puts the whole place before a fault.
func inLine(line int, err error) error {
	p, found := errors.AsType[placed](err)
	if !found {
		p.error = err
	}
	return words.Error("trace.fault", "line", line, "part", p.part, "number", p.number, "name", p.name, "fault", p.error)
}
