package page

import (
	"fmt"
	"math"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/story/recap"
	"fuser2/app/internal/ui/widget"
	"fuser2/app/internal/viewer"
	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/table"
	"fuser2/physics/words"
)

// jumpDetails are a jump's tables, and its path from above.
type jumpDetails struct{ *viewer.Jump }

func (j jumpDetails) tables() []table.Table {
	v, jump := j.Review, j.Jump.Jump
	tables := []table.Table{recap.Strafes(v, jump)}
	stretches := []recap.Stretch{{Name: words.Say("page.causes.jump"), From: jump.Frame, To: jump.Landing + 1}}
	if jump.Before != nil && jump.Before.Last+1 < jump.Frame {
		ground := recap.Stretch{Name: words.Say("page.causes.ground"), From: jump.Before.Last + 1, To: jump.Frame}
		stretches = []recap.Stretch{ground, stretches[0]}
	}
	if v.KnowsCommands(jump) {
		tables = append(tables, recap.Causes(v, stretches...))
	}
	return tables
}

func (j jumpDetails) Render() app.UI {
	tables := j.tables()
	return app.Div().Class("stacked").Body(
		app.Div().Class("side-by-side").Body(
			widget.Tables(tables[:1]).Render(),
			app.Div().Body(
				app.Div().Class("top-view").Role("img").Aria("label", words.Say("page.top")).Body(app.Raw(topView(j.Jump))),
				widget.Help(words.Say("page.top.help", "changed", j.Changed != nil)))),
		widget.Tables(tables[1:]).Render())
}

// topView draws a jump from above as SVG, which holds nothing but numbers. It is
// to scale, and turned so that the recorded landing lies to the right of the take-off.
func topView(j *viewer.Jump) string {
	r := &j.Review.Run
	from, to := r.Before(j.Jump.Frame).Origin, r.Frames[j.Jump.Landing].State.Origin
	sin, cos := math.Sincos(math.Atan2(float64(to.Y-from.Y), float64(to.X-from.X)))
	left, right, side := 0.0, 200.0, 20.0
	place := func(start, at physics.Vector) (x, y float64) {
		dx, dy := float64(at.X-start.X), float64(at.Y-start.Y)
		x, y = dx*cos+dy*sin, dx*sin-dy*cos // SVG's y points down
		left, right, side = min(left, x), max(right, x), max(side, math.Abs(y))
		return x, y
	}
	const mostPoints = 500
	var shapes strings.Builder
	line := func(index int, start physics.Vector, frames []run.Frame) {
		shapes.WriteString(`<polyline class="` + widget.SeriesClass(index) + `" points="0,0`)
		for i := 0; i < len(frames); i += 1 + len(frames)/mostPoints {
			x, y := place(start, frames[i].State.Origin)
			fmt.Fprintf(&shapes, " %.1f,%.1f", x, y)
		}
		shapes.WriteString(`"/>`)
	}
	line(0, from, r.Frames[j.Jump.Frame:j.Jump.Landing+1])
	if c := j.Changed; c != nil && c.Takeoff < len(c.Run.Frames) {
		line(1, c.Run.Before(c.Takeoff).Origin, c.Run.Frames[c.Takeoff:])
	}
	for i, strafe := range j.Jump.Strafes {
		x, y := place(from, r.Before(strafe.First).Origin)
		fmt.Fprintf(&shapes, `<circle cx="%.1f" cy="%.1f" r="2"/><text x="%.1f" y="%.1f">%d</text>`, x, y, x, y-5, i+1)
	}
	const margin = 14
	return fmt.Sprintf(`<svg viewBox="%.0f %.0f %.0f %.0f">%s</svg>`,
		left-margin, -side-margin, right-left+2*margin, 2*(side+margin), shapes.String())
}
