package panel

import (
	"slices"
	"testing"

	"fuser2/app/internal/job"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/uitest"
)

func TestOneGapGetsAGridWithTheEasiestTryOnTheStage(t *testing.T) {
	b := open("course=g240l128&pit=32&panel=jump")
	shown, grid := b.shown(), &b.jump().grid
	uitest.Want(t, shown.Texts(".verdicts"))
	uitest.Equal(t, len(shown.Texts("td button")), 25)
	uitest.Equal(t, slices.Index(shown.Values("td button", "aria-pressed"), "true"), story.EasiestCell(grid.shown))
	uitest.Equal(t, story.Finishes(&b.jump().staged.Scene().Runs[0]), true)

	grid.cell, grid.picked = 0, true
	b.Session.Set("course", "g250l128")
	b.shown()
	uitest.Equal(t, b.jump().staged.Scene().Edited(), grid.shown.Cells[0].Scenario)
	uitest.Equal(t, b.deck.Export(b.Scene()).Tables[0].Rows[0][1].Text, story.CellText(grid.shown, 0))
}

func TestASlowGridGoesToTheWorkerBeforeThePlanDoes(t *testing.T) {
	b := open("fps=1000&course=g240l128&panel=course")
	grid, plan := &b.jump().grid.inquiry, &b.jump().plan.inquiry
	uitest.Equal(t, []bool{grid.Running, plan.Running}, []bool{true, false})
	uitest.Want(t, b.shown().Texts(".grid-answer"), "Checking…")
	var news job.News
	if err := job.Decode(job.Encode(b.work(job.Grid)), &news); err != nil {
		t.Fatal(err)
	}
	grid.news = &news
	b.Rendered()
	uitest.Equal(t, []bool{grid.Running, plan.Running}, []bool{false, true})
	uitest.Equal(t, len(b.shown().Texts("td button")), 25)
}
