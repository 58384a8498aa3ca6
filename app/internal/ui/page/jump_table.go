package page

import (
	"html"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/review"
	"fuser2/app/internal/story/recap"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/run"
	"fuser2/physics/table"
	"fuser2/physics/words"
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
	rowButton := func(row int, record string) string {
		label := html.EscapeString(words.Say("page.jumps.show", "record", record))
		pressed := strconv.FormatBool(row == chosen)
		return `<button type="button" aria-pressed="` + pressed + `" aria-label="` + label + `">` + html.EscapeString(record) + "</button>"
	}
	return app.Div().Class("scroller jumps").Body(app.Raw(widget.TableHTML(&jumps, rowButton)))
}
