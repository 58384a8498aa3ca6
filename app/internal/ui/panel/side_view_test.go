package panel

import (
	"strings"
	"testing"

	"fuser2/app/internal/ui/uitest"
	"fuser2/physics"
	"fuser2/physics/run"
)

func TestTheSideViewCentresOnThePlayerAndDrawsToScale(t *testing.T) {
	state := physics.State{Origin: physics.Vector{X: 50, Z: 36}, OnGround: true}
	runs := open("hops=1").Scene().Runs
	standing := runs[0]
	standing.Frames = []run.Frame{{State: state, EndMs: 10}}
	runs = []run.Run{standing}
	svg := uitest.Parse(sideView(runs, &runs[0], 10))
	uitest.Want(t, svg.Values("svg", "viewBox"), "-380.0 -160.0 860 190")
	uitest.Want(t, svg.Texts("text"), "0 units", "100", "200", "300", "400", "")
	uitest.Want(t, svg.Values(".followed polyline", "points"), "50.0,0.0 ")
	for name, want := range map[string]string{"x": "34.0", "y": "-72.0", "width": "32", "height": "72"} {
		uitest.Want(t, svg.Values("rect", name), want)
	}
}

func TestADuckedPlayerIsHalfAsTall(t *testing.T) {
	var svg strings.Builder
	drawPlayer(&svg, &physics.State{Origin: physics.Vector{Z: 28}, Ducked: true}, "B")
	uitest.Equal(t, svg.String(), `<rect x="-16.0" y="-46.0" width="32" height="36" rx="3"/><text x="0.0" y="-24.0">B</text>`)
}
