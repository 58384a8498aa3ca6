//go:build !js

package browsertest

import (
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// leftOf is where an element is in the window.
func leftOf(selector string) string { return `$("` + selector + `").getBoundingClientRect().left` }

func TestTheExamplePairOpensWithAClickAndShowsWhereTheSecondsWent(t *testing.T) {
	v := visit(t, "demo.html")
	v.click("Open an example pair")
	v.sees(".verdict", "B is 5.13 s behind A", "B loses 4.55 s to a fall", "to a wait")
	v.sees(".surprises", "simulated")
	v.Wait(`$(".duel .plot canvas") && $$(".top i").length === 2`)
	v.audit("two runs")

	v.click("Show it")
	v.sees(".on-stage", "section 4", "4.55 s")
	v.Wait(`Math.abs(` + leftOf(".reached.series-B") + ` - ` + leftOf(".duel .selection") + `) < 5`)
	v.set(scrubber, "3000")
	v.Wait(leftOf(".top .series-A") + ` > ` + leftOf(".top .series-B") + ` + 20`)
	v.clickAt(`$(".duel .probe")`, 0.99, 0.5)
	v.Wait(`$(".jumps tbody tr:last-child [aria-pressed=true]")`)

	v.click("Export")
	v.Wait(`["Sections of the route, simulated", "4.548", "0:21.40"].every((text) => $("dialog textarea")?.value.includes(text))`)
	text := svgText(t, v.download("Save as SVG", "fuser2-charts.svg"))
	for _, want := range []string{"B is 5.13 s behind A", "Along the route", "B: course-slips.csv", "simulated"} {
		if !strings.Contains(text, want) {
			t.Errorf("the image lacks %q", want)
		}
	}
	v.click("Close")
	v.click("Swap A and B")
	v.sees(".verdict", "A is 5.13 s behind B")
	v.Resize(320, 640)
	v.Wait(`document.documentElement.scrollWidth <= 320`)
	v.Do(chromedp.Reload())
	v.sees(".verdict", "B is 5.13 s behind A")
	v.Run("history.back()")
	v.sees(".opener", "Choose files")
}

func TestAnOpenDemoIsComparedWithATraceAndABadFileChangesNothing(t *testing.T) {
	v := visit(t, "demo.html")
	v.drop(droppedFile{"mine.dem", demoFile(t, "-trace", "course-slips.csv")}, fromTestbed(t, "testbed.bsp"))
	v.sees(".verdict", "from the start button to the finish button")
	v.click("Compare two runs")
	v.sees(".slots", "mine.dem", "testbed.bsp")
	v.drop(fromTestbed(t, "course-clean.csv"))
	v.sees(".verdict", "B is 5.13 s behind A", "B is mine.dem")

	for cause, file := range map[string]droppedFile{"RAR archive": {"a.rar", []byte("Rar!")}, "no header row": {"a.csv", []byte("1,2")}} {
		v.drop(file)
		v.sees(".opener .mistake", file.name, cause)
		v.sees(".verdict", "B is mine.dem")
	}
	v.set(scrubber, "5000")
	v.click("Trim the run")
	v.click("End B here")
	v.sees(".review", "A is 5.5", "the ends that you chose", "The runs end in different places.")
	v.click("Undo the trim")
	v.sees(".verdict", "B is 5.13 s behind A")
	v.click("Open an example pair")
	v.sees(".slots", "course-slips.csv")
	v.Run("history.back()")
	v.sees(".verdict", "B is mine.dem")

	v.drop(droppedFile{"other.dem", demoFile(t, "-map", "kz_b")})
	v.sees(".opener .mistake", "different maps, testbed and kz_b")
	v.Wait(`!$(".duel")`)
	v.click("Look at one demo")
	v.sees(".verdict", "File: mine.dem")
}

func TestAdviceIsOneClickFromItsReplayAndFollowsATrim(t *testing.T) {
	v := newVisitor(t)
	v.opensTheExample(home)
	v.sees(".advice", "units further", "Changes were tried on")
	v.audit("advice")
	v.expect(`fuser2.charts.instanceIn($("#demo-timeline")).getOption().xAxis.at(-1).axisLabel.formatter(76370) === "1:16.37"`)
	tip := v.text(`$(".advice li").textContent`)
	v.click("Replay it")
	v.sees(".jump h2", v.text(`$(".advice li").textContent.match(/\d:\d\d\.\d\d/)[0]`))
	v.sees(".finding", v.text(`$(".advice li").textContent.match(/[\d.]+ units further/)[0]`))

	v.click("Trim the run")
	v.set(scrubber, "0")
	v.click("End here")
	v.sees(".trim .mistake", "A run must start before it ends.")
	v.set(scrubber, "5000")
	v.click("Start here")
	v.sees(".verdict", "between the ends that you set")
	v.Wait(`$(".advice li") && $(".advice li").textContent !== ` + strconv.Quote(tip))
	v.click("Undo the trim")
	v.sees(".advice", tip)
}

func TestAdviceForALongDemoShowsProgressAndCanBeCancelled(t *testing.T) {
	v := visit(t, "demo.html")
	v.pick(demoFile(t, "-frames", "120000"))
	v.Wait(`$(".advice progress")?.value > 0`)
	v.click("Cancel")
	v.sees(".advice", "Cancelled.", "Try again")
	v.expect(`!$(".advice li")`)
}
