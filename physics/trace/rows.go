package trace

import (
	"cmp"
	"encoding/csv"
	"math"
	"slices"
	"strings"

	"fuser2/physics/link"
	"fuser2/physics/words"
)

const separators = ",;\t|"

var requiredColumns = []string{"msec", "jump", "duck", "forward", "side", "yaw"}

// A column reads its cell into a row.
type column struct {
	name string
	read func(row *Row, text string) error
}

var columns = []column{
	{"msec", readMsec},
	{"jump", func(r *Row, text string) (err error) { r.Command.Jump, err = readFlag(text); return err }},
	{"duck", func(r *Row, text string) (err error) { r.Command.Duck, err = readFlag(text); return err }},
	{"forward", func(r *Row, text string) error { return readFloat32(&r.Command.Forward, text) }},
	{"side", func(r *Row, text string) error { return readFloat32(&r.Command.Side, text) }},
	{"pitch", func(r *Row, text string) error { return readFloat32(&r.Pitch, text) }},
	{"yaw", func(r *Row, text string) error { return readFloat32(&r.Command.Yaw, text) }},
	{"floor", func(r *Row, text string) (err error) { r.Floor, err = readNumber(text, anySize); return err }},
}

func readMsec(row *Row, text string) error {
	x, err := readNumber(text, span{0, math.MaxUint8})
	row.Command.Msec = uint8(x)
	if err != nil || float64(row.Command.Msec) != x {
		return words.Error("trace.not-whole", "text", link.Quote(text), "most", math.MaxUint8)
	}
	return nil
}

func readFloat32(into *float32, text string) error {
	x, err := readNumber(text, anySize)
	*into = float32(x)
	return err
}

// layout is what the header row says about the rows under it.
type layout struct {
	separator rune
	names     []string
	columns   []column // that are read
	positions []int    // of each of them; −1 for a missing pitch or floor
}

func (l *layout) add(c column) {
	l.columns, l.positions = append(l.columns, c), append(l.positions, slices.Index(l.names, c.name))
}

// readHeader returns nil for a line that does not look like a header.
func readHeader(line string) (*layout, error) {
	for _, separator := range separators {
		l := layout{separator: separator}
		l.names, _ = l.cells(strings.ToLower(line))
		for i, name := range l.names {
			l.names[i] = strings.NewReplacer(" ", "_", "-", "_").Replace(name) // "As recorded"
		}
		found := 0
		for _, c := range columns {
			l.add(c)
			if slices.Contains(l.names, c.name) {
				found++
			}
		}
		if found >= 2 {
			if slices.Contains(l.names, upColumn.name) {
				l.add(upColumn)
			}
			err := l.addDemoColumns()
			return &l, cmp.Or(l.check(), err)
		}
	}
	return nil, nil
}

func (l *layout) check() error {
	for i, c := range l.columns {
		position := l.positions[i]
		if position < 0 && slices.Contains(requiredColumns, c.name) {
			return words.Error("trace.no-column", "name", c.name, "columns", words.List(requiredColumns))
		}
		if again := slices.Index(l.names[position+1:], c.name); again >= 0 {
			return inColumn(position+1+again, words.Error("trace.second-column", "name", c.name))
		}
	}
	return nil
}

func (l *layout) cells(line string) (cells []string, err error) {
	if strings.Contains(line, `"`) {
		quoted := csv.NewReader(strings.NewReader(line))
		quoted.Comma, quoted.TrimLeadingSpace = l.separator, l.separator != '\t'
		cells, err = quoted.Read()
	} else {
		cells = strings.Split(line, string(l.separator))
	}
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	if err != nil {
		err = inColumn(len(cells), words.Error("trace.bad-quotes"))
	}
	return cells, err
}

// errorValue matches what spreadsheets in any language show in place of a
// number: "#N/A", "#DIV/0!", "#ЗНАЧ!", or "###" in a narrow column.
var errorValue = pattern{expression: `^#(#+|[¡¿]?\p{Lu}[\p{Lu}/0_.]*[!?]?)$`}

// startsWithErrorValue tells a row from a comment, since both may start with "#".
func (l *layout) startsWithErrorValue(line string) bool {
	cells, _ := l.cells(line)
	wideEnough := len(cells) > slices.Max(l.positions)
	filled := slices.DeleteFunc(cells, func(cell string) bool { return cell == "" })
	return wideEnough && len(filled) > 1 && errorValue.get().MatchString(filled[0])
}

func (l *layout) readRow(cells []string) (row Row, err error) {
	if len(cells) > len(l.names) && strings.Join(cells[len(l.names):], "") != "" {
		return row, inColumn(len(l.names), words.Error("trace.many-cells", "cells", len(l.names)))
	}
	row.Floor = math.Inf(-1)
	for i, position := range l.positions {
		switch {
		case position >= len(cells):
			err = words.Error("trace.short-row")
		case position >= 0:
			err = l.columns[i].read(&row, cells[position])
		}
		if err != nil {
			return row, inCell(position, l.columns[i].name, err)
		}
	}
	return row, nil
}
