package panel

import (
	"slices"
	"strings"
	"testing"

	"fuser2/app/internal/job"
	"fuser2/app/internal/ui/uitest"
	"fuser2/app/internal/ui/view"
	"fuser2/physics/link"
)

// bench is a view with its panels, in which the test does the worker's part.
type bench struct {
	*view.View
	deck *Deck
}

func open(address string) bench {
	v := view.New("v", address)
	b := bench{v, NewDeck(v)}
	b.shown()
	b.Rendered()
	return b
}

func (b bench) shown() *uitest.Element { return uitest.Render(b.deck.Render(b.Scene(), "")) }

func (b bench) work(kind job.Kind) *job.News {
	request := job.Request{Kind: kind, Link: b.Session.Link().Fragment()}
	return new(request.Do(func(job.News) bool { return true }))
}

func TestEveryChoiceOfALinkHasAPanel(t *testing.T) {
	for _, choice := range link.Lookup("panel").Labelled().Choices {
		hasPanel := len(open("hops=1&panel="+choice.Value).shown().Texts(".panel")) == 1
		uitest.Equal(t, hasPanel, choice.Value != "replay") // which is the stage
	}
}

func TestWithNoPanelThereIsNothingToShowOrExport(t *testing.T) {
	b := open("hops=1")
	uitest.Want(t, b.shown().Texts(".panel"))
	uitest.Equal(t, b.deck.Export(b.Scene()), nil)
}

func TestLeavingAPanelStopsItsWork(t *testing.T) {
	b := open("hops=1&panel=solve")
	search := &b.deck.open.(*solvePanel).inquiry
	uitest.Equal(t, search.Running, true)
	b.Session.Set("panel", "hops")
	b.shown()
	uitest.Equal(t, search.Running, false)
}

func TestLongRunsInterruptAPanelsWork(t *testing.T) {
	b := open("hops=1&panel=solve")
	b.BeforeRuns()
	uitest.Equal(t, b.deck.open.(*solvePanel).inquiry.Running, false)
}

func TestTheFirstTabIsPressedUnlessTheLinkNamesAnother(t *testing.T) {
	pressed := func(address string) int {
		return slices.Index(uitest.Render(Tabs(open(address).Scene())).Values("button", "aria-pressed"), "true")
	}
	uitest.Equal(t, []int{pressed("hops=1"), pressed("hops=1&panel=jumps"), pressed("hops=1&panel=solve")}, []int{0, 0, 3})
}

func TestOnlyAComparisonLettersItsBudgetsAndExplainsDifferences(t *testing.T) {
	for address, compared := range map[string]bool{"hops=2&panel=budget": false, "hops=2&b.fog=2&panel=budget": true} {
		shown := open(address).shown()
		uitest.Equal(t, strings.HasPrefix(shown.Texts(".findings li")[0], "A: "), compared)
		uitest.Equal(t, strings.Contains(shown.Texts(".help")[0], "you press duck. Small numbers are differences"), compared)
	}
}
