package story

import (
	"cmp"
	"math"
	"slices"

	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// A figure is one number of the run at an index.
type figure struct {
	index     int
	value     float64
	technique string // names a hop that is no jump, where it is set against jumps
}

// each lists one measure of every study.
func each(studies []scenario.Study, unit string, measure func(*scenario.Study) float64) string {
	var figures []figure
	for i := range studies {
		figures = append(figures, figure{index: i, value: measure(&studies[i])})
	}
	return listFigures(figures, words.Unit(unit), len(studies))
}

// listFigures writes "34.33 units in A and 33.15 in B", or one figure if all runs have the same. The unit is in the language already.
func listFigures(figures []figure, unit string, runCount int) string {
	var items []string
	same, first := len(figures) == runCount, figures[0]
	itemUnit := unit
	for _, f := range figures {
		same = same && hundredths(f.value) == hundredths(first.value) && f.technique == ""
		items = append(items, f.text(itemUnit, run.Letter(f.index)))
		itemUnit = "none"
	}
	switch {
	case runCount == 1:
		return first.text(unit, "none")
	case same:
		return first.text(unit, "each")
	default:
		return words.List(items)
	}
}

func (f figure) text(unit, letter string) string {
	return words.Say("answer.figure", "value", f.value, "unit", unit, "letter", letter, "technique", cmp.Or(f.technique, "none"))
}

// nameHops writes "hop 2" or "hops 1 and 3 to 6".
func nameHops(numbers []int) string {
	return words.Say("answer.hops", "count", len(numbers), "numbers", words.Ranges(numbers))
}

func lastHeight(s *scenario.Study) float64   { return s.LastHop().Height }
func lastLaunch(s *scenario.Study) float64   { return s.LastHop().VZ }
func lastStamina(s *scenario.Study) float64  { return s.LastHop().Stamina }
func averageSpeed(s *scenario.Study) float64 { return s.Summary.AverageSpeed }
func lowestSpeed(s *scenario.Study) float64  { return s.LowestSpeed() }

// groundLoss is the speed that is lost between the first landing and the second take-off.
func groundLoss(s *scenario.Study) float64 { return s.Hops[0].LandSpeed - s.Hops[1].Prestrafe }

// percentLost is the share of the first landing's speed that stamina takes before the next hop.
func percentLost(s *scenario.Study) float64 {
	return -100 * s.Hops[0].Budget.Stamina / s.Hops[0].LandSpeed
}

// recoveryMs is when stamina first runs out after the first jump, or 0 if it does not.
func recoveryMs(s *scenario.Study) int {
	for i := range s.Frames {
		frame := &s.Frames[i]
		if i > 0 && (frame.State.Stamina == 0 || frame.Report.Jumped && frame.Report.Jump.Stamina == 0) {
			return frame.StartMs()
		}
	}
	return 0
}

func lastJump(s *scenario.Study) *run.Jump {
	jumps := s.Findings().Jumps
	return &jumps[len(jumps)-1]
}

// wholeUnits is the last jump's distance rounded down, so that it never seems to be in a higher tier.
func wholeUnits(s *scenario.Study) float64 { return math.Floor(lastJump(s).Distance) }

// hundredths counts those that a reader sees of x, so that figures are compared as they are shown.
func hundredths(x float64) float64 { return math.Round(100 * x) }

func technique(hop *run.Hop) link.Technique { return link.Technique(hop.Technique[0]) }
func ducks(hop *run.Hop) bool               { return technique(hop).Ducks() }

// hopsWhere returns the numbers of the hops that something happened in.
func hopsWhere(s *scenario.Study, happened func(*run.Hop) bool) (numbers []int) {
	for i := range s.Hops {
		if happened(&s.Hops[i]) {
			numbers = append(numbers, s.Hops[i].Number)
		}
	}
	return numbers
}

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
