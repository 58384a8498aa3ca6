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
	reading   widget.Task
	problem   string // with the last file or link; what was open before stays
	filter    run.Kind
	modal     widget.Modal
	clipboard widget.Clipboard
}

// DemoPage returns the page that opens a demo.
func DemoPage() Screen {
	p := &demoPage{View: view.New("demo", "")}
	p.demo, p.reading.Update = viewer.NewDemo(p.Session), p.Update
	p.clipboard = widget.Clipboard{Update: p.Update, Modal: &p.modal}
	return p
}

func (p *demoPage) views() []*view.View { return []*view.View{p.View} }

func (p *demoPage) start() {
	browser.OnPreview(func(int) {}, func(string) {}) // for its Escape key
	p.WatchAddress(p.followLink)
}

func (p *demoPage) followLink() {
	p.problem = ""
	if browser.Address() != "" {
		p.reading.Abandon()
		if err := p.demo.Visit(browser.Address()); err != nil {
			p.problem = words.Sentence(err)
		}
	}
}

func (p *demoPage) rendered() bool {
	syncDialog(&p.modal)
	return true
}

func (p *demoPage) show(r *dem.Recording) {
	p.demo.Open(r)
	p.problem, p.filter = "", ""
	browser.SetAddress(browser.ThisPage, "", false)
}

// read takes the first of a FileList.
func (p *demoPage) read(files app.Value) {
	if !files.Truthy() || files.Length() == 0 {
		return
	}
	p.problem = ""
	p.reading.StartOn(files.Index(0), job.Request{Kind: job.Demo}, func(news job.News) {
		if news.Done < 1 {
			return
		}
		if r, err := dem.Unpack(news.Recording); err != nil {
			p.problem = words.Sentence(err)
		} else {
			p.show(r)
		}
	})
}

func (p *demoPage) onPick(_ app.Context, e app.Event) {
	p.read(e.Get("target").Get("files"))
	e.Get("target").Set("value", "") // so that the same file can be picked again
}

func (p *demoPage) onDrop(_ app.Context, e app.Event) {
	e.PreventDefault()
	p.read(e.Get("dataTransfer").Get("files"))
}

func (p *demoPage) onExample() {
	p.reading.Abandon()
	p.show(dem.Example())
}

func (p *demoPage) render() app.UI {
	var opened app.UI = app.Div().Hidden(true)
	if p.demo.Review != nil {
		opened = p.review()
	}
	main := app.Main().Body(app.H1().Text(words.Say("page.demo")), p.opener(), opened, p.modal.Render())
	return framed(masthead{current: "demo.html"}, main).Class("demo").OnDrop(p.onDrop).OnDragOver(func(ctx app.Context, e app.Event) {
		e.PreventDefault()
		ctx.PreventUpdate()
	})
}

func (p *demoPage) opener() app.UI {
	message := words.Paragraph(p.problem, p.reading.Stopped)
	return app.Div().Class("opener card", widget.TextIf(p.demo.Review == nil, "empty")).Body(
		app.P().Text(words.Say("page.demo.drop")),
		app.Div().Class("actions").Body(
			app.Label().Class("pick").Body(app.Input().Type("file").OnChange(p.onPick), app.Span().Text(words.Say("page.demo.choose"))),
			widget.Button("example", words.Say("page.demo.example"), p.onExample),
			widget.Button("cancel", words.Say("ui.cancel"), p.reading.Cancel).Hidden(!p.reading.Running)),
		p.reading.Progress(words.Say("page.demo.work")),
		app.P().Class("mistake").Role("alert").Hidden(message == "").Text(message),
		app.P().Class("help").Hidden(p.demo.Review != nil).Text(words.Say("page.demo.help")))
}
