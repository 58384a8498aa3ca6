package page

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/review"
	"fuser2/app/internal/story/recap"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/table"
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
		widget.Help(words.Paragraph(
			words.Say("page.jumps.click"),
			widget.TextIf(names != nil, words.Say("page.jumps.kinds", "count", len(names), "kinds", words.List(names))),
			words.Say("page.jumps.help"))))
}

func (p *demoPage) onRow(_ app.Context, e app.Event) {
	if row, clicked := clickedRow(e); clicked {
		p.choose(p.jumpTable().indexes()[row])
		p.Editor.FocusNext = ".jump h2"
	}
}

// jumpTable lists the jumps of one kind, or of all. Each row starts with a button.
type jumpTable struct {
	review *review.Review
	kind   run.Kind
	chosen int
}

// indexes are those of its rows, among the review's jumps.
func (t jumpTable) indexes() (indexes []int) {
	for i := range t.review.Jumps {
		if t.kind == "" || t.review.Jumps[i].Kind == t.kind {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (t jumpTable) table() table.Table {
	var jumps []run.Jump
	for _, i := range t.indexes() {
		jumps = append(jumps, t.review.Jumps[i])
	}
	listed := recap.Jumps(t.review, jumps)
	if t.kind != "" {
		listed.Title = words.Say("page.jumps.filtered", "title", listed.Title, "code", string(t.kind), "name", t.kind.Name(),
			"listed", len(jumps), "all", len(t.review.Jumps))
	}
	return listed
}

func (t jumpTable) Render() app.UI {
	label := func(time string) string { return words.Say("page.jumps.show", "time", time) }
	return choosingTable(t.table(), slices.Index(t.indexes(), t.chosen), label)
}
