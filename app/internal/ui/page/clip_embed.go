package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/story/recap"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/app/internal/viewer"
	"fuser2/physics/words"
)

// ClipEmbedPath is the page that shows a clip in an iframe. embed.html sends a clip's link on to it.
const ClipEmbedPath = "demo-embed.html"

type clipEmbed struct {
	*view.View
	demo    *viewer.Demo
	problem string
}

// ClipEmbed returns the page for a clip in an iframe.
func ClipEmbed() Screen {
	v := view.New("clip", "charts=speed,height")
	v.Timeline.ByLink = true
	return &clipEmbed{View: v, demo: viewer.NewDemo(v.Session)}
}

func (e *clipEmbed) views() []*view.View { return []*view.View{e.View} }

func (e *clipEmbed) rendered() bool { return true }

func (e *clipEmbed) start() {
	e.WatchAddress(func() {
		e.problem = ""
		if err := e.demo.Visit(browser.Address()); err != nil {
			e.problem = words.Sentence(err)
		} else if e.demo.Jump == nil {
			e.problem = words.Say("page.clip.none")
		}
	})
}

func (e *clipEmbed) render() app.UI {
	j := e.demo.Jump
	if j == nil {
		return app.Main().Class("embed").Body(app.H1().Text(words.Say("page.clip.refused")), app.P().Class("mistake").Text(e.problem))
	}
	state, text := e.Session.State(), recap.JumpFigures(j.Clip)
	if j.Changed != nil {
		text = words.Paragraph(text, j.Outcome)
	}
	return app.Main().Class("embed fits").Body(
		embedHead(recap.JumpTitle(j.Clip), "demo.html#"+j.Link),
		app.Div().Class("figure").Body(
			e.Timeline.Render(state, text),
			app.Div().Class("told").TabIndex(0).Body(app.P().Class("answer").Body(widget.Glossed(words.Paragraph(text, e.problem)))),
			widget.Help(recap.About(j.Review)).Class("conditions"),
			app.Div().Class("folds").Body(e.Timeline.Pager(state))))
}

// clipEmbedDialog gives the code for a jump, beside a frame made from the same address and height.
type clipEmbedDialog struct {
	jump      *viewer.Jump
	clipboard *widget.Clipboard
}

const clipHeight = 440

func (d clipEmbedDialog) Title() string { return words.Say("page.embed.title") }

func (d clipEmbedDialog) address() string { return pageURL(ClipEmbedPath, d.jump.Link) }

func (d clipEmbedDialog) code() string {
	return frameCode(d.address(), recap.JumpTitle(d.jump.Clip), clipHeight)
}

func (d clipEmbedDialog) Content() app.UI {
	return app.Div().Class("stacked clip-dialog").Body(
		widget.CodeBox(words.Say("page.embed.code"), d.code(), 4),
		d.clipboard.Button("copy-code", words.Say("page.copy-code"), d.code),
		previewFrame(clipHeight))
}
