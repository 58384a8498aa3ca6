package widget

import (
	"testing"

	"fuser2/app/internal/graph"
	"fuser2/app/internal/ui/uitest"
	"fuser2/physics/words"
)

func TestNumbersForCSSKeepTheirPointInEveryLanguage(t *testing.T) {
	defer words.Use("language.decimal = ,")()
	uitest.Want(t, []string{Percent(0.12345678), Decimal(-2.25, 1), Decimal(-0.01, 1)}, "12.35%", "-2.3", "0.0")
}

func TestMarginsComeInTheOrderOfCSS(t *testing.T) {
	uitest.Equal(t, OverPlot(graph.Margins{Top: 1, Right: 2, Bottom: 3, Left: 4}), "1px 2px 3px 4px")
}
