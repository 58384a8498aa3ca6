package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/graph"
)

// Stage is an element that shows SVG, as often as the screen is painted.
type Stage struct {
	Size     graph.Size
	OnScreen bool
	Calm     bool // the reader has asked for reduced motion

	handle   app.Value
	onChange app.Func
}

// NewStage calls changed when the Size or OnScreen has.
func NewStage(element app.Value, changed func()) *Stage {
	s := &Stage{}
	s.onChange = callback(func([]app.Value) {
		s.measure()
		changed()
	})
	s.handle = glue().Call("mountStage", element, s.onChange)
	s.Calm = s.handle.Get("calm").Bool()
	s.measure()
	return s
}

func (s *Stage) measure() {
	s.Size, s.OnScreen = graph.Size{Width: s.handle.Get("width").Int(), Height: s.handle.Get("height").Int()},
		s.handle.Get("onScreen").Bool()
}

// Draw also moves the scrubber and the charts' playhead, each to a share of its width.
func (s *Stage) Draw(svg string, ofRun, ofCharts float64) {
	s.handle.Call("draw", svg, ofRun, ofCharts)
}

func (s *Stage) Close() {
	s.handle.Call("close")
	s.onChange.Release()
}
