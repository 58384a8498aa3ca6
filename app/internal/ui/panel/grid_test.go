package panel

import (
	"regexp"
	"slices"
	"testing"

	"fuser2/app/internal/job"
	"fuser2/app/internal/session"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/uitest"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

func TestOneGapGetsAGridWithTheEasiestTryOnTheStage(t *testing.T) {
	b := open("course=g240l128&pit=32&panel=jump")
	shown, grid := b.shown(), &b.jump().grid
	uitest.Want(t, shown.Texts(".verdicts"))
	uitest.Equal(t, len(shown.Texts("td button")), 25)
	uitest.Equal(t, slices.Index(shown.Values("td button", "aria-pressed"), "true"), story.EasiestCell(grid.shown))
	uitest.Equal(t, story.Finishes(&b.jump().staged.Scene().Runs[0]), true)

	pickCell(b.Session, 0)
	b.Session.Set("course", "g250l128")
	b.shown()
	uitest.Equal(t, b.jump().staged.Scene().Edited(), grid.shown.Cells[0].Scenario)
	uitest.Equal(t, b.jump().staged.Scene().Names(), []string{"A: long jump, a beginner"})
	uitest.Equal(t, b.deck.Export(b.Scene()).Tables[0].Rows[0][1].Text, story.CellText(grid.shown, 0))
}

func TestALinkNamesEveryCellAndAnExportTellsOfIt(t *testing.T) {
	b := open("course=g240l128&pit=32&panel=jump")
	for index := range 25 {
		pickCell(b.Session, index)
		again := open(b.Session.Link().Fragment())
		uitest.Equal(t, slices.Index(again.shown().Values("td button", "aria-pressed"), "true"), index)
		grid, l := again.jump().grid.shown, b.Session.Link()
		uitest.Equal(t, l.Option("jump.kind"), string(grid.Kinds[index/5]))
		uitest.Equal(t, l.Option("jump.level"), grid.Levels[index%5])
		uitest.Equal(t, again.deck.Export(again.Scene()).AboutStage, story.CellSentence(grid, index))
	}
}

func TestAVisitorsTryAtAGapIsToldUnderTheStageUntilACellIsPlayed(t *testing.T) {
	b := open("course=g240l128&pit=32&panel=jump")
	b.shown()
	staged := b.jump().staged.Session
	tryout := session.NewTryout(staged.State().Edited())
	tryout.Press(run.KeyJump, true, 0)
	tryout.Advance(2000)
	tried, _ := tryout.Finish()
	staged.ShowTry(tried)
	if told := b.jump().aboutStage(b.Scene()); !regexp.MustCompile(`^Your try is \d+\.\d units short\.$`).MatchString(told) {
		t.Error(told)
	}
	b.jump().replay()
	uitest.Equal(t, b.jump().aboutStage(b.Scene()), story.CellSentence(b.jump().grid.shown, 2))
}

func TestAHighJumpCrossesLessThanItsDistanceAndTheGridSaysSo(t *testing.T) {
	for address, high := range map[string]bool{"course=g240l128&pit=32&panel=jump": false, "course=g240l128&panel=jump": true} {
		b := open(address + "&jump.kind=lj&jump.level=skilled")
		says := slices.Contains(b.shown().Texts(".help"), words.Say("grid.edge"))
		unused := b.jump().staged.Scene().Runs[0].LastJump().Distance - (240 + b.jump().grid.shown.Cells[2].Margin)
		if says != high || (unused > 5) != high {
			t.Errorf("%s: %.1f units of the distance go unused, and the note shows: %v", address, unused, says)
		}
	}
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
