//go:build !js

package browsertest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fuser2/physics/scenario"
	"fuser2/physics/table"
	"fuser2/web/internal/chromium"
)

// series returns the points that ECharts holds for a series: x, y, x, y… A gap reads as 0.
func (v visitor) series(chartID, name string) []float64 {
	data := fmt.Sprintf(`fuser2.charts.instanceIn($(%q)).getOption().series.find((s) => s.name === %q).data`, "#"+chartID, name)
	v.Wait(data)
	return chromium.Eval[[]float64](v.Tab, `[...`+data+`].map((x) => x || 0)`)
}

// seesPoints waits until a series holds exactly these numbers.
func (v visitor) seesPoints(chartID, name string, want ...float64) {
	v.Until(func() error {
		if got := v.series(chartID, name); !slices.Equal(got, want) {
			return fmt.Errorf("%s is at %v, want %v", name, got, want)
		}
		return nil
	})
}

func simulate(t *testing.T, address string) (results []scenario.Result) {
	t.Helper()
	link, _, err := scenario.Parse(address)
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range link.Scenarios() {
		result, err := s.Run()
		if err != nil {
			t.Fatal(err)
		}
		results = append(results, result)
	}
	return results
}

// seesTables waits until the page's tables hold exactly these cells.
func (v visitor) seesTables(tables []table.Table) {
	var want []string
	for _, t := range tables {
		for _, row := range t.Rows {
			for _, cell := range row {
				want = append(want, strings.TrimSpace(cell.Text+" "+cell.Difference))
			}
		}
	}
	v.Wait(fmt.Sprintf(`$$("tbody :is(th, td)").map((e) => e.textContent).join("|") === %q`, strings.Join(want, "|")))
}

// seesRunOf checks the hop tables, and every point of every line, against a native run of a link.
func (v visitor) seesRunOf(address string) {
	v.t.Helper()
	results := simulate(v.t, address)
	v.seesTables(table.HopsAndJumps(scenario.Studies(results)))
	v.Until(func() error { return v.chartsShow(results) })
}

func (v visitor) chartsShow(results []scenario.Result) error {
	for i, result := range results {
		values := map[float64][4]float64{}
		for _, frame := range result.Frames {
			s := frame.State
			values[float64(frame.EndMs)] = [4]float64{float64(s.Stamina), s.Speed(), float64(s.Velocity.Z), s.Feet() - 1.0/32}
		}
		for q, quantity := range []string{"stamina", "speed", "vz",
			"height"}[:int(v.number(`$(".unfold").textContent[0] === "M" ? 2 : 4`))] {
			name := table.Letter(i) + " " + quantity
			points := v.series("main-timeline", name)
			if len(points) < 4 || quantity == "height" && len(points) < 100 || points[len(points)-2] != float64(result.Summary.GameMs) {
				return fmt.Errorf("%s has %d points, and does not cover the run", name, len(points)/2)
			}
			for point := range slices.Chunk(points[2:], 2) {
				if want, isFrame := values[point[0]]; !isFrame || want[q] != point[1] {
					return fmt.Errorf("%s is %v at %v ms, want %v", name, point[1], point[0], want[q])
				}
			}
		}
	}
	return nil
}
