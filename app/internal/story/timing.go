package story

import (
	"slices"

	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Timings tell of each case how long its speed takes to come back, and when its standups may let go of duck.
func Timings(cases []scenario.Study) []string {
	return lettered(len(cases), func(i int) []string {
		return slices.DeleteFunc([]string{comeback(&cases[i]), releaseWindows(cases[i].Findings().Windows)}, func(line string) bool { return line == "" })
	})
}

func comeback(c *scenario.Study) string {
	const holding = "Holding forward after the last landing, speed "
	switch back := c.Findings().Comeback; {
	case back.Speed == 0:
		return ""
	case back.Ms < 0:
		return words.Legacy(holding+"does not get back to %.6g u/s.", back.Speed)
	case back.Ms == 0:
		return words.Legacy(holding+"never falls under %.6g u/s.", back.Speed)
	default:
		return words.Legacy(holding+"is back at %.6g u/s in %s ms. It is lowest at %.2f.", back.Speed, thousands(back.Ms), back.Lowest)
	}
}

// releaseWindows names the first few that differ.
func releaseWindows(windows []run.ReleaseWindow) string {
	const most = 4
	var spans [][2]int
	hops := map[[2]int][]int{}
	for _, w := range windows {
		span := [2]int{w.FromMs, w.ToMs}
		if hops[span] = append(hops[span], w.Hop); len(hops[span]) == 1 {
			spans = append(spans, span)
		}
	}
	var parts []string
	for _, span := range spans[:min(len(spans), most)] {
		which := words.Numbered("hop", hops[span])
		if len(which) > 30 {
			which = words.Legacy("hop %d and %d more", hops[span][0], len(hops[span])-1)
		}
		parts = append(parts, words.Legacy("from %d to %d ms in %s", span[0], span[1], which))
	}
	if parts == nil {
		return ""
	}
	text := "Counted from take-off, duck may be let go " + words.List(parts) + ". By then there is no room to stand up before landing."
	if len(spans) > most {
		text += " Later hops differ again."
	}
	return text
}
