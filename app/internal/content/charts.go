package content

import (
	"slices"
	"strconv"
	"strings"

	"fuser2/app/internal/graph"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// Page is one of several that a cramped embed turns through.
type Page struct{ Index, Count int }

// Label is that of the button that turns it, or "" if it is the only one.
func (p Page) Label(what string) string {
	return textIf(p.Count > 1, words.Legacy("%s %d/%d ›", what, p.Index+1, p.Count))
}

// ChartsIn returns those charts that have room together in a height, after some turns of the page. A height of 0 is unknown.
func ChartsIn(height int, chosen []graph.Quantity, turns int) ([]graph.Quantity, Page) {
	if height == 0 || chosen == nil {
		return chosen, Page{0, 1}
	}
	pages := slices.Collect(slices.Chunk(chosen, graph.TimelineRowsIn(height)))
	return pages[turns%len(pages)], Page{turns % len(pages), len(pages)}
}

// StackStyle is the inline style that gives some charts their height.
func StackStyle(charts int) string {
	least, short, tall := graph.TimelineHeights(charts)
	return "--least:" + strconv.Itoa(least) + "px;--short:" + strconv.Itoa(short) + "px;--tall:" + strconv.Itoa(tall) + "px"
}

// ChartsLabel is their text alternative. The gist is the sentence that they illustrate.
func ChartsLabel(shown []graph.Quantity, gist string) string {
	titles := make([]string, len(shown))
	for i, q := range shown {
		titles[i] = q.Title()
	}
	return "Charts against time: " + strings.Join(titles, ", ") + ". " + gist
}

// CapLimits names the limits that are drawn on the speed chart, if that is shown.
func CapLimits(shown []graph.Quantity, runs []run.Run) string {
	var limits []string
	for i := range runs {
		settings := &runs[i].Settings
		if limit := strings.TrimSuffix(words.Fixed(settings.CapLimit(), 1), ".0"); settings.Cap && !slices.Contains(limits, limit) {
			limits = append(limits, limit)
		}
	}
	return textIf(limits != nil && slices.Contains(shown, graph.Speed), "cap "+strings.Join(limits, ", "))
}
