//go:build !js

package browsertest

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (v visitor) hasCourse(course string) {
	v.Wait(fmt.Sprintf(`new URLSearchParams(location.hash).get("course") === %q`, course))
}

// dragBlock moves a part of the side view by some of the game's units.
func (v visitor) dragBlock(part string, right, up float64) {
	x, y := v.point(fmt.Sprintf("$(%q)", ".course "+part), 0.2, 0.5)
	unit := v.number(`$(".course > div").getBoundingClientRect().width / $(".course > div").dataset.width`)
	v.mouse(chromedp.MousePressed, x, y)
	for _, share := range []float64{0.5, 0.75, 1} {
		v.mouse(chromedp.MouseMoved, x+right*unit*share, y-up*unit*share)
	}
	v.mouse(chromedp.MouseReleased, x+right*unit, y-up*unit)
}

func TestACourseIsBuiltByDraggingKeysAndTyping(t *testing.T) {
	v := visit(t, "#hops=2&panel=course")
	v.click("Add a block")
	v.hasCourse("g160l64")
	v.click("Add a block")
	v.sees(".panel legend", "Block 2 of 2")

	v.dragBlock(`[data-index="0"]`, 30, 0)
	v.hasCourse("g190l64g160l64")
	v.dragBlock(`[data-index="1"]`, 0, -20)
	v.hasCourse("g190l64g160l64r-20")
	v.dragBlock(`[data-index="1"] .end`, 40, 0)
	v.hasCourse("g190l64g160l104r-20")
	v.Run("history.back()") // a drag is one step
	v.hasCourse("g190l64g160l64r-20")

	v.press(`.course [data-index="0"]`, kb.ArrowLeft+kb.ArrowUp)
	v.Do(chromedp.KeyEvent(kb.ArrowRight, chromedp.KeyModifiers(kb.ModifierShift)))
	v.hasCourse("g189l65r1g160l64r-20")
	v.sees(".panel legend", "Block 1 of 2")
	v.enter("block.gap", "wide")
	v.sees(".panel .mistake", "from 0 to 2000")
	v.Run("history.back()") // Back clears the refusal, which was about the later row
	v.Wait(`!$$(".panel .mistake").some((e) => e.textContent)`)
	v.Run("history.forward()")
	v.hasCourse("g189l65r1g160l64r-20")
	v.enter("block.gap", "100,5")
	v.hasCourse("g100.5l65r1g160l64r-20")
	v.audit("a course")
	v.click("Remove it")
	v.hasCourse("g160l64r-20")
	v.click("Remove it")
	v.atLink("v=1&hops=2&panel=course")
}

func TestAFingerDragsABlockOfARowThatIsShrunkToFit(t *testing.T) {
	v := onPhone(t, 390, 844, "#course=g160l64g160l64&panel=course")
	v.expect(`document.documentElement.scrollWidth <= 390`)
	v.touch(`.course [data-index="0"]`, 0.2, -28, 0, func() {})
	v.hasCourse("g120l64g160l64")
}

func TestARowIsPlannedPlayedAndExported(t *testing.T) {
	v := visit(t, "#course=g175l32g175l32g175l32g175l32&speed=250&air=best&panel=course")
	v.sees(".verdicts", "Yes, this row can be done", "is the hardest", "The lowest level of skill")
	v.click("Play the plan")
	v.sees(".panel", "The charts and the side view show this plan")
	if hops := simulate(t, v.text("location.hash"))[0].Hops; hops[len(hops)-1].Block != 4 {
		t.Errorf("the plan ends with %+v", hops[len(hops)-1])
	}
	v.click("Export")
	v.Wait(`["Yes, this row can be done", "course=g175l32"].every((text) => $("dialog textarea")?.value.includes(text))`)
	text := svgText(t, v.download("Panel as SVG", "fuser2-course.svg"))
	if !strings.Contains(text, "course=g175l32") || strings.Contains(text, "The plan") {
		t.Errorf("the image says %s", text)
	}
	if boxes := bytes.Count(v.download("Download trace", "fuser2-trace.csv"), []byte("# box:")); boxes < 5 {
		t.Errorf("the trace has %d boxes", boxes)
	}
	v.click("Close")

	v.follow("course=g290l32&speed=275&air=best&panel=course")
	v.sees(".verdicts", "cannot be done", "The closest try fails at")
	v.follow("course=g175l32g290l32&air=best&panel=course")
	v.sees(".verdicts", "No plan was found", "block 2")
}

func TestPlanningCanBeCancelled(t *testing.T) {
	host, _ := hostThatHolds(t, "/worker-")
	v := newVisitor(t)
	v.Go(host + "#course=g175l32&panel=course")
	v.WaitLive()
	v.Wait(`$(".work:not(.finished)")`)
	v.click("Cancel")
	v.sees(".verdicts", "Cancelled.")
}
