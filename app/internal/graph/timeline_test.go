package graph

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"testing"

	"fuser2/physics"
	"fuser2/physics/run"
)

func TestEachKeyOfALinkNamesItsQuantity(t *testing.T) {
	state := physics.State{Stamina: 7, Velocity: physics.Vector{X: 3, Y: 4, Z: -6}, Origin: physics.Vector{Z: 46.03125}}
	var got []float64
	for _, q := range Quantities("height", "vz", "other", "speed", "stamina") {
		got = append(got, q.Of(&state))
	}
	if !slices.Equal(got, []float64{10, -6, 5, 7}) {
		t.Errorf("got %v", got)
	}
}

type entry struct {
	Style, Text, Name string
	Top, Height, Min  int
	GridIndex         int
}

func optionsOf(t *testing.T, s Stack) (options struct{ Title, Grid, XAxis, YAxis, Series []entry }) {
	t.Helper()
	text := s.Options(func(style Style) string { return fmt.Sprintf(`{"style":%q}`, style) })
	if err := json.Unmarshal([]byte(text), &options); err != nil {
		t.Fatal(err)
	}
	return options
}

func TestChartsShareTheHeightAndOnlyTheLastNamesTheTime(t *testing.T) {
	timeline := Timeline{Runs: []run.Run{*play(t, "hops=1")}, Quantities: []Quantity{Stamina, Speed}, ToMs: 670}
	got := optionsOf(t, timeline.Draw(Size{800, 236}))
	for _, c := range []struct{ got, want []entry }{
		{got.Title, []entry{{Style: "title", Text: "Stamina (ms)", Top: 7}, {Style: "title", Text: "Horizontal speed (u/s)", Top: 107}}},
		{got.Grid, []entry{{Style: "grid", Top: 24, Height: 73}, {Style: "grid", Top: 124, Height: 73}}},
		{got.XAxis, []entry{{Style: "unlabeled time"}, {Style: "time", Name: "Game time (ms)", GridIndex: 1}}},
		{got.YAxis, []entry{{Style: "value"}, {Style: "value", Min: 200, GridIndex: 1}}},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Errorf("got %+v, want %+v", c.got, c.want)
		}
	}
	timeline.Zoomed = true
	if axes := optionsOf(t, timeline.Draw(Size{800, 236})).XAxis; axes[0].Style != "unlabeled time" || axes[1].Style != "zoomed time" {
		t.Errorf("zoomed, the axes are %+v", axes)
	}
}

func TestTheSpeedChartHasTheCapBehindTheRun(t *testing.T) {
	stack := Timeline{Runs: []run.Run{*play(t, "hops=1")}, Quantities: []Quantity{Speed}, ToMs: 670}.Draw(Size{800, 200})
	got := map[string]string{}
	for i, series := range optionsOf(t, stack).Series {
		for j, x := range stack.Data[i] {
			stack.Data[i][j] = math.Round(x)
		}
		got[series.Name] = fmt.Sprint(i, stack.Data[i])
	}
	const want = "map[A speed:2 [0 250 670 250] A speed ground:1 [] A speed jumps:3 [10 250] cap:0 [0 300 670 300 670 NaN]]"
	if fmt.Sprint(got) != want {
		t.Errorf("got %v", got)
	}
}

func TestTheShapeTellsSizesQuantitiesAndScenariosApart(t *testing.T) {
	r, seen := *play(t, "hops=1"), map[string]bool{}
	for _, size := range []Size{{800, 200}, {801, 200}, {800, 201}} {
		for _, q := range AllQuantities() {
			for _, runs := range [][]run.Run{{r}, {r, r}} {
				seen[Timeline{Runs: runs, Quantities: []Quantity{q}, ToMs: 670}.Draw(size).Shape] = true
			}
		}
	}
	if len(seen) != 3*4*2 {
		t.Errorf("only %d shapes", len(seen))
	}
}
