package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/physics/words"
)

// Translated is true of every language but English. Their pages are in a folder of their own, under the English ones.
func Translated() bool { return words.Say("language.tag") != "en" }

// EnglishLink leads to what the site has in English alone, and says so on a translated page. siteRoot leads to the language's top.
func EnglishLink(siteRoot, path, label string) app.HTMLA {
	if !Translated() {
		return app.A().Href(siteRoot + path).Text(label)
	}
	return app.A().Href(siteRoot+"../"+path).Attr("hreflang", "en").Text(words.Say("language.in-english", "label", label))
}
