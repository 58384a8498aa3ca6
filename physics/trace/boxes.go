package trace

import (
	"errors"
	"fmt"
	"strings"

	"fuser2/physics"
)

const maxBoxes = 1000

// boxes collects the "# box:" lines.
type boxes struct {
	all   []physics.Box
	lines []int
}

func corners(b *physics.Box) []*float32 {
	return []*float32{&b.Min.X, &b.Min.Y, &b.Min.Z, &b.Max.X, &b.Max.Y, &b.Max.Z}
}

func (b *boxes) read(line int, text string) error {
	if len(b.all) == maxBoxes {
		return errors.New("the trace has more than the limit of 1,000 boxes")
	}
	var box physics.Box
	numbers, words := corners(&box), boxWords(text)
	if len(words) != len(numbers) {
		return fmt.Errorf("a box needs 6 numbers, not %d: x, y and z of its least corner, then of its greatest", len(words))
	}
	for i, word := range words {
		if err := readFloat32(numbers[i], word); err != nil {
			return fmt.Errorf("the box's number %d: %w", i+1, err)
		}
	}
	for i, axis := range "xyz" {
		if least, greatest := *numbers[i], *numbers[i+3]; least >= greatest {
			return fmt.Errorf("the box is inside out or flat: its least %c (%g) must be under its greatest (%g)", axis, least, greatest)
		}
	}
	b.all, b.lines = append(b.all, box), append(b.lines, line)
	return nil
}

// boxWords splits a box's line into its numbers. A comma is a decimal one, unless that leaves too few numbers.
func boxWords(text string) []string {
	const between = " \t\u00a0;|\""
	words := strings.FieldsFunc(strings.ReplaceAll(text, ", ", " "), func(r rune) bool { return strings.ContainsRune(between, r) })
	if len(words) >= 6 {
		return words
	}
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(between+",", r) })
}

func (b *boxes) checkStart(start *physics.State) error {
	for i, box := range b.all {
		if box.Holds(start) {
			return fmt.Errorf("line %d, the player starts inside this box: the body is 32 wide and 72 high, or 36 with ducked=1, "+
				"and the start gives its centre", b.lines[i])
		}
	}
	return nil
}
