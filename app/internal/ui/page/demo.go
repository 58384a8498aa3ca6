package page

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/job"
	"fuser2/app/internal/review"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/app/internal/viewer"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// demoPage opens a demo, the example or a clip's link, and shows what it holds. It also compares two runs.
type demoPage struct {
	*view.View
	demo        *viewer.Demo
	fileName    string // of the open demo; empty for the example and a clip
	filter      run.Kind
	opener      opener
	route       *routeView
	advising    widget.Chore
	advised     *review.Review // the last that the advice was started for
	trimProblem string
	comparer    *comparer
	compares    bool // the page shows the comparer, and not the demo
	modal       widget.Modal
	clipboard   widget.Clipboard
}

// DemoPage returns the page that opens a demo.
func DemoPage() Screen {
	p := &demoPage{View: view.New("demo", "")}
	p.demo, p.opener.reading.Update, p.opener.opened = viewer.NewDemo(p.Session), p.Update, p.open
	p.route, p.Timeline.Folds = newRouteView(p.View), true
	p.clipboard = widget.Clipboard{Update: p.Update, Modal: &p.modal}
	p.advising.Update, p.comparer = p.Update, newComparer(p.View, &p.modal, &p.clipboard)
	return p
}

func (p *demoPage) views() []*view.View { return []*view.View{p.View} }

func (p *demoPage) start() {
	browser.OnPreview(func(int) {}, func(string) {}) // for its Escape key
	p.WatchAddress(p.followAddress)
	browser.OnDrop(func(files []browser.File) {
		if !p.compares && len(files) > 1 && slices.ContainsFunc(files, isTrace) { // only a comparison takes those
			browser.SetAddress(browser.ThisPage, compareAddress, true)
			p.followAddress()
		}
		if p.compares {
			p.comparer.take(p.comparer.pair.FreeSide(), files)
		} else {
			p.opener.take(files)
		}
	})
}

// followAddress shows the address's clip, or else the demo that was open at this place in the history.
func (p *demoPage) followAddress() {
	p.opener.reset()
	p.comparer.stop()
	_, fragment, _ := strings.Cut(browser.Address(), "#")
	if p.compares = fragment == compareAddress || fragment == examplePairAddress; fragment == examplePairAddress {
		p.comparer.openExample()
		return
	} else if p.compares {
		p.comparer.startWith(p.demo, p.fileName, p.opener.files)
		return
	}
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
	if name, opened := p.demo.Reopen(browser.Kept("")); opened {
		p.fileName, p.filter = name, ""
	} else if p.demo.FromLink {
		p.demo.Close()
	}
}

func (p *demoPage) rendered() bool {
	syncDialog(&p.modal)
	p.route.rendered()
	p.comparer.result.rendered()
	p.advise()
	return true
}

// open shows what the worker found in a file. It keeps a demo and its map for Back and a reload. A clip that was open keeps
// its own place in the history.
func (p *demoPage) open(name string, news *job.News) error {
	fromLink := p.demo.FromLink
	if err := p.demo.Take(name, news); err != nil {
		return err
	}
	if len(news.Recording) > 0 {
		p.fileName, p.filter = name, ""
	}
	if p.demo.Review != nil && !p.demo.FromLink {
		browser.Keep("", p.demo.Files(p.fileName), fromLink)
	}
	return nil
}

func (p *demoPage) render() app.UI {
	body, title, id := p.single, words.Say("page.demo"), "single"
	if p.compares {
		body, title, id = p.comparer.render, words.Say("race.title"), compareAddress
	}
	main := app.Main().Body(app.H1().Text(title), widget.Keyed(id, body), p.modal.Render())
	return framed(masthead{current: "demo.html"}, main).Class("demo")
}

func (p *demoPage) single() app.UI {
	var opened app.UI = app.Div().Hidden(true)
	shown := p.demo.Review != nil && !p.opener.refused()
	if shown {
		opened = p.review()
	} else if p.demo.Review != nil { // under a refusal, it would be taken for what the refused file holds
		label := words.Say("page.demo.again", "named", p.fileName != "", "name", p.fileName)
		opened = app.P().Class("earlier").Body(widget.Button("earlier", label, p.opener.reset))
	}
	return app.Div().Class("review").Body(p.opener.render(!shown, p.demo.MapNote), opened)
}
