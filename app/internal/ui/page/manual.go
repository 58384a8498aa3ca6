package page

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/content"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/words"
)

// The pages that explain the site. The site builder fills the manual from the docs.
const (
	GlossaryPath = "glossary.html"
	ManualFolder = "manual/"
)

// Glossary returns the HTML of the page that lists every term. It needs no program.
func Glossary() string {
	terms := slices.SortedFunc(slices.Values(content.Glossary()), func(a, b content.Term) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	return app.HTMLString(framed(masthead{}, app.Main().Class("article").Body(
		app.H1().Text(words.Say("page.glossary")),
		app.P().Class("lede").Text(words.Say("page.glossary.lede")),
		app.Dl().Class("terms").Body(widget.Each(terms, func(_ int, term content.Term) app.UI {
			return app.Div().ID(term.ID).Body(app.Dt().Text(term.Name), app.Dd().Text(term.Meaning))
		})...))))
}

// Manual returns the HTML of a page of the manual, with a marker in the place of its text.
func Manual(marker string) string {
	return app.HTMLString(framed(masthead{siteRoot: "../"}, app.Main().Class("article manual").Text(marker)))
}

// manualLink leads to a page of the manual, and leaves the reader's work open.
func manualLink(siteRoot, name, label string) app.UI {
	return widget.EnglishLink(siteRoot, ManualFolder+name+".html", label).Target("_blank").Rel("noopener")
}
