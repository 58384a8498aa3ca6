package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/physics/words"
)

type footer struct{ site site }

func (f footer) Render() app.UI {
	return app.Footer().Body(
		app.P().Text(words.Say("page.footer")),
		app.A().Href(string(f.site)+"licenses.txt").Text(words.Say("page.licences")))
}
