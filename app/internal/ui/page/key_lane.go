package page

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/graph"
	"fuser2/app/internal/review"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// keyLane shows, under the charts and on their time axis, when each key was down.
type keyLane struct {
	review       *review.Review
	fromMs, toMs float64
}

func (l keyLane) Render() app.UI {
	var rows []app.UI
	add := func(name, class string, holds func(frame int) bool) {
		svg := `<svg class="` + class + `" viewBox="0 0 1000 1" preserveAspectRatio="none"><path d="` + l.bars(holds) + `"/></svg>`
		rows = append(rows, app.Span().Text(name), app.Raw(svg))
	}
	addKey := func(name string, key run.Keys) {
		add(name, "key-down", func(frame int) bool { return l.review.Keys(frame)&key != 0 })
	}
	addKey(words.Say("ui.key.jump"), run.KeyJump)
	addKey(words.Say("ui.key.duck"), run.KeyDuck)
	addKey("W", run.KeyForward)
	addKey("S", run.KeyBack)
	addKey("A", run.KeyLeft)
	addKey("D", run.KeyRight)
	if l.review.Recording.Complete {
		add(words.Say("page.lane.other"), "unexplained", func(frame int) bool { return l.review.Notes[frame].Unexplained })
	}
	margins := graph.TimelineMargins
	return app.Div().Class("lane").Role("img").Aria("label", words.Say("page.lane")).
		Style("grid-template-columns", fmt.Sprintf("%dpx minmax(0, 1fr)", margins.Left)).
		Style("margin-right", fmt.Sprint(margins.Right, "px")).Body(rows...)
}

// bars is a path over a thousand columns. It joins what is under a column apart, so its length does not grow with the demo's.
func (l keyLane) bars(holds func(frame int) bool) string {
	var path strings.Builder
	r := &l.review.Run
	column := func(ms int) float64 { return 1000 * (float64(ms) - l.fromMs) / (l.toMs - l.fromMs) }
	start, end := 0.0, -1e9
	flush := func() {
		if end >= start {
			fmt.Fprintf(&path, "M%.1f 0H%.1fV1H%.1fZ", start, max(end, start+1), start)
		}
	}
	for i, last := r.FrameAt(l.fromMs), r.FrameAt(l.toMs); i <= last; i++ {
		if frame := &r.Frames[i]; holds(i) {
			if from := column(frame.StartMs()); from > end+1 {
				flush()
				start = from
			}
			end = column(int(frame.EndMs))
		}
	}
	flush()
	return path.String()
}
