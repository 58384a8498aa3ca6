package content

import (
	"slices"
	"testing"

	"fuser2/app/internal/graph"
)

// A chart needs 60 pixels, and the time axis 36.
func TestChartsThatHaveNoRoomGoOnTheNextPage(t *testing.T) {
	all := graph.AllQuantities()
	for _, c := range []struct {
		height, turns int
		want          []graph.Quantity
		page          Page
	}{
		{0, 1, all, Page{0, 1}}, {276, 1, all, Page{0, 1}},
		{275, 0, all[:3], Page{0, 2}}, {275, 1, all[3:], Page{1, 2}}, {10, 5, all[1:2], Page{1, 4}},
	} {
		if got, page := ChartsIn(c.height, all, c.turns); !slices.Equal(got, c.want) || page != c.page {
			t.Errorf("%+v: got %v, %v", c, got, page)
		}
	}
	if got := StackStyle(2); got != "--least:156px;--short:246px;--tall:276px" {
		t.Errorf("two charts have the style %q", got)
	}
}

func TestTheChartsLabelNamesThemAndGivesTheGist(t *testing.T) {
	const want = "Charts against time: Stamina (ms), Horizontal speed (u/s), Vertical velocity (u/s), Height of the feet (units). Fast."
	if got := ChartsLabel(graph.AllQuantities(), "Fast."); got != want {
		t.Errorf("got %q", got)
	}
}

// The cap is 1.2 times the max speed.
func TestEachCapIsNamedOnceAndOnlyWithTheSpeedChart(t *testing.T) {
	for address, want := range map[string]string{"b.fps=60": "cap 300", "b.maxspeed=221": "cap 300, 265.2", "cap=0": ""} {
		runs := stateOf(address).Runs
		if got := CapLabel(graph.AllQuantities(), runs); got != want {
			t.Errorf("%s: got %q, want %q", address, got, want)
		}
		if got := CapLabel([]graph.Quantity{graph.Height}, runs); got != "" {
			t.Errorf("%s: got %q with no speed chart", address, got)
		}
	}
}
