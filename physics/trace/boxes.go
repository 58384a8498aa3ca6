package trace

import (
	"strings"

	"fuser2/physics"
	"fuser2/physics/words"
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
		return words.Error("trace.many-boxes", "most", maxBoxes)
	}
	var box physics.Box
	numbers, texts := corners(&box), boxWords(text)
	if len(texts) != len(numbers) {
		return words.Error("trace.box-numbers", "count", len(texts))
	}
	for i, word := range texts {
		if err := readFloat32(numbers[i], word); err != nil {
			return inBox(i, err)
		}
	}
	for i, axis := range "xyz" {
		if least, greatest := *numbers[i], *numbers[i+3]; least >= greatest {
			return words.Error("trace.flat-box", "axis", string(axis), "least", least, "greatest", greatest)
		}
	}
	b.all, b.lines = append(b.all, box), append(b.lines, line)
	return nil
}

// boxWords splits a box's line into its numbers. A comma is a decimal one, unless that leaves too few numbers.
func boxWords(text string) []string {
	const between = " \t\u00a0;|\""
	texts := strings.FieldsFunc(strings.ReplaceAll(text, ", ", " "), func(r rune) bool { return strings.ContainsRune(between, r) })
	if len(texts) >= 6 {
		return texts
	}
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(between+",", r) })
}

func (b *boxes) checkStart(start *physics.State) error {
	for i, box := range b.all {
		if box.Holds(start) {
			return inLine(b.lines[i], words.Error("trace.start-in-box", "width", float64(physics.BodyWidth),
				"standing", float64(physics.StandingHeight), "ducked", float64(physics.DuckedHeight), "key", "ducked=1"))
		}
	}
	return nil
}
