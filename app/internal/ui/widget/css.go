package widget

import (
	"strconv"

	"fuser2/app/internal/graph"
	"fuser2/physics/words"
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
func Percent(share float64) string {
	return words.Fixed(100*share, 2) + "%"
}
