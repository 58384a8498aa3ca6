package chart

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"testing"

	"fuser2/app/internal/graph"
	"fuser2/app/internal/job"
	"fuser2/physics"
	"fuser2/physics/reach"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/sweep"
)

// checkTexts compares what a reader sees: the titles, then the name of the x axis, then the labels of points.
func checkTexts(t *testing.T, d Drawing, want ...string) {
	t.Helper()
	var options struct {
		Title  []struct{ Text string }
		XAxis  []struct{ Name string }
		Series []struct{ Label struct{ Formatter string } }
	}
	if err := json.Unmarshal([]byte(d.Options()), &options); err != nil || len(options.Series) != len(d.Data) {
		t.Fatalf("%d series for %d sets of points: %v", len(options.Series), len(d.Data), err)
	}
	var got []string
	for _, title := range options.Title {
		got = append(got, title.Text)
	}
	got = append(got, options.XAxis[0].Name)
	for _, series := range options.Series {
		if series.Label.Formatter != "" {
			got = append(got, series.Label.Formatter)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func checkPoints(t *testing.T, got [][]float64, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestARegionHasItsEdgesAndThenTheTarget(t *testing.T) {
	edge := reach.Edge{Points: []reach.Target{{Gap: 100, Rise: 60}, {Gap: 220, Rise: -30}}}
	d := Region(&reach.Answer{Target: reach.Target{Gap: 200, Rise: 10}, Edges: []reach.Edge{edge}}, size)
	checkPoints(t, d.Data, "[[100 60 220 -30] [200 10]]")
	checkTexts(t, d, "Rise of the far side (units)", "Gap (units)", "target")
}

func TestTheSideViewOutlinesBlocksDownToTheFloorAndThenTheCeiling(t *testing.T) {
	block := physics.Box{Min: physics.Vector{X: 100, Z: -500}, Max: physics.Vector{X: 164, Y: 1, Z: 20}}
	ceiling := physics.Box{Min: physics.Vector{Z: 90}, Max: physics.Vector{X: 999, Y: 1, Z: 99}}
	frame := run.Frame{Floor: -50, State: physics.State{Origin: physics.Vector{X: 30, Z: 41.03125}}}
	d := Side(&run.Run{World: physics.NewWorld(block, ceiling), Frames: []run.Frame{frame}}, size)
	checkPoints(t, append(d.Data, d.Window), "[[100 -50 100 20 164 20 164 -50 164 NaN -40 90 164 90] [30 5] [-80 204]]")
	checkTexts(t, d, "The course from the side: height (units), not to scale", "Distance (units)")
}

func twoLines() *Sweep {
	return &Sweep{
		Sweep: sweep.Sweep{
			Metric:    scenario.Metric{Label: "Final speed", Unit: "u/s"},
			X:         sweep.Axis{Param: scenario.Param{Label: "Rise", Unit: "units"}, Values: []float64{0, 10, 20}},
			Scenarios: make([]scenario.Scenario, 2),
		},
		Swept: job.Swept{Values: []float64{1, 2, 3, 4, 5, math.NaN()}},
		Marks: []Mark{{X: 12, Y: 2}},
	}
}

func heatMap() *Sweep {
	s := twoLines()
	s.Y = sweep.Axis{Param: scenario.Param{Label: "Hops"}, Values: []float64{1, 2}}
	return s
}

func TestASweepHasALineAndAMarkForEachScenario(t *testing.T) {
	d := twoLines().Draw(size)
	checkPoints(t, append(d.Data, d.Window), "[[0 1 10 2 20 3] [12 2] [0 4 10 5 20 NaN] [] [0 20]]")
	checkTexts(t, d, "Final speed (u/s)", "Rise (units)")
}

func TestAHeatMapShadesCellsFromTheLeastValueToTheGreatest(t *testing.T) {
	d := heatMap().Draw(size)
	checkPoints(t, [][]float64{d.Data[0], d.Data[8], d.Data[16], d.Data[24], d.Data[32]}, "[[0 1] [10 1] [20 1] [0 2] [10 2]]")
	checkPoints(t, d.Data[shades:], "[[10 2]]") // the mark, on its nearest cell
	checkTexts(t, d, "Final speed (u/s)", "Hops", "1.00", "5.00", "Rise (units)")
	if least, greatest := shadeColour(0), shadeColour(shades-1); least != "#440154" || greatest != "#fde725" {
		t.Errorf("the colours run from %s to %s", least, greatest)
	}
}

func TestAPointerFindsTheCellUnderIt(t *testing.T) {
	small := graph.Size{Width: 366, Height: 310} // a heat map's cells are then 100 pixels square
	for point, want := range map[[2]float64]string{
		{52, 270}: "0 0 true", {151, 169}: "0 1 true", {153, 171}: "1 0 true", {352, 70}: "2 1 true",
		{51, 100}: "0 0 false", {353, 100}: "0 0 false", {200, 69}: "0 0 false", {200, 271}: "0 0 false",
	} {
		if got := fmt.Sprint(heatMap().CellAt(point[0], point[1], small)); got != want {
			t.Errorf("at %v: got %s, want %s", point, got, want)
		}
	}
	if got := fmt.Sprint(twoLines().CellAt(200, 100, small)); got != "1 0 true" {
		t.Errorf("the middle of a line is %s", got)
	}
	if onMap, onLine := fmt.Sprint(heatMap().Centre(1, 1)), fmt.Sprint(twoLines().Centre(2, 0)); onMap != "0.5 0.75" || onLine != "1 0" {
		t.Errorf("the centres are %s and %s", onMap, onLine)
	}
}
