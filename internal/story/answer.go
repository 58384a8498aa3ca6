package story

import (
	"fmt"
	"slices"
	"strings"

	"fuser2/internal/run"
	"fuser2/internal/words"
)

// Answer sums up one to four runs. Those that fail come first, and their
// figures are not set against those of runs that go on.
func Answer(runs []run.Run) string {
	if len(runs) == 1 {
		return answerOne(&runs[0])
	}
	sentences := failures(runs)
	var heights, averages, lowest figures
	someJump := slices.ContainsFunc(runs, func(r run.Run) bool { return r.LastHop().Jumped() })
	for i := range runs {
		if r := &runs[i]; !Failed(*r) {
			heights.add(i, r.LastHop().Height)
			averages.add(i, r.Summary.AverageSpeed)
			lowest.add(i, r.Summary.MinSpeed)
			if someJump && !r.LastHop().Jumped() {
				heights.names[len(heights.names)-1] += " (a double duck)"
			}
		}
	}
	if heights.values != nil {
		sentences = append(sentences, fmt.Sprintf("The last hop rises %s. Speed averages %s, and is lowest at %s.",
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
		return fmt.Sprintf("The run fails at %s. That hop %s.", failure(r), flight(hop))
	}
	first, hop := &r.Hops[0], r.LastHop()
	text := fmt.Sprintf("Hop %d %s", hop.Number, flight(hop))
	if first.Jumped() && hop.Jumped() && first.Height-hop.Height > 0.1 {
		text += ", " + words.Difference(first.Height, hop.Height, 2)[1:] + " less than the first"
	}
	return fmt.Sprintf("%s. Speed averages %.2f u/s, and is lowest at %.2f.", text, r.Summary.AverageSpeed, r.Summary.MinSpeed)
}

func flight(hop *run.Hop) string {
	switch {
	case hop.Jumped():
		return fmt.Sprintf("launches at %.2f u/s with %.0f ms of stamina left and rises %s units", hop.VZ, hop.Stamina, hundredths(hop.Height))
	case hop.AirFrames == 0:
		return "is a double duck, which this server blocks"
	default:
		return fmt.Sprintf("is a double duck, which lifts the player %.0f units", hop.Height)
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
	case fatal && hop.FallDamage < 100:
		return fmt.Sprintf("hop %d, whose landing kills a player hurt by the falls before it", hop.Number)
	case fatal:
		return fmt.Sprintf("hop %d, whose landing at %.0f u/s kills the player", hop.Number, hop.FallSpeed)
	case hop.AirFrames == 0:
		return fmt.Sprintf("hop %d, which never leaves the ground", hop.Number)
	default:
		return fmt.Sprintf("hop %d, which falls short of the rise by %.2f units", hop.Number, hop.ShortBy)
	}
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
