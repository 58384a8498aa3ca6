package story

import (
	"slices"

	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Timings tell of each study how long its speed takes to come back, and when its standups may let go of duck.
func Timings(studies []scenario.Study) []string {
	return lettered(studies, func(s *scenario.Study) []string {
		found := s.Findings()
		return nonEmpty(tellComeback(found.Comeback), tellWindows(shareWindows(found.Windows)))
	})
}

func tellComeback(back run.Comeback) string {
	switch {
	case back.Speed == 0:
		return ""
	case back.Ms < 0:
		return words.Say("timing.not-back", "speed", back.Speed)
	case back.Ms == 0:
		return words.Say("timing.no-dip", "speed", back.Speed)
	default:
		return words.Say("timing.back", "speed", back.Speed, "ms", back.Ms, "lowest", back.Lowest)
	}
}

// A sharedWindow is a time to let go of duck, and the hops that have it.
type sharedWindow struct {
	fromMs, toMs int
	hops         []int
}

func shareWindows(windows []run.ReleaseWindow) (shared []sharedWindow) {
	for _, w := range windows {
		i := slices.IndexFunc(shared, func(s sharedWindow) bool { return s.fromMs == w.FromMs && s.toMs == w.ToMs })
		if i < 0 {
			shared = append(shared, sharedWindow{w.FromMs, w.ToMs, []int{w.Hop}})
		} else {
			shared[i].hops = append(shared[i].hops, w.Hop)
		}
	}
	return shared
}

// tellWindows names only the first few windows, and counts a window's hops if their list is long.
func tellWindows(windows []sharedWindow) string {
	const mostWindows, longestList = 4, 25
	if windows == nil {
		return ""
	}
	var items []string
	for _, w := range windows[:min(len(windows), mostWindows)] {
		hops := nameHops(w.hops)
		if len(words.Ranges(w.hops)) > longestList {
			hops = words.Say("timing.many-hops", "hop", w.hops[0], "more", len(w.hops)-1)
		}
		items = append(items, words.Say("timing.window", "from", w.fromMs, "to", w.toMs, "hops", hops))
	}
	return words.Say("timing.release", "windows", words.List(items), "more", len(windows) > mostWindows)
}
