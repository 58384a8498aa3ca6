package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/story/recap"
	"fuser2/app/internal/ui/widget"
	"fuser2/app/internal/viewer"
)

// clipEmbedDialog gives the code for a jump, beside a frame made from the same address and height.
type clipEmbedDialog struct {
	jump      *viewer.Jump
	clipboard *widget.Clipboard
}

const clipHeight = 440

func (d clipEmbedDialog) Title() string { return "Embed in a page" }

func (d clipEmbedDialog) code() string {
	return frameCode(clipURL(ClipEmbedPath, d.jump), recap.JumpTitle(d.jump.Clip), clipHeight)
}

func (d clipEmbedDialog) Content() app.UI {
	return app.Div().Class("stacked clip-dialog").Body(
		widget.CodeBox("Embed code", d.code(), 4), d.clipboard.Button("Copy code", d.code), previewFrame(clipHeight))
}
