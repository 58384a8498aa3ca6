package page

import (
	"slices"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/dem"
	"fuser2/app/internal/dem/demotest"
	"fuser2/app/internal/review"
	"fuser2/app/internal/ui/uitest"
	"fuser2/physics/run"
)

func example() *demoPage {
	p := DemoPage().(*demoPage)
	p.demo.Open(dem.Example())
	return p
}

func TestTheJumpListExplainsItsKinds(t *testing.T) {
	p := example()
	for kinds, want := range map[int]string{
		0: "",
		1: "The only kind here is lj (long jump). ",
		2: "The kinds here are lj (long jump) and bj (bhop). ",
	} {
		p.demo.Kinds = []run.Kind{"lj", "bj"}[:kinds]
		start, _, _ := strings.Cut(uitest.Render(p.jumpList()).Texts("p.help")[1], "FOG")
		uitest.Equal(t, start, "Click a jump to see it. "+want)
	}
}

func TestAClickInAFilteredListChoosesThatRowsJump(t *testing.T) {
	p := example()
	p.filter = "bj"
	p.onRow(app.Context{}, uitest.Event(uitest.Object{"target": uitest.Object{"closest": uitest.Object{"sectionRowIndex": 0}}}))
	uitest.Equal(t, p.demo.Chosen, slices.IndexFunc(p.demo.Review.Jumps, func(j run.Jump) bool { return j.Kind == "bj" }))
	list := uitest.Render(p.jumpList())
	uitest.Equal(t, slices.Index(list.Values("tbody button", "aria-pressed"), "true"), 0)
	uitest.Equal(t, list.Values("tbody button", "aria-label")[0], "Show the jump at "+list.Texts("tbody button")[0])
}

func TestAWhatIfAddsADashedLineToTheViewFromAbove(t *testing.T) {
	p := example()
	p.choose(1)
	details := func() *uitest.Element { return uitest.Render(jumpDetails{p.demo.Jump}.Render()) }
	uitest.Want(t, details().Values("polyline", "class"), "series-A")
	uitest.Want(t, details().Texts(".help"), "This is the jump from above. It flies to the right, and a dot starts each strafe.")
	p.onWhatIf(app.Context{}, uitest.Change("select-one", "if", uitest.Render(p.jumpCard()).Values("option", "value")[1]))
	uitest.Want(t, details().Values("polyline", "class"), "series-A", "series-B")
	uitest.Want(t, details().Texts(".help"), "This is the jump from above. It flies to the right, and a dot starts each strafe. "+
		"The dashed line is the changed jump.")
}

func TestTheKeyLaneJoinsNeighbouringFramesIntoOneBar(t *testing.T) {
	lane := keyLane{&review.Review{Run: calculatorAt("hops=2").Scene().Runs[0]}, 0, 500}
	held := func(frame int) bool { return frame == 1 || frame == 2 || frame == 5 }
	uitest.Equal(t, lanePath(lane.bars(held)), "M20.0 0H60.0V1H20.0ZM100.0 0H120.0V1H100.0Z")
}

func TestARefusalNamesItsFileAndSetsTheEarlierDemoAside(t *testing.T) {
	p := example()
	p.fileName = "<b>first.dem"
	uitest.Want(t, uitest.Render(p.render()).Texts(".verdict .file"), "File: <b>first.dem")
	p.opener.files, p.opener.reading.Stopped = []browser.File{{Name: "second.rar"}}, "This is a RAR archive."
	refused := uitest.Render(p.render())
	uitest.Want(t, refused.Texts(".opener .mistake"), `"second.rar" was not opened. This is a RAR archive.`)
	uitest.Want(t, refused.Texts(".earlier button"), `Show "<b>first.dem" again`)
	uitest.Want(t, refused.Texts(".verdict"))
}

func TestEveryFormatOfAnExportHasTheRankedAnswerAndTheFilter(t *testing.T) {
	p := example()
	p.filter, p.fileName = "sbj", "[[a]]<b>.dem"
	for _, format := range tableFormats {
		text := p.exports().tables(format.name)
		for _, want := range []string{p.demo.Costs[0].Text, p.demo.Costs[1].Text, "only sbj (standup bhop), 5 of 10"} {
			if !strings.Contains(text, want) {
				t.Errorf("%s lacks %q", format.name, want)
			}
		}
		if format.name != "json" && (strings.Contains(text, "[[") || strings.Contains(text, "<b>")) {
			t.Errorf("%s takes the file's name for markup", format.name)
		}
	}
}

func TestALinkOverTwoThousandCharactersGetsAWarning(t *testing.T) {
	uitest.Want(t, linkWarnings(strings.Repeat("a", 2000)))
	uitest.Want(t, linkWarnings(strings.Repeat("a", 2001)),
		"This link has 2,001 characters, and some chat apps take only 2,000. There, send it in a text file.")
	p := example()
	p.demo.Open(demotest.MustOpen(t, demotest.RealFile(t, "kreedz-bhops.dem")))
	for jump, warnings := range map[int]int{0: 0, 10: 1} { // the second slides along a ramp for two seconds
		p.demo.Choose(jump)
		uitest.Equal(t, len(uitest.Render(p.jumpCard()).Texts(".surprises li")), warnings)
	}
}

func TestAClipsEmbedWithNoJumpSaysHowToMakeOne(t *testing.T) {
	screen := ClipEmbed()
	screen.start()
	uitest.Want(t, uitest.Render(screen.render()).Texts(".mistake"),
		"This address holds no jump. Make one with Embed on the page Your demo.")
}
