//go:build !js

package browsertest

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
)

// clickTwice clicks the same spot again once the page has answered the first click.
func (v visitor) clickTwice(label, answered string) {
	x, y := v.point(fmt.Sprintf(`$$("button").find((e) => e.checkVisibility() && e.textContent === %q)`, label), 0.5, 0.5)
	v.Do(chromedp.MouseClickXY(x, y))
	v.Wait(answered)
	v.settle()
	v.Do(chromedp.MouseClickXY(x, y))
	v.settle()
}

func TestWhetherBFollowsADoesNotDependOnAReload(t *testing.T) {
	for _, reloads := range []bool{false, true} {
		v := visit(t, "")
		v.click("Normal")
		v.sees(".legend", "B: same as A")
		if reloads {
			v.reload()
		}
		v.click("Stay ducked")
		v.atLink("v=1&hops=4&pattern=d&tail=800&b.pattern=n")
	}
}

func TestTheLegendShowsEveryDifferenceOnAPhone(t *testing.T) {
	v := visit(t, "#b.fps=250&b.duck=100&b.fog=2&b.air=best&b.speed=200&b.gravity=700")
	v.Resize(320, 700)
	v.sees(".legend", "250 fps, duck timing 100 ms, 2 ground frames, starting speed 200 u/s, air strafing best, gravity 700")
	v.expect(`$$(".legend span").every((e) => e.scrollWidth <= e.clientWidth)`)
}

func TestASecondClickOnCompareComparesAgainAndFocusGoesToTheCopy(t *testing.T) {
	for _, width := range []int{1280, 320} {
		v := newVisitor(t)
		v.Resize(width, 800)
		v.Go(home + "#hops=2")
		v.WaitLive()
		v.clickTwice("+ Compare", `document.activeElement.textContent === "B"`)
		v.atLink("v=1&hops=2&b=a&c=a&edit=c")
	}
}

func TestASecondClickOnCancelStartsNothing(t *testing.T) {
	v := visit(t, "#hops=100&fps=1000&gravity=400&air=cap&panel=solve")
	v.Wait(`$(".work:not(.finished)")`)
	v.clickTwice("Cancel", `$(".finding").textContent === "Cancelled."`)
	v.expect(`$(".finding").textContent === "Cancelled." && $(".work.finished")`)
}

func TestTheSolverAsksBeforeItReplacesAComparison(t *testing.T) {
	const link = "v=1&hops=2&b.fps=250&panel=solve"
	v := visit(t, "#"+link)
	v.sees(".finding", "The best is")
	v.clickTwice("Compare all three", `$(".confirm").checkVisibility()`)
	v.click("Keep them")
	v.Wait(`$(".confirm").hidden`)
	v.atLink(link)
	v.click("Compare all three")
	v.click("Replace them")
	v.Wait(`location.hash.includes("&c.pattern=") && !location.hash.includes("fps")`)
}

func TestADoubleClickRemovesOneScenario(t *testing.T) {
	v := visit(t, "#fps=125&b.pattern=s&c.pattern=d")
	x, y := v.point(`$(".scenarios .actions :last-child")`, 0.5, 0.5)
	for count := range 2 {
		v.Do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(count+1)))
		v.settle()
	}
	v.atLink("v=1&fps=125&pattern=s&b.pattern=d")
}
