package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/story/recap"
	"fuser2/app/internal/ui/widget"
	"fuser2/app/internal/viewer"
	"fuser2/physics/words"
)

// clipEmbedDialog gives the code for a jump, beside a frame made from the same address and height.
type clipEmbedDialog struct {
	jump      *viewer.Jump
	clipboard *widget.Clipboard
}

const clipHeight = 440

func (d clipEmbedDialog) Title() string { return words.Say("page.embed.title") }

func (d clipEmbedDialog) code() string {
	return frameCode(clipURL(ClipEmbedPath, d.jump), recap.JumpTitle(d.jump.Clip), clipHeight)
}

func (d clipEmbedDialog) Content() app.UI {
	return app.Div().Class("stacked clip-dialog").Body(
		widget.CodeBox(words.Say("page.embed.code"), d.code(), 4),
		d.clipboard.Button("copy-code", words.Say("page.copy-code"), d.code),
		previewFrame(clipHeight))
}
