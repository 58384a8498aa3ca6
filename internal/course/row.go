// Package course is a row of blocks: how a link spells it, and the boxes that it is built of.
package course

import (
	"math"
	"strconv"
	"strings"
)

// The limits of a row, in blocks and units.
const (
	MaxBlocks = 100
	MaxSpan   = 2000 // of a gap or a length
	MaxRise   = 1000 // up or down
)

// None is how a link spells no course.
const None = "none"

// Block is in units: the gap before it, its length, and its rise over the one before.
type Block struct{ Gap, Length, Rise float64 }

// Nearest returns the closest block within the limits, to a hundredth of a unit.
func (b Block) Nearest() Block {
	within := func(x, least, most float64) float64 { return math.Round(min(max(x, least), most)*100)/100 + 0 }
	return Block{within(b.Gap, 0, MaxSpan), within(b.Length, 1, MaxSpan), within(b.Rise, -MaxRise, MaxRise)}
}

// Row is the blocks after the starting one.
type Row []Block

// Parse reads text such as "g200l32g170l64r-20". None and "" are no blocks. Unless
// bad is 0, it is the number of the first block that is misspelled or past a limit.
func Parse(text string) (row Row, bad int) {
	for text != "" && (text != None || row != nil) {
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
		if row = append(row, block); !ok || block != block.Nearest() {
			return nil, len(row)
		}
	}
	return row, 0
}

// String is the reverse of Parse.
func (r Row) String() string {
	var text []byte
	for _, b := range r {
		text = strconv.AppendFloat(append(text, 'g'), b.Gap, 'f', -1, 64)
		text = strconv.AppendFloat(append(text, 'l'), b.Length, 'f', -1, 64)
		if b.Rise != 0 {
			text = strconv.AppendFloat(append(text, 'r'), b.Rise, 'f', -1, 64)
		}
	}
	if text == nil {
		return None
	}
	return string(text)
}
