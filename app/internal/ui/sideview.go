package ui

import (
	"fmt"
	"sort"
	"strings"

	"fuser2/app/internal/session"
	"fuser2/physics"
	"fuser2/physics/scenario"
	"fuser2/physics/table"
)

// The camera's window, in game units. A narrow screen crops its sides.
const (
	cameraWidth   = 860
	cameraHeight  = 190
	cameraFloor   = 30 // below the floor
	mostArcPoints = 500
)

// sideView draws the runs to scale as SVG, which holds nothing but numbers. The
// camera follows the edited scenario's player. SVG's y points down.
func sideView(s *session.Session) string {
	edited := s.EditedResult()
	now := &edited.Frames[s.FrameIndex(edited)]
	left := float64(now.State.Origin.X) - cameraWidth/2
	feet := now.State.Feet()
	base := max(min(floorAtTakeoff(edited, now), feet), feet+physics.StandingHeight+cameraFloor+10-cameraHeight)
	bottom := base - cameraFloor

	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg viewBox="%.1f %.1f %d %d" preserveAspectRatio="xMidYMid slice">`, left, -bottom-cameraHeight, cameraWidth, cameraHeight)
	drawFloor(&svg, inView(edited, left), left, bottom)
	results := s.Results()
	for i := range results {
		r := &results[i]
		fmt.Fprintf(&svg, `<g class="%s %s">`, seriesClass(i), textIf(r == edited, "edited"))
		drawArc(&svg, inView(r, left))
		drawPlayer(&svg, &r.Frames[s.FrameIndex(r)].State, textIf(r == edited && len(results) > 1, table.Letter(i)))
		svg.WriteString("</g>")
	}
	return svg.String() + "</svg>"
}

// floorAtTakeoff keeps the camera still when the floor moves in mid-air.
func floorAtTakeoff(r *scenario.Result, now *scenario.Frame) float64 {
	if now.State.OnGround {
		return now.Floor
	}
	return float64(now.Hop-1) * r.Scenario.Rise
}

// inView relies on runs going along +x.
func inView(r *scenario.Result, left float64) []scenario.Frame {
	past := func(x float64) int {
		return sort.Search(len(r.Frames), func(i int) bool { return float64(r.Frames[i].State.Origin.X) > x })
	}
	from := max(past(left)-1, 0)
	return r.Frames[from:max(min(past(left+cameraWidth)+1, len(r.Frames)), from+1)]
}

func drawFloor(svg *strings.Builder, frames []scenario.Frame, left, bottom float64) {
	const markEvery = 100
	fmt.Fprintf(svg, `<path class="floor" d="M%.1f %.1fV%.1f`, left, -bottom, -frames[0].Floor)
	for i := 1; i < len(frames); i++ {
		if frames[i].Floor != frames[i-1].Floor {
			fmt.Fprintf(svg, "H%.1fV%.1f", frames[i].State.Origin.X, -frames[i].Floor)
		}
	}
	fmt.Fprintf(svg, `H%.1fV%.1fZ"/>`, left+cameraWidth, -bottom)
	for x := max(int(left)/markEvery, 0) * markEvery; float64(x) < left+cameraWidth; x += markEvery {
		fmt.Fprintf(svg, `<text x="%d" y="%.1f">%d%s</text>`, x, -bottom-8, x, textIf(x == 0, " units"))
	}
}

func drawArc(svg *strings.Builder, frames []scenario.Frame) {
	svg.WriteString(`<polyline points="`)
	for i := 0; i < len(frames); i += 1 + len(frames)/mostArcPoints {
		state := &frames[i].State
		svg.WriteString(table.Fixed(float64(state.Origin.X), 1) + "," + table.Fixed(-state.Feet(), 1) + " ")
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
