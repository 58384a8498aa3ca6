package page

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/graph"
	"fuser2/app/internal/review"
	"fuser2/app/internal/sketch"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

const laneColumns = 1000

// keyLane shows, under the charts and on their time axis, when each key was down.
type keyLane struct {
	review       *review.Review
	fromMs, toMs float64
}

func (l keyLane) rows() sketch.Lane {
	key := func(name string, key run.Keys) sketch.LaneRow {
		return sketch.LaneRow{Name: name, Bars: l.bars(func(frame int) bool { return l.review.Keys(frame)&key != 0 })}
	}
	rows := sketch.Lane{
		key(words.Say("stage.key.jump"), run.KeyJump), key(words.Say("stage.key.duck"), run.KeyDuck),
		key("W", run.KeyForward), key("S", run.KeyBack), key("A", run.KeyLeft), key("D", run.KeyRight),
	}
	if l.review.ExactShare() == 0 {
		return rows
	}
	unexplained := l.bars(func(frame int) bool { return !l.review.KnowsFrame(frame) || l.review.Notes[frame].Unexplained })
	return append(rows, sketch.LaneRow{Name: words.Say("page.lane.other"), Bars: unexplained, Alarm: true})
}

// bars joins what is under a column apart, so their number does not grow with the demo's length.
func (l keyLane) bars(holds func(frame int) bool) (bars []sketch.Stretch) {
	const column = 1.0 / laneColumns
	r := &l.review.Run
	share := func(ms int) float64 { return min(max((float64(ms)-l.fromMs)/(l.toMs-l.fromMs), 0), 1) }
	for i, last := r.FrameAt(l.fromMs), r.FrameAt(l.toMs); i <= last; i++ {
		if !holds(i) {
			continue
		}
		from, to := share(r.Frames[i].StartMs()), share(int(r.Frames[i].EndMs))
		if bars == nil || from > bars[len(bars)-1].To+column {
			bars = append(bars, sketch.Stretch{From: from})
		}
		bar := &bars[len(bars)-1]
		bar.To = max(to, bar.From+column)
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
		cells = append(cells, app.Span().Text(row.Name), app.Raw(fmt.Sprintf(svg, class, laneColumns, lanePath(row.Bars))))
	}
	margins := graph.TimelineMargins
	return app.Div().Class("lane").Role("img").Aria("label", words.Say("page.lane")).
		Style("grid-template-columns", fmt.Sprintf("%dpx minmax(0, 1fr)", margins.Left)).
		Style("margin-right", fmt.Sprint(margins.Right, "px")).Body(cells...)
}

func lanePath(bars []sketch.Stretch) string {
	var path strings.Builder
	for _, bar := range bars {
		fmt.Fprintf(&path, "M%.1f 0H%.1fV1H%.1[1]fZ", laneColumns*bar.From, laneColumns*bar.To)
	}
	return path.String()
}
