package page

import "github.com/maxence-charriere/go-app/v10/pkg/app"

type footer struct{ site site }

func (f footer) Render() app.UI {
	return app.Footer().Body(
		app.P().Text("Worked out frame by frame in your browser. Nothing is sent anywhere."),
		app.A().Href(string(f.site)+"licenses.txt").Text("Licence notices"))
}
