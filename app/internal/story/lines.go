package story

import (
	"slices"

	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// A sharedLine is a text, and the runs that it is true of.
type sharedLine struct {
	text    string
	first   int // the index of the first such run
	letters []string
}

// share notes that a text is true of the run at an index.
func share(lines []sharedLine, index int, text string) []sharedLine {
	for i := range lines {
		if lines[i].text == text {
			lines[i].letters = append(lines[i].letters, run.Letter(index))
			return lines
		}
	}
	return append(lines, sharedLine{text, index, []string{run.Letter(index)}})
}

// lettered says each line once, after the letters of its studies if there are several.
func lettered(studies []scenario.Study, linesOf func(*scenario.Study) []string) (texts []string) {
	var lines []sharedLine
	for i := range studies {
		for _, text := range linesOf(&studies[i]) {
			lines = share(lines, i, text)
		}
	}
	for _, line := range lines {
		if len(studies) > 1 {
			line.text = words.Paragraph(words.Say("answer.of", "letters", words.List(line.letters)), line.text)
		}
		texts = append(texts, line.text)
	}
	return texts
}

func nonEmpty(lines ...string) []string {
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}
