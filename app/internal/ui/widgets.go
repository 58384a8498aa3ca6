package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/physics/table"
)

// memo renders again only when its stamp changes, which keeps a slider's frame
// short. build is kept from the first render, so it must read state through
// pointers, not capture it.
func memo(id, stamp string, build func() app.UI) app.UI {
	return &memoized{ID: id, Stamp: stamp, build: build}
}

type memoized struct {
	app.Compo
	ID, Stamp string
	build     func() app.UI
}

func (m *memoized) CompoID() string { return m.ID }
func (m *memoized) Render() app.UI  { return m.build() }

// keyed gives each panel or dialog elements of its own, so none inherits another's scroll or handlers.
type keyed struct {
	app.Compo
	ID      string
	Content func() app.UI // never equal to the last, so it renders every time
}

func (k *keyed) CompoID() string { return k.ID }
func (k *keyed) Render() app.UI  { return k.Content() }

// button calls act. go-app keeps a handler until its scope changes, so the
// label and the scope together must identify whatever act captures.
func button(label string, act func(), scope ...any) app.HTMLButton {
	return app.Button().Type("button").Text(label).
		OnClick(func(app.Context, app.Event) { act() }, app.EventScope(append(scope, label)...))
}

// swatch is a sample of a scenario's line.
func swatch(index int) app.UI {
	return app.Span().Class("swatch", seriesClass(index)).Aria("hidden", true)
}

func seriesClass(index int) string {
	return "series-" + table.Letter(index)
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

func progressBar(label string, done float64) app.UI {
	return app.Progress().Class("work", textIf(done >= 1, "finished")).Aria("label", label).Max(100).Value(int(done * 100))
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
	return table.Fixed(100*share, 2) + "%"
}

func number(x float64) string {
	return strconv.FormatFloat(x, 'f', -1, 64)
}
