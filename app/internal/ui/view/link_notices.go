package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/content"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/words"
)

// LinkNotices tell of the parts of the address that could not be used.
func (s Scene) LinkNotices() app.UI {
	lines := content.Notices(s.State)
	return app.Div().Class("link-notices").Role("alert").Hidden(lines == nil).Body(
		app.Strong().Text(words.Say("ui.notices")), widget.Bullets("", lines))
}
