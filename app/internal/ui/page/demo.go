package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/dem"
	"fuser2/app/internal/job"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/app/internal/viewer"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// demoPage opens a demo, the example or a clip's link, and shows what it holds.
type demoPage struct {
	*view.View
	demo      *viewer.Demo
	fileName  string // of the open demo; empty for the example and a clip
	filter    run.Kind
	opener    opener
	route     *routeView
	modal     widget.Modal
	clipboard widget.Clipboard
}

// DemoPage returns the page that opens a demo.
func DemoPage() Screen {
	p := &demoPage{View: view.New("demo", "")}
	p.demo, p.opener.reading.Update, p.opener.opened = viewer.NewDemo(p.Session), p.Update, p.open
	p.route, p.Timeline.Folds = newRouteView(p.View), true
	p.clipboard = widget.Clipboard{Update: p.Update, Modal: &p.modal}
	return p
}

func (p *demoPage) views() []*view.View { return []*view.View{p.View} }

func (p *demoPage) start() {
	browser.OnPreview(func(int) {}, func(string) {}) // for its Escape key
	p.WatchAddress(p.followAddress)
	browser.OnDrop(p.opener.take)
}

// followAddress shows the address's clip, or else the demo that was open at this place in the history.
func (p *demoPage) followAddress() {
	p.opener.reset()
	before := p.demo.Review
	err := p.demo.Visit(browser.Address())
	switch {
	case p.demo.Review != before:
		p.fileName, p.filter = "", ""
		p.opener.remark(err)
	case err != nil:
		p.opener.refuse(err)
	default:
		p.reopen()
	}
}

func (p *demoPage) reopen() {
	name, packed := browser.Kept()
	if r, err := dem.Unpack(packed); err == nil {
		p.demo.Open(r)
		p.fileName, p.filter = name, ""
	} else if p.demo.FromLink {
		p.demo.Close()
	}
}

func (p *demoPage) rendered() bool {
	syncDialog(&p.modal)
	p.route.rendered()
	return true
}

// open shows what the worker found in a file. It keeps a demo for Back and a reload. A clip that was open keeps its own place
// in the history.
func (p *demoPage) open(name string, news *job.News) error {
	fromLink := p.demo.FromLink
	if err := p.demo.Take(name, news); err != nil {
		return err
	}
	if len(news.Recording) > 0 {
		browser.Keep(name, news.Recording, fromLink)
		p.fileName, p.filter = name, ""
	}
	return nil
}

func (p *demoPage) render() app.UI {
	var opened app.UI = app.Div().Hidden(true)
	shown := p.demo.Review != nil && !p.opener.refused()
	if shown {
		opened = p.review()
	} else if p.demo.Review != nil { // under a refusal, it would be taken for what the refused file holds
		label := words.Say("page.demo.again", "named", p.fileName != "", "name", p.fileName)
		opened = app.P().Class("earlier").Body(widget.Button("earlier", label, p.opener.reset))
	}
	main := app.Main().Body(app.H1().Text(words.Say("page.demo")), p.opener.render(!shown, p.demo.MapNote), opened, p.modal.Render())
	return framed(masthead{current: "demo.html"}, main).Class("demo")
}
