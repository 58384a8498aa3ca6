package widget

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/content"
)

// Bullets is a list of lines, hidden if there are none.
func Bullets(class string, lines []string) app.HTMLUl {
	return app.Ul().Class(class).Hidden(len(lines) == 0).Body(Each(lines, func(_ int, line string) app.UI {
		return app.Li().Body(Glossed(line))
	})...)
}

// Each renders every item of a list.
func Each[T any](items []T, render func(int, T) app.UI) []app.UI {
	elements := make([]app.UI, len(items))
	for i, item := range items {
		elements[i] = render(i, item)
	}
	return elements
}

// Legend names the lines of a chart.
func Legend(names []string) app.UI {
	return app.Ul().Class("legend").Body(Each(names, func(i int, name string) app.UI {
		return app.Li().Body(app.Span().Class("swatch", SeriesClass(i)).Aria("hidden", true), app.Span().Title(name).Text(name))
	})...)
}

// Help is a paragraph of small print.
func Help(text string) app.HTMLP { return app.P().Class("help").Body(Glossed(text)) }

// Glossed is text whose terms explain themselves.
func Glossed(text string) app.UI {
	if html := content.Glossed(text); strings.Contains(html, "<") {
		return app.Raw("<span>" + html + "</span>")
	}
	return app.Text(text)
}
