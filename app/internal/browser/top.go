package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/graph"
)

// Top is an element that shows a map and its routes from above. Only the pages that open maps have its script.
type Top struct {
	handle    app.Value
	onPointer app.Func
}

// Pointing is what the reader does at a place of the map.
type Pointing struct {
	X, Y          float64
	UnitsPerPixel float64
	How           string // "pick", "hover" or "leave"
}

func NewTop(element app.Value, pointed func(Pointing)) *Top {
	t := &Top{onPointer: callback(func(args []app.Value) {
		pointed(Pointing{args[0].Float(), args[1].Float(), args[2].Float(), args[3].String()})
	})}
	t.handle = glue().Call("mountTop", element, t.onPointer)
	return t
}

// ShowFloors and ShowRoutes take numbers as web/src/top-painting.ts reads them.
func (t *Top) ShowFloors(numbers []float64) { t.handle.Call("show", "floors", floats(numbers)) }
func (t *Top) ShowRoutes(numbers []float64) { t.handle.Call("show", "routes", floats(numbers)) }

// HideOver leaves out the floors above a height.
func (t *Top) HideOver(height float64) { t.handle.Call("hideOver", height) }

// Frame shows a rectangle whole, now and whenever the reader asks for the whole view.
func (t *Top) Frame(left, bottom, right, top float64) {
	t.handle.Call("frame", left, bottom, right, top)
}

// Pin puts each element of some HTML at an x and a y. With follow, the view goes with the first.
func (t *Top) Pin(html string, places []float64, follow bool) {
	t.handle.Call("pin", html, floats(places), follow)
}

func (t *Top) Zoom(factor float64) { t.handle.Call("zoom", factor) }
func (t *Top) Fit()                { t.handle.Call("fit") }

func (t *Top) Close() {
	t.handle.Call("close")
	t.onPointer.Release()
}

func floats(numbers []float64) app.Value {
	return app.Window().Get("Float64Array").New(toJS(graph.Bytes(numbers)).Get("buffer"))
}
