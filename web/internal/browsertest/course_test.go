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
	v := visit(t, "#hops=2&course=g160l64&panel=course")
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
	v.Wait(`$(".grid-answer").checkVisibility() && $$(".blocks button").at(-1).disabled`)
}

func TestAFingerDragsABlockOfARowThatIsShrunkToFit(t *testing.T) {
	v := onPhone(t, 390, 844, "#course=g160l64g160l64&panel=course")
	v.expect(`document.documentElement.scrollWidth <= 390`)
	v.touch(`.course [data-index="0"]`, 0.2, -40*v.number(`$(".course > div").clientWidth / $(".course > div").dataset.width`), 0,
		func() {})
	v.hasCourse("g120l64g160l64")
}

func TestARowIsPlannedPlayedAndExported(t *testing.T) {
	v := visit(t, "#course=g175l32g175l32g175l32g175l32&speed=250&air=best&panel=course")
	v.sees(".verdicts", "Yes, this row can be done", "is the hardest", "The lowest level of skill")
	if hops := simulate(t, v.text(`$(".staged a").href`))[0].Hops; hops[len(hops)-1].Block != 4 {
		t.Errorf("the plan ends with %+v", hops[len(hops)-1])
	}
	v.click("Export")
	v.Wait(`["Yes, this row can be done", "course=g175l32"].every((text) => $("dialog textarea")?.value.includes(text))`)
	text := svgText(t, v.download("Save as SVG", "fuser2-charts.svg"))
	if !strings.Contains(text, "course=g175l32") || !strings.Contains(text, "from the side") {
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

const threeBlocks = "#course=g150l64g160l64g170l64&air=best&panel=course"

// typeOver leaves the focus in the box, with its text not yet entered.
func (v visitor) typeOver(key, text string) {
	v.Run(fmt.Sprintf(`$(%q).select()`, box(key)))
	v.press(box(key), text)
}

// clickSlowly lets the page render between the press and the release, as under a person's finger, and does not aim again.
func (v visitor) clickSlowly(element string) {
	v.settle()
	x, y := v.point(element, 0.3, 0.5)
	v.mouse(chromedp.MousePressed, x, y)
	v.settle()
	v.mouse(chromedp.MouseReleased, x, y)
}

func TestTypingInABlocksBoxIsKeptWhateverIsClickedNext(t *testing.T) {
	button := func(text string) string {
		return fmt.Sprintf(`$$(".panel button").find((e) => e.textContent === %q)`, text)
	}
	for _, width := range []int{1280, 390} {
		v := newVisitor(t)
		v.Do(chromedp.EmulateViewport(int64(width), 900))
		v.Go(home + threeBlocks)
		v.WaitLive()
		v.sees(".verdicts", "Yes, this row")
		v.typeOver("block.gap", "140")
		v.clickSlowly(`$('.course [data-index="1"]')`)
		v.sees(".panel legend", "Block 2 of 3")
		v.hasCourse("g140l64g160l64g170l64")
		v.Wait(fmt.Sprintf(`$(%q).value === "160"`, box("block.gap")))

		v.sees(".verdicts", "Yes, this row")
		v.typeOver("block.rise", "90") // which changes the picture's height, and the verdict's
		v.clickSlowly(button("Add a block"))
		v.hasCourse("g140l64g160l64r90g160l64r90g170l64")
		v.sees(".verdicts", "cannot be done")
		v.typeOver("block.length", "48")
		v.clickSlowly(button("Remove it"))
		v.hasCourse("g140l64g160l64r90g170l64")
	}
}

func TestTheKeyboardReachesEveryBlocksBoxes(t *testing.T) {
	v := visit(t, threeBlocks)
	v.press(".course .chosen", kb.PageUp+kb.PageDown)
	v.sees(".panel legend", "Block 2 of 3")
	v.Do(chromedp.KeyEvent(kb.Tab + kb.Tab + "165" + kb.Tab))
	v.hasCourse("g150l64g165l64g170l64")

	v.press(`select[name="block.number"]`, kb.ArrowUp)
	v.sees(".panel legend", "Block 1 of 3")
	v.Do(chromedp.KeyEvent(kb.Tab + kb.Tab + "48" + kb.Enter))
	v.hasCourse("g150l48g165l64g170l64")
}
