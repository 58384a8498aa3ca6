package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/physics/run"
)

// swatch is a sample of a scenario's line.
func swatch(index int) app.UI {
	return app.Span().Class("swatch", SeriesClass(index)).Aria("hidden", true)
}

// SeriesClass gives an element the colour of a scenario.
func SeriesClass(index int) string {
	return "series-" + run.Letter(index)
}

// Legend names the lines of a chart.
func Legend(names []string) app.UI {
	return app.Ul().Class("legend").Body(Each(names, func(i int, name string) app.UI {
		return app.Li().Body(swatch(i), app.Span().Title(name).Text(name))
	})...)
}
