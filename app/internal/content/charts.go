package content

import (
	"math"
	"slices"
	"strconv"

	"fuser2/app/internal/graph"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// The pictures that a link's "charts" can name besides the charts against time.
const AnswerPicture, StagePicture = "answer", "stage"

// MainCharts are those of the calculator's first screen.
var MainCharts = []graph.Quantity{graph.Stamina, graph.Speed}

// Shows reports whether an embed has a picture. The stage has taken the place of the panel "replay".
func Shows(l scenario.Link, picture string) bool {
	return slices.Contains(l.OptionList("charts"), picture) || picture == StagePicture && l.Option("panel") == "replay"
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

// ChartsLabel is the charts' text alternative. The gist is the sentence that they illustrate.
func ChartsLabel(shown []graph.Quantity, gist string) string {
	titles := make([]string, len(shown))
	for i, q := range shown {
		titles[i] = q.Title()
	}
	return words.Paragraph(words.Say("chart.against-time", "titles", words.Series(titles)), gist)
}

// CapLimits lists the limits that are drawn on the speed chart, if that is shown.
func CapLimits(shown []graph.Quantity, runs []run.Run) string {
	var limits []string
	for i := range runs {
		settings := &runs[i].Settings
		limit := words.Shortest(math.Round(settings.CapLimit()*10) / 10)
		if settings.Cap && !slices.Contains(limits, limit) {
			limits = append(limits, limit)
		}
	}
	return textIf(limits != nil && slices.Contains(shown, graph.Speed), words.Numbers(limits))
}

// CapLabel is CapLimits for the charts' key.
func CapLabel(shown []graph.Quantity, runs []run.Run) string {
	limits := CapLimits(shown, runs)
	return textIf(limits != "", words.Say("chart.cap", "limits", limits))
}

// Page is one of several, of charts or of sliders, that a cramped embed turns through.
type Page struct{ Index, Count int }

// Label is for the button that turns the page, or "" if there is only one. It takes the name of what the pages hold.
func (p Page) Label(what string) string {
	return textIf(p.Count > 1, words.Say("headline.page", "label", what, "page", p.Index+1, "pages", p.Count))
}

// slidersPerPage is how many a cramped embed shows at a time.
const slidersPerPage = 3

// SliderPage is the page of some sliders after some turns.
func SliderPage(sliders, turns int) Page {
	count := max((sliders+slidersPerPage-1)/slidersPerPage, 1)
	return Page{turns % count, count}
}

// SliderClass is what the slider at an index adds to its control's class.
func (p Page) SliderClass(index int) string {
	return textIf(index/slidersPerPage != p.Index, "off-page")
}

// Turn tells which kind of picture a cramped embed shows after some turns, as a class, and labels the button that shows the next.
// Both are empty if it has only one kind.
func Turn(l scenario.Link, turns int) (class, label string) {
	kinds := slices.DeleteFunc([]string{StagePicture, "charts", AnswerPicture}, func(kind string) bool {
		return !Shows(l, kind) && (kind != "charts" || graph.Quantities(l.OptionList("charts")...) == nil)
	})
	if len(kinds) < 2 {
		return "", ""
	}
	return "turned showing-" + kinds[turns%len(kinds)], words.Say("headline.turn", "next", kinds[(turns+1)%len(kinds)])
}
