package page

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/review"
	"fuser2/app/internal/story/recap"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/table"
)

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
	return recap.Jumps(t.review, jumps)
}

func (t jumpTable) Render() app.UI {
	jumps, chosen := t.table(), slices.Index(t.indexes(), t.chosen)
	return app.Div().Class("scroller jumps").Body(app.Raw(widget.TableHTML(&jumps, func(row int, text string) string {
		return `<button type="button" aria-pressed="` + strconv.FormatBool(row == chosen) + `" aria-label="Show the jump at record ` + text + `">` + text + "</button>"
	})))
}

func (p *demoPage) jumpTable() jumpTable { return jumpTable{p.demo.Review, p.filter, p.demo.Chosen} }

func (p *demoPage) jumpList() app.UI {
	filter := widget.Field{ID: "demo-kind", Name: "kind", Label: "Kind of jump", Value: string(p.filter)}
	filter.Choices = []link.Choice{{Label: "All"}}
	var names []string
	for _, kind := range p.demo.Kinds {
		filter.Choices = append(filter.Choices, link.Choice{Value: string(kind), Label: string(kind) + ": " + kind.Name()})
		names = append(names, string(kind)+" is a "+kind.Name())
	}
	return app.Div().Class("stacked").Body(
		app.Div().Class("tool-settings").OnChange(func(_ app.Context, e app.Event) {
			_, value, _ := widget.Control(e)
			p.filter = run.Kind(value)
		}).Body(widget.Pure(filter.ID, filter)),
		app.Div().OnClick(p.onRow).Body(widget.Pure("jumps", p.jumpTable())),
		app.P().Class("help").Text("Click a jump to see it. "+widget.TextIf(names != nil, "Here "+strings.Join(names, ", ")+". ")+
			"FOG is the frames on the ground before a jump: 1 is perfect. Figures are measured as uq_jumpstats does, and a distance has the body's 32 units in it."))
}

func (p *demoPage) onRow(_ app.Context, e app.Event) {
	if row := e.Get("target").Call("closest", "tbody tr"); row.Truthy() {
		p.choose(p.jumpTable().indexes()[row.Get("sectionRowIndex").Int()])
		p.Editor.FocusNext = ".jump h2"
	}
}
