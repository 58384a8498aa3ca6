package trace

import (
	"bytes"
	"encoding/binary"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf16"

	"fuser2/physics"
	"fuser2/physics/link"
	"fuser2/physics/words"
)

// decode turns UTF-8 or UTF-16, with any line ends, into UTF-8 with "\n".
func decode(data []byte) (string, error) {
	var order binary.ByteOrder
	switch {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("\x1f\x8b")):
		return "", words.Error("trace.not-text")
	case bytes.HasPrefix(data, []byte("\xff\xfe")), len(data) > 1 && data[1] == 0:
		order = binary.LittleEndian
	case bytes.HasPrefix(data, []byte("\xfe\xff")), len(data) > 1 && data[0] == 0:
		order = binary.BigEndian
	}
	text := string(data)
	if order != nil {
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		text = string(utf16.Decode(units))
	}
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "").Replace(text), nil
}

// pattern is compiled on first use, so a program that only writes traces links no regexp.
type pattern struct {
	expression string
	once       sync.Once
	compiled   *regexp.Regexp
}

func (p *pattern) get() *regexp.Regexp {
	p.once.Do(func() { p.compiled = regexp.MustCompile(p.expression) })
	return p.compiled
}

// span is the range of a number. Those of a trace are far wider than a link's,
// and only keep the arithmetic finite.
type span struct{ low, high float64 }

var (
	anySize     = span{-1e6, 1e6}
	notNegative = span{0, 1e6}
)

// readNumber takes a decimal point or a decimal comma.
func readNumber(text string, allowed span) (float64, error) {
	plain := strings.Replace(strings.Replace(text, ",", ".", 1), "−", "-", 1)
	x, err := strconv.ParseFloat(plain, 64)
	if err != nil || !(allowed.low <= x && x <= allowed.high) || strings.ContainsAny(plain, "xX_") {
		return 0, words.Error("trace.not-number", "text", link.Quote(text), "least", allowed.low, "most", allowed.high)
	}
	return x, nil
}

func readFlag(text string) (bool, error) {
	switch x, err := readNumber(text, span{0, 1}); {
	case strings.EqualFold(text, "true"), x == 1:
		return true, nil
	case strings.EqualFold(text, "false"), err == nil && x == 0:
		return false, nil
	}
	return false, words.Error("trace.not-flag", "text", link.Quote(text))
}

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
		} else if slices.Contains(l.positions, position) && (isFirst || t.doubtful[mark] == nil) {
			doubt := words.Error("trace.thousands", "text", link.Quote(cell), "plain", cell[:at]+cell[at+1:])
			doubt = inLine(line, inCell(position, l.names[position], doubt))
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
func (t *thousands) check(read *Trace) error {
	standsOn := func(floor float64) bool { return math.Abs(read.Start.Feet()-floor) < physics.GroundReach }
	if floor := read.Rows[0].Floor; t.firstFloor != nil && standsOn(floor*1000) {
		return t.firstFloor
	}
	for mark, doubt := range t.doubtful {
		if doubt != nil && !t.decimal[mark] && t.decimal[1-mark] {
			return doubt
		}
	}
	return nil
}
