package panel

import (
	"fmt"
	"html"
	"sort"
	"strconv"
	"strings"

	"fuser2/app/internal/ui/widget"
	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// The camera's window, in game units. A narrow screen crops its sides.
const (
	cameraWidth   = 860
	cameraHeight  = 190
	cameraFloor   = 30 // below the floor
	mostArcPoints = 500
)

// sideView draws the runs to scale as SVG, which holds no text of a link's. The
// camera follows one of them. SVG's y points down.
func sideView(runs []run.Run, followed *run.Run, ms float64) string {
	now := &followed.Frames[followed.FrameAt(ms)]
	left := float64(now.State.Origin.X) - cameraWidth/2
	feet := now.State.Feet()
	base := max(min(groundAtTakeoff(followed, now), feet), feet+physics.StandingHeight+cameraFloor+10-cameraHeight)
	bottom := base - cameraFloor

	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg viewBox="%.1f %.1f %d %d" preserveAspectRatio="xMidYMid slice">`,
		left, -bottom-cameraHeight, cameraWidth, cameraHeight)
	drawBoxes(&svg, followed.World, left)
	drawFloor(&svg, inView(followed, left), left, bottom)
	for i := range runs {
		r := &runs[i]
		fmt.Fprintf(&svg, `<g class="%s %s">`, widget.SeriesClass(i), widget.TextIf(r == followed, "followed"))
		drawArc(&svg, inView(r, left), mostArcPoints)
		drawPlayer(&svg, &r.Frames[r.FrameAt(ms)].State, widget.TextIf(r == followed && len(runs) > 1, run.Letter(i)))
		svg.WriteString("</g>")
	}
	return svg.String() + "</svg>"
}

// groundAtTakeoff keeps the camera still in mid-air.
func groundAtTakeoff(r *run.Run, now *run.Frame) float64 {
	if now.State.OnGround {
		return now.State.Feet()
	}
	return r.Before(sort.Search(len(r.Frames), func(i int) bool { return r.Frames[i].Hop >= now.Hop })).Feet()
}

func drawBoxes(svg *strings.Builder, world *physics.World, left float64) {
	for _, box := range world.Boxes() {
		if near, far := max(float64(box.Min.X), left), min(float64(box.Max.X), left+cameraWidth); near < far {
			fmt.Fprintf(svg, `<path class="floor" d="M%.1f %.1fH%.1fV%.1fH%.1fZ"/>`, near, -box.Max.Z, far, -box.Min.Z, near)
		}
	}
}

// inView relies on runs going along +x.
func inView(r *run.Run, left float64) []run.Frame {
	past := func(x float64) int {
		return sort.Search(len(r.Frames), func(i int) bool { return float64(r.Frames[i].State.Origin.X) > x })
	}
	from := max(past(left)-1, 0)
	return r.Frames[from:max(min(past(left+cameraWidth)+1, len(r.Frames)), from+1)]
}

func drawFloor(svg *strings.Builder, frames []run.Frame, left, bottom float64) {
	const markEvery = 100
	fmt.Fprintf(svg, `<path class="floor" d="M%.1f %.1fV%.1f`, left, -bottom+cameraHeight, -frames[0].Floor)
	for i := 1; i < len(frames); i++ {
		if frames[i].Floor != frames[i-1].Floor {
			fmt.Fprintf(svg, "H%.1fV%.1f", frames[i].State.Origin.X, -frames[i].Floor)
		}
	}
	fmt.Fprintf(svg, `H%.1fV%.1fZ"/>`, left+cameraWidth, -bottom+cameraHeight)
	for x := max(int(left)/markEvery, 0) * markEvery; float64(x) < left+cameraWidth; x += markEvery {
		mark := strconv.Itoa(x)
		if x == 0 {
			mark = html.EscapeString(words.Say("ui.replay.origin"))
		}
		fmt.Fprintf(svg, `<text x="%d" y="%.1f">%s</text>`, x, -bottom-8, mark)
	}
}

func drawArc(svg *strings.Builder, frames []run.Frame, mostPoints int) {
	svg.WriteString(`<polyline points="`)
	for i := 0; i < len(frames); i += 1 + len(frames)/mostPoints {
		state := &frames[i].State
		svg.WriteString(widget.Decimal(float64(state.Origin.X), 1) + "," + widget.Decimal(-state.Feet(), 1) + " ")
	}
	svg.WriteString(`"/>`)
}

func drawPlayer(svg *strings.Builder, state *physics.State, letter string) {
	height := physics.StandingHeight
	if state.Ducked {
		height = physics.DuckedHeight
	}
	fmt.Fprintf(svg, `<rect x="%.1f" y="%.1f" width="%d" height="%d" rx="3"/><text x="%.1f" y="%.1f">%s</text>`,
		state.Origin.X-physics.BodyWidth/2, -state.Feet()-float64(height), physics.BodyWidth, height,
		state.Origin.X, 4-state.Origin.Z, letter)
}
