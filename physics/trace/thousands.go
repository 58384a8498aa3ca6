package trace

import (
	"fmt"
	"math"
	"strings"

	"fuser2/physics"
)

const decimalMarks = ".,"

// grouped matches a number such as "-2,024", which is either −2.024 or −2024.
var grouped = pattern{expression: `^[-−+]?[1-9]\d{0,2}[.,]\d{3}$`}

// thousands finds numbers that a spreadsheet has written with a thousands
// separator. One cell cannot tell, so it weighs the rest of the file.
type thousands struct {
	decimal    [len(decimalMarks)]bool  // whether some cell has the mark as a decimal one beyond doubt
	doubtful   [len(decimalMarks)]error // for the first used cell in which the mark may separate thousands
	firstFloor error                    // the same for the floor of the first row
}

// note records how the cells of a row, which was read without error, use the marks.
func (t *thousands) note(line int, l *layout, cells []string, isFirst bool) {
	for position, cell := range cells {
		at := strings.LastIndexAny(cell, decimalMarks)
		if at < 0 {
			continue
		}
		mark := strings.IndexByte(decimalMarks, cell[at])
		if len(cell)-at != len(",024") || !grouped.get().MatchString(cell) {
			if !t.decimal[mark] {
				_, err := readNumber(cell, anySize)
				t.decimal[mark] = err == nil
			}
		} else if l.reads(position) && (isFirst || t.doubtful[mark] == nil) {
			doubt := fmt.Errorf("line %d, column %d (%s): %q seems to have a thousands separator: "+
				"write it as %s, or save the file without digit grouping", line, position+1, l.names[position], cell, cell[:at]+cell[at+1:])
			if t.doubtful[mark] == nil {
				t.doubtful[mark] = doubt
			}
			if isFirst && l.names[position] == "floor" {
				t.firstFloor = doubt
			}
		}
	}
}

// check refuses a first floor that is under the start's feet only if read as
// thousands, and a doubtful cell in a file whose decimals all have the other mark.
func (t *thousands) check(trace *Trace) error {
	standsOn := func(floor float64) bool { return math.Abs(trace.Start.Feet()-floor) < physics.GroundReach }
	if floor := trace.Rows[0].Floor; t.firstFloor != nil && standsOn(floor*1000) {
		return t.firstFloor
	}
	for mark, doubt := range t.doubtful {
		if doubt != nil && !t.decimal[mark] && t.decimal[1-mark] {
			return doubt
		}
	}
	return nil
}
