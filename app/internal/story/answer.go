package story

import (
	"slices"
	"strconv"
	"strings"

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
	sentences := failures(runs)
	var heights, averages, lowest figures
	var onBlocks []string
	someJump := slices.ContainsFunc(runs, func(r run.Run) bool { return r.LastHop().Jumped() })
	for i := range runs {
		if r := &runs[i]; !Failed(*r) {
			heights.add(i, r.LastHop().Height)
			averages.add(i, r.Summary.AverageSpeed)
			lowest.add(i, r.Summary.MinSpeed)
			if r.LastHop().Block > 0 {
				onBlocks = append(onBlocks, run.Letter(i))
			}
			if someJump && !r.LastHop().Jumped() {
				heights.names[len(heights.names)-1] += " (a " + technique(r.LastHop()).String() + ")"
			}
		}
	}
	if len(heights.values) == 1 {
		survivor := slices.IndexFunc(runs, func(r run.Run) bool { return !Failed(r) })
		sentences = append(sentences, "In "+run.Letter(survivor)+": "+answerOne(&runs[survivor]))
	} else if heights.values != nil {
		if onBlocks != nil {
			sentences = append(sentences, "The last block is reached in "+words.List(onBlocks)+".")
		}
		sentences = append(sentences, words.Legacy("The last hop rises %s. Speed averages %s, and is lowest at %s.",
			heights.text("units", len(runs)), averages.text("u/s", len(runs)), lowest.text("u/s", len(runs))))
	}
	return strings.Join(sentences, " ")
}

// Failed reports whether a run falls short or kills the player.
func Failed(r run.Run) bool {
	hop, _ := r.Failure()
	return hop != nil
}

func answerOne(r *run.Run) string {
	if hop, _ := r.Failure(); hop != nil {
		return words.Legacy("The run fails at %s. That hop %s.", failure(r), flight(hop))
	}
	first, hop := &r.Hops[0], r.LastHop()
	text := words.Legacy("Hop %d %s", hop.Number, flight(hop))
	if hop.Block > 0 {
		text = words.Legacy("The run gets to the last block, number %d. ", hop.Block) + text
	}
	if first.Jumped() && hop.Jumped() && first.Height-hop.Height > 0.1 {
		text += ", " + words.Difference(first.Height, hop.Height, 2)[1:] + " less than the first"
	}
	return words.Legacy("%s. Speed averages %.2f u/s, and is lowest at %.2f.", text, r.Summary.AverageSpeed, r.Summary.MinSpeed)
}

func flight(hop *run.Hop) string {
	switch {
	case hop.Jumped():
		return words.Legacy("launches at %.2f u/s with %.0f ms of stamina left and rises %s units", hop.VZ, hop.Stamina, hundredths(hop.Height))
	case hop.AirFrames == 0:
		return "is a " + technique(hop).String() + ", but never leaves the ground"
	case technique(hop) == link.WalkOff:
		return words.Legacy("walks off an edge, and falls for %d ms", hop.AirMs)
	default:
		return words.Legacy("is a double duck, which lifts the player %.0f units", hop.Height)
	}
}

// failures has a sentence for each way in which some of the runs fail.
func failures(runs []run.Run) []string {
	return grouped(len(runs), func(i int) []string {
		if !Failed(runs[i]) {
			return nil
		}
		return []string{failure(&runs[i])}
	}, func(letters []string, how string) string {
		if len(letters) > 1 {
			return words.List(letters) + " fail at " + how + "."
		}
		return letters[0] + " fails at " + how + "."
	})
}

// failure says where and how a run fails: "hop 2, which falls short by 4.98 units".
func failure(r *run.Run) string {
	switch hop, fatal := r.Failure(); {
	case hop.Miss != "":
		return words.Legacy("hop %d, which %s", hop.Number, miss(hop))
	case fatal && hop.FallDamage < 100:
		return words.Legacy("hop %d, whose landing kills a player hurt by the falls before it", hop.Number)
	case fatal:
		return words.Legacy("hop %d, whose landing at %.0f u/s kills the player", hop.Number, hop.FallSpeed)
	case grounded(hop):
		return words.Legacy("hop %d, which never leaves the ground", hop.Number)
	default:
		return words.Legacy("hop %d, which falls short of the rise by %.2f units", hop.Number, hop.ShortBy)
	}
}

// grounded tells, of a hop that fell short over a floor, that no lack of height was the cause.
func grounded(hop *run.Hop) bool { return hop.AirFrames == 0 || hop.AirFrames == 1 && hop.ShortBy == 0 }

// miss says how a hop fails on a course.
func miss(hop *run.Hop) string {
	block := blockName(hop.Block)
	switch by := hundredths(hop.ShortBy) + " units"; hop.Miss {
	case run.Long:
		return "overshoots " + block + " by " + by
	case run.Low:
		return "is " + by + " too low for " + block
	case run.Wall:
		return "hits the side of " + block
	case run.Aside:
		return "drifts off the side of " + block
	case run.RanOff:
		if hop.AirFrames == 0 && technique(hop) == link.DoubleDuck {
			return "runs off " + block + " before its double duck can lift the player"
		}
		return "runs off " + block + " before the next"
	case run.Unfinished:
		return "is the last that a run can have, and ends " + by + " before " + block
	default:
		return "falls " + by + " short of " + block
	}
}

func blockName(number int) string {
	if number == 0 {
		return "the starting block"
	}
	return "block " + strconv.Itoa(number)
}

// grouped says each text once, with the letters of all the runs that it is true of.
func grouped(count int, textsOf func(index int) []string, say func(letters []string, text string) string) (texts []string) {
	letters := map[string][]string{}
	for i := range count {
		for _, text := range textsOf(i) {
			if letters[text] == nil {
				texts = append(texts, text)
			}
			letters[text] = append(letters[text], run.Letter(i))
		}
	}
	for i, text := range texts {
		texts[i] = say(letters[text], text)
	}
	return texts
}
