package widget

import (
	"strconv"
	"strings"
	"testing"

	"fuser2/app/internal/ui/uitest"
	"fuser2/physics/table"
)

func numberedRows(count int) table.Table {
	numbered := table.Table{Title: "Rows", Columns: []table.Column{{Label: "Row"}, {Label: "Nothing"}}}
	for i := range count {
		numbered.Rows = append(numbered.Rows, []table.Cell{{Text: strconv.Itoa(i + 1)}, {}})
	}
	return numbered
}

func TestATableEscapesEveryText(t *testing.T) {
	hostile := table.Table{
		Title: "<a>", Columns: []table.Column{{Label: "<b>", Words: true}, {Label: "c", Unit: "ms"}},
		Rows: [][]table.Cell{{{Text: "<d>"}, {Text: "&", Difference: "<e>"}}},
	}
	uitest.Equal(t, TableHTML(&hostile, nil), `<table><caption>&lt;a&gt;</caption><thead><tr>`+
		`<th scope="col" class="words">&#60;b&#62;</th><th scope="col">c <small>ms</small></th></tr></thead><tbody>`+
		`<tr><th scope="row" class="words">&lt;d&gt;</th><td>&amp; <small>&lt;e&gt;</small></td></tr></tbody></table>`)
}

func TestLongTablesFoldWhenAllHaveOver120Rows(t *testing.T) {
	whole := uitest.Render(Tables{numberedRows(108), numberedRows(12)}.Render())
	uitest.Equal(t, len(whole.Texts("tbody th")), 120)
	uitest.Want(t, whole.Texts("button"))

	folded := uitest.Render(Tables{numberedRows(109), numberedRows(12)}.Render())
	uitest.Equal(t, strings.Join(folded.Texts("tbody th"), " "), "1 2 3 4 5 6 … 109 1 2 3 4 5 6 7 8 9 10 11 12")
	uitest.Want(t, folded.Texts("button"), "Show all 109 rows")
}

func TestAnUnfoldedTableOffersToFoldAgain(t *testing.T) {
	shown := uitest.Render(&foldingTable{Table: numberedRows(13), Folds: true, open: true})
	uitest.Equal(t, len(shown.Texts("tbody th")), 13)
	uitest.Want(t, shown.Texts("button"), "Show fewer rows")
}
