package widget

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Bullets is a list of lines, hidden if there are none.
func Bullets(class string, lines []string) app.HTMLUl {
	return app.Ul().Class(class).Hidden(len(lines) == 0).Body(Each(lines, func(_ int, line string) app.UI {
		return app.Li().Text(line)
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
