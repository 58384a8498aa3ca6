//go:build !js

package browsertest

import (
	"fmt"
	"strings"
	"testing"
)

func cell(row, column int) string {
	return fmt.Sprintf(`$(".grid tbody").rows[%d].cells[%d].firstChild`, row, column+1)
}

func TestTheJumpPageAnswersAGapWithAGridAndPlaysACell(t *testing.T) {
	v := visit(t, "")
	v.click("Can this jump be made?")
	v.Wait(`location.pathname.endsWith("jump.html") && !$("html.loading")`)
	v.sees(".grid-answer", "Yes")
	v.audit("the grid")

	margin := v.number(`Number(` + cell(0, 3) + `.textContent)`)
	v.dragBlock(`[data-index="0"]`, 10, 0)
	v.hasCourse("g250l128")
	v.Wait(fmt.Sprintf(`Math.abs(%s.textContent - %v) < 0.11`, cell(0, 3), margin-10))
	for _, column := range []int{0, 4} {
		makes := column == 4
		v.clickAt(cell(1, column), 0.5, 0.5)
		v.Wait(cell(1, column) + `.ariaPressed === "true"`)
		v.sees(".staged .help", "A count jump")
		v.stageMoves()
		if hops := simulate(t, v.text(`$(".staged a").href`))[0].Hops; hops[len(hops)-1].FellShort == makes {
			t.Errorf("the try of column %d ends with %+v", column, hops[len(hops)-1])
		}
	}
	v.click("Try your own jumpstats")
	v.sees(".verdicts", "a gap of 250", "Yes with hop 2")
}

func TestAJumpPagesLinkIsSharedEmbeddedAndExported(t *testing.T) {
	v := visit(t, "jump.html#fps=1000&course=g200l64r20")
	v.sees(".grid-answer", "Yes")
	v.reload()
	v.sees(".grid-answer", "Yes")
	v.click("Export")
	v.Wait(`$("dialog textarea")?.value.includes("Standup bhop") || $("dialog textarea")?.value.includes("standup bhop")`)
	if text := svgText(t, v.download("Save as SVG", "fuser2-charts.svg")); !strings.Contains(text, "jump.html#v=1&fps=1000") {
		t.Errorf("the image says %s", text)
	}
	v.click("Close")
	v.click("Embed")
	v.Wait(`$("iframe")?.contentDocument?.querySelector(".grid-answer")?.textContent.startsWith("Yes")`)
}
