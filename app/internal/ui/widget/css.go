package widget

import (
	"math"
	"strconv"

	"fuser2/app/internal/graph"
	"fuser2/physics/run"
)

// OverPlot places an element on a chart's plotting area.
func OverPlot(m graph.Margins) string {
	return strconv.Itoa(m.Top) + "px " + strconv.Itoa(m.Right) + "px " + strconv.Itoa(m.Bottom) + "px " + strconv.Itoa(m.Left) + "px"
}

// TextIf returns the text or nothing, as for a class that an element has at times.
func TextIf(holds bool, text string) string {
	if holds {
		return text
	}
	return ""
}

// Percent writes a share as a CSS length.
func Percent(share float64) string { return Decimal(100*share, 2) + "%" }

// Decimal writes a number for CSS or SVG, which take a point in every language. A zero has no minus.
func Decimal(x float64, decimals int) string {
	scale := math.Pow10(decimals)
	return strconv.FormatFloat(float64(int64(math.Round(x*scale)))/scale, 'f', decimals, 64)
}

// SeriesClass gives an element the colour of a scenario.
func SeriesClass(index int) string { return "series-" + run.Letter(index) }
