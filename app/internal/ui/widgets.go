package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/physics/run"
	"fuser2/physics/words"
)

// button calls act. go-app keeps a handler until its scope changes, so the
// label and the scope together must identify whatever act captures.
func button(label string, act func(), scope ...any) app.HTMLButton {
	return app.Button().Type("button").Text(label).
		OnClick(func(app.Context, app.Event) { act() }, app.EventScope(append(scope, label)...))
}

// singleButton acts once for a double click, whose second half would add or remove something else.
func singleButton(label string, act func()) app.HTMLButton {
	return app.Button().Type("button").Text(label).OnClick(func(_ app.Context, e app.Event) {
		if e.Get("detail").Int() < 2 {
			act()
		}
	}, app.EventScope(label))
}

// swatch is a sample of a scenario's line.
func swatch(index int) app.UI {
	return app.Span().Class("swatch", seriesClass(index)).Aria("hidden", true)
}

func seriesClass(index int) string {
	return "series-" + run.Letter(index)
}

// legend names the lines of a chart.
func legend(names []string) app.UI {
	return app.Ul().Class("legend").Body(each(names, func(i int, name string) app.UI {
		return app.Li().Body(swatch(i), app.Span().Title(name).Text(name))
	})...)
}

func bullets(class string, lines []string) app.HTMLUl {
	return app.Ul().Class(class).Hidden(len(lines) == 0).Body(each(lines, func(_ int, line string) app.UI {
		return app.Li().Text(line)
	})...)
}

func each[T any](items []T, render func(int, T) app.UI) []app.UI {
	elements := make([]app.UI, len(items))
	for i, item := range items {
		elements[i] = render(i, item)
	}
	return elements
}

func textIf(holds bool, text string) string {
	if holds {
		return text
	}
	return ""
}

func percent(share float64) string {
	return words.Fixed(100*share, 2) + "%"
}
