package link

import (
	"math"
	"strconv"
	"strings"
)

// The limits of a course, in blocks and units.
const (
	MaxBlocks = 100
	MaxSpan   = 2000 // of a gap or a length
	MaxRise   = 1000 // up or down
)

// NoCourse is how a link spells no course.
const NoCourse = None

// Block is in units: the gap before it, its length, and its rise over the one before.
type Block struct{ Gap, Length, Rise float64 }

// Nearest returns the closest block within the limits, to a hundredth of a unit.
func (b Block) Nearest() Block {
	within := func(x, least, most float64) float64 { return math.Round(min(max(x, least), most)*100)/100 + 0 }
	return Block{within(b.Gap, 0, MaxSpan), within(b.Length, 1, MaxSpan), within(b.Rise, -MaxRise, MaxRise)}
}

// Course is a row of blocks, after the starting one.
type Course []Block

// ParseCourse reads text such as "g200l32g170l64r-20". NoCourse and "" are no blocks. Unless
// bad is 0, it is the number of the first block that is misspelled or past a limit.
func ParseCourse(text string) (row Course, bad int) {
	for text != "" && (text != NoCourse || row != nil) {
		ok := len(row) < MaxBlocks
		number := func(mark string) float64 {
			after, marked := strings.CutPrefix(text, mark)
			text = strings.TrimLeft(after, "-.0123456789")
			x, err := strconv.ParseFloat(after[:len(after)-len(text)], 64)
			ok = ok && marked && err == nil
			return x + 0
		}
		block := Block{Gap: number("g"), Length: number("l")}
		if strings.HasPrefix(text, "r") {
			block.Rise = number("r")
		}
		row = append(row, block)
		if !ok || block != block.Nearest() {
			return nil, len(row)
		}
	}
	return row, 0
}

// String is the reverse of ParseCourse.
func (c Course) String() string {
	var text []byte
	for _, b := range c {
		text = strconv.AppendFloat(append(text, 'g'), b.Gap, 'f', -1, 64)
		text = strconv.AppendFloat(append(text, 'l'), b.Length, 'f', -1, 64)
		if b.Rise != 0 {
			text = strconv.AppendFloat(append(text, 'r'), b.Rise, 'f', -1, 64)
		}
	}
	if text == nil {
		return NoCourse
	}
	return string(text)
}

// Heights returns the lowest and the highest top, with the starting block's at 0.
func (c Course) Heights() (lowest, highest float64) {
	top := 0.0
	for _, b := range c {
		top += b.Rise
		lowest, highest = min(lowest, top), max(highest, top)
	}
	return lowest, highest
}
