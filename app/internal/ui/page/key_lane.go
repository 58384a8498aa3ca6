package page

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/chart"
	"fuser2/app/internal/graph"
	"fuser2/app/internal/review"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

const laneColumns = 1000

// keyLane shows, under the charts and on their time axis, when each key was down.
type keyLane struct {
	review       *review.Review
	fromMs, toMs float64
}

func (l keyLane) rows() []chart.LaneRow {
	key := func(name string, key run.Keys) chart.LaneRow {
		return chart.LaneRow{Name: name, Bars: l.bars(func(frame int) bool { return l.review.Keys(frame)&key != 0 })}
	}
	rows := []chart.LaneRow{
		key(words.Say("stage.key.jump"), run.KeyJump), key(words.Say("stage.key.duck"), run.KeyDuck),
		key("W", run.KeyForward), key("S", run.KeyBack), key("A", run.KeyLeft), key("D", run.KeyRight),
	}
	if l.review.ExactShare() == 0 {
		return rows
	}
	unexplained := l.bars(func(frame int) bool { return !l.review.KnowsFrame(frame) || l.review.Notes[frame].Unexplained })
	return append(rows, chart.LaneRow{Name: words.Say("page.lane.other"), Bars: unexplained, Alarm: true})
}

// bars joins what is under a column apart, so their number does not grow with the demo's length.
func (l keyLane) bars(holds func(frame int) bool) (bars []chart.Bar) {
	r, columnMs := &l.review.Run, (l.toMs-l.fromMs)/laneColumns
	for i, last := r.FrameAt(l.fromMs), r.FrameAt(l.toMs); i <= last; i++ {
		if !holds(i) {
			continue
		}
		from, to := max(float64(r.Frames[i].StartMs()), l.fromMs), min(float64(r.Frames[i].EndMs), l.toMs)
		if bars == nil || from > bars[len(bars)-1].To+columnMs {
			bars = append(bars, chart.Bar{From: from})
		}
		bar := &bars[len(bars)-1]
		bar.To = max(to, bar.From+columnMs)
	}
	return bars
}

func (l keyLane) Render() app.UI {
	var cells []app.UI
	for _, row := range l.rows() {
		class := "key-down"
		if row.Alarm {
			class = "unexplained"
		}
		const svg = `<svg class="%s" viewBox="0 0 %d 1" preserveAspectRatio="none"><path d="%s"/></svg>`
		cells = append(cells, app.Span().Text(row.Name), app.Raw(fmt.Sprintf(svg, class, laneColumns, l.path(row.Bars))))
	}
	margins := graph.TimelineMargins
	return app.Div().Class("lane").Role("img").Aria("label", words.Say("page.lane")).
		Style("grid-template-columns", fmt.Sprintf("%dpx minmax(0, 1fr)", margins.Left)).
		Style("margin-right", fmt.Sprint(margins.Right, "px")).Body(cells...)
}

func (l keyLane) path(bars []chart.Bar) string {
	var path strings.Builder
	column := func(ms float64) float64 { return laneColumns * (ms - l.fromMs) / (l.toMs - l.fromMs) }
	for _, bar := range bars {
		fmt.Fprintf(&path, "M%.1f 0H%.1fV1H%.1[1]fZ", column(bar.From), column(bar.To))
	}
	return path.String()
}
