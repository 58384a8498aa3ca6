package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

func (p *demoPage) jumpTable() jumpTable { return jumpTable{p.demo.Review, p.filter, p.demo.Chosen} }

func (p *demoPage) jumpList() app.UI {
	filter := widget.Field{ID: "demo-kind", Name: "kind", Label: words.Say("page.jumps.kind"), Value: string(p.filter)}
	filter.Choices = []link.Choice{{Label: words.Say("page.jumps.all")}}
	var names []string
	for _, kind := range p.demo.Kinds {
		label := words.Say("page.jumps.choice", "code", string(kind), "name", kind.Name())
		filter.Choices = append(filter.Choices, link.Choice{Value: string(kind), Label: label})
		names = append(names, words.Say("page.jumps.code", "code", string(kind), "name", kind.Name()))
	}
	return app.Div().Class("stacked").Body(
		app.Div().Class("tool-settings").OnChange(func(_ app.Context, e app.Event) {
			_, value, _ := widget.Control(e)
			p.filter = run.Kind(value)
		}).Body(widget.Pure(filter.ID, filter)),
		app.Div().OnClick(p.onRow).Body(widget.Pure("jumps", p.jumpTable())),
		app.P().Class("help").Text(words.Paragraph(
			words.Say("page.jumps.click"),
			widget.TextIf(names != nil, words.Say("page.jumps.kinds", "count", len(names), "kinds", words.List(names))),
			words.Say("page.jumps.help"))))
}

func (p *demoPage) onRow(_ app.Context, e app.Event) {
	if row := e.Get("target").Call("closest", "tbody tr"); row.Truthy() {
		p.choose(p.jumpTable().indexes()[row.Get("sectionRowIndex").Int()])
		p.Editor.FocusNext = ".jump h2"
	}
}
