// Package story puts runs into sentences: the answer above the charts, the
// surprises, the presets and the lessons. Every figure comes from a run.
package story

import (
	"slices"

	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// Answer sums up one to four runs. Those that fail come first, and their
// figures are not set against those of runs that go on. They come last if the edited run gets over its course.
func Answer(runs []run.Run, edited int) string {
	failed, rest := answerParts(runs)
	if Finishes(&runs[edited]) {
		return words.Paragraph(rest, failed)
	}
	return words.Paragraph(failed, rest)
}

// Finishes reports whether a run gets to the last block of a course.
func Finishes(r *run.Run) bool { return !Failed(*r) && r.LastHop().Block > 0 }

// Outcome tells in a sentence how a run on a course ends. It is empty if the run stops on the way.
func Outcome(r *run.Run) string {
	switch f := failureOf(r); {
	case f.hop != nil:
		return f.sentence(theRun)
	case Finishes(r):
		return words.Say("answer.last-block", "block", r.LastHop().Block)
	default:
		return ""
	}
}

func answerParts(runs []run.Run) (failed, rest string) {
	if len(runs) == 1 {
		return "", answerOne(&runs[0])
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
		rest = words.Paragraph(words.Say("answer.in", "letter", run.Letter(survivors[0])), answerOne(&runs[survivors[0]]))
	} else if len(survivors) > 1 {
		rest = compare(runs, survivors)
	}
	return words.Paragraph(sentences...), rest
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
		lowest = append(lowest, figure{index: i, value: runs[i].LowestSpeed()})
		if hop.Block > 0 {
			onBlocks = append(onBlocks, run.Letter(i))
		}
	}
	reached, speedUnit := "", words.Unit("u/s")
	if onBlocks != nil {
		reached = words.Say("answer.last-block-in", "letters", words.List(onBlocks))
	}
	rises := words.Say("answer.compared.heights", "heights", listFigures(heights, words.Unit("units"), len(runs)))
	if differInDips(runs) {
		rises = ""
	}
	return words.Paragraph(reached, rises, words.Say("answer.compared.speeds",
		"averages", listFigures(averages, speedUnit, len(runs)), "lowest", listFigures(lowest, speedUnit, len(runs))))
}

// differInDips is true of runs that all go on and end with the same hop, but slow down by different amounts.
func differInDips(runs []run.Run) bool {
	first := &runs[0]
	otherHop := func(r run.Run) bool {
		return Failed(r) || r.LastHop().Technique != first.LastHop().Technique ||
			hundredths(r.LastHop().Height) != hundredths(first.LastHop().Height)
	}
	otherDip := func(r run.Run) bool { return hundredths(r.LowestSpeed()) != hundredths(first.LowestSpeed()) }
	return !slices.ContainsFunc(runs, otherHop) && slices.ContainsFunc(runs, otherDip)
}

func answerOne(r *run.Run) string {
	if f := failureOf(r); f.hop != nil {
		return words.Paragraph(Outcome(r), tellHop(r, f.hop, true))
	}
	hop, first := r.LastHop(), ""
	if isLower(hop, &r.Hops[0]) {
		first = words.Say("answer.first", "height", r.Hops[0].Height)
	}
	return words.Paragraph(Outcome(r), tellHop(r, hop, false), first,
		words.Say("answer.speed", "average", r.Summary.AverageSpeed, "lowest", r.LowestSpeed()))
}

// isLower is true of a jump that rises less than another, by enough to mention.
func isLower(hop, other *run.Hop) bool {
	return hop.Jumped() && other.Jumped() && other.Height-hop.Height > 0.1
}

// tellHop follows a sentence that has named the hop if it failed.
func tellHop(r *run.Run, hop *run.Hop, failed bool) string {
	flight := "lift"
	switch {
	case hop.Jumped():
		flight = "jump"
	case hop.AirFrames == 0:
		flight = "none"
	case technique(hop) == link.WalkOff:
		flight = "fall"
	}
	return words.Say("answer.hop", "failed", failed, "hop", hop.Number, "flight", flight, "technique", technique(hop).String(),
		"launch", hop.VZ, "tires", tires(r, hop), "stamina", hop.Stamina, "height", hop.Height, "ms", hop.AirMs)
}

// tires reports whether a hop's stamina is worth telling. A player may start with some where jumps set none.
func tires(r *run.Run, hop *run.Hop) bool { return r.Settings.HasStamina() || hop.Stamina > 0 }

// Failed reports whether a run falls short or kills the player.
func Failed(r run.Run) bool {
	hop, _ := r.Failure()
	return hop != nil
}

// A failure is the hop that ends a run, as run.Run.Failure gives it.
type failure struct {
	hop   *run.Hop
	fatal bool
}

func failureOf(r *run.Run) failure {
	hop, fatal := r.Failure()
	return failure{hop, fatal}
}

// cause is a run.Miss, or another choice of the entry failure.at.
func (f failure) cause() string {
	switch hop := f.hop; {
	case hop.Miss == run.RanOff && hop.AirFrames == 0 && technique(hop) == link.DoubleDuck:
		return "late_duck"
	case hop.Miss != "":
		return hop.Miss
	case f.fatal && hop.FallDamage < run.FullHealth:
		return "hurt"
	case f.fatal:
		return "fatal"
	case grounded(hop):
		return "grounded"
	default:
		return "rise"
	}
}

// grounded tells, of a hop that fell short over a floor, that no lack of height was the cause.
func grounded(hop *run.Hop) bool { return hop.AirFrames == 0 || hop.AirFrames == 1 && hop.ShortBy == 0 }

// A subject is what the sentence about a failure starts with.
type subject string

const (
	theRun       subject = "run"
	theTry       subject = "try"
	theHop       subject = "hop" // only for a miss on a course
	letteredRuns subject = "letters"
)

func (f failure) sentence(about subject, letters ...string) string {
	return words.Say("failure.at", "subject", string(about), "letters", words.List(letters), "count", len(letters),
		"hop", f.hop.Number, "cause", f.cause(), "block", f.hop.Block, "by", run.ShownShortfall(f.hop.ShortBy), "speed", f.hop.FallSpeed)
}
