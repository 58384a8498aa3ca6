package story

import (
	"slices"

	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// Answer sums up one to four runs. Those that fail come first, and their
// figures are not set against those of runs that go on.
func Answer(runs []run.Run) string {
	if len(runs) == 1 {
		return answerOne(&runs[0])
	}
	var failures []sharedLine
	var survivors []int
	for i := range runs {
		if f := failureOf(&runs[i]); f.hop != nil {
			failures = share(failures, i, f.sentence(theRun))
		} else {
			survivors = append(survivors, i)
		}
	}
	var sentences []string
	for _, shared := range failures {
		sentences = append(sentences, failureOf(&runs[shared.first]).sentence(letteredRuns, shared.letters...))
	}
	if len(survivors) == 1 {
		sentences = append(sentences, words.Say("answer.in", "letter", run.Letter(survivors[0])), answerOne(&runs[survivors[0]]))
	} else if len(survivors) > 1 {
		sentences = append(sentences, compare(runs, survivors))
	}
	return words.Paragraph(sentences...)
}

// compare sets the runs at some indexes side by side.
func compare(runs []run.Run, indexes []int) string {
	var heights, averages, lowest []figure
	var onBlocks []string
	someJump := slices.ContainsFunc(runs, func(r run.Run) bool { return r.LastHop().Jumped() })
	for _, i := range indexes {
		hop, summary := runs[i].LastHop(), &runs[i].Summary
		height := figure{index: i, value: hop.Height}
		if someJump && !hop.Jumped() {
			height.technique = technique(hop).String()
		}
		heights = append(heights, height)
		averages = append(averages, figure{index: i, value: summary.AverageSpeed})
		lowest = append(lowest, figure{index: i, value: summary.MinSpeed})
		if hop.Block > 0 {
			onBlocks = append(onBlocks, run.Letter(i))
		}
	}
	reached, speedUnit := "", words.Unit("u/s")
	if onBlocks != nil {
		reached = words.Say("answer.last-block-in", "letters", words.List(onBlocks))
	}
	return words.Paragraph(reached, words.Say("answer.compared", "heights", listFigures(heights, words.Unit("units"), len(runs)),
		"averages", listFigures(averages, speedUnit, len(runs)), "lowest", listFigures(lowest, speedUnit, len(runs))))
}

func answerOne(r *run.Run) string {
	if f := failureOf(r); f.hop != nil {
		return words.Paragraph(f.sentence(theRun), flight{hop: f.hop, failed: true}.sentence())
	}
	hop, reached := r.LastHop(), ""
	if hop.Block > 0 {
		reached = words.Say("answer.last-block", "block", hop.Block)
	}
	return words.Paragraph(reached, flight{hop: hop, loss: heightLost(&r.Hops[0], hop)}.sentence(),
		words.Say("answer.speed", "average", r.Summary.AverageSpeed, "lowest", r.Summary.MinSpeed))
}

// heightLost subtracts two jumps' heights as they are shown, so that a reader's own sum agrees. A loss too small to mention is 0.
func heightLost(first, last *run.Hop) float64 {
	if first.Jumped() && last.Jumped() && first.Height-last.Height > 0.1 {
		return (hundredths(first.Height) - hundredths(last.Height)) / 100
	}
	return 0
}

// A flight is the hop that an answer describes.
type flight struct {
	hop    *run.Hop
	failed bool    // the sentence before has named the hop already
	loss   float64 // units of height, against the first jump
}

func (f flight) kind() string {
	switch {
	case f.hop.Jumped():
		return "jump"
	case f.hop.AirFrames == 0:
		return "none"
	case technique(f.hop) == link.WalkOff:
		return "fall"
	default:
		return "lift"
	}
}

func (f flight) sentence() string {
	hop := f.hop
	return words.Say("answer.hop", "failed", f.failed, "hop", hop.Number, "flight", f.kind(), "technique", technique(hop).String(),
		"launch", hop.VZ, "stamina", hop.Stamina, "height", hop.Height, "loss", f.loss, "ms", hop.AirMs)
}
