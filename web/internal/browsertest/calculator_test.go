//go:build !js

package browsertest

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"fuser2/physics/scenario"
)

const firstScreen = "v=1&hops=4&pattern=s&tail=800&b.pattern=n"

func TestEachSliderChangesTheFirstScreenAndAsksForNothing(t *testing.T) {
	v := visit(t, "")
	v.seesRunOf(firstScreen)
	v.expect(`performance.getEntriesByName("first-chart").length === 1`)
	before, _ := v.Log()

	for _, move := range []struct {
		key      string
		from, to float64
	}{{"duck", 0.15, 0.07}, {"fps", 0.1, 0.3}, {"interval", 0.02, 0.35}} {
		link, picture := v.text("location.hash"), v.text(`$("canvas").toDataURL()`)
		v.drag(slider(move.key), move.from, move.to)
		value := v.text(fmt.Sprintf(`$(%q).value`, slider(move.key)))
		v.seesRunOf(link + "&" + move.key + "=" + value)
		v.Wait(fmt.Sprintf(`location.hash.includes("&%s=%s&") && $("[type=text][name=%[1]s]").value === "%[2]s"`, move.key, value))
		if v.text(`$("canvas").toDataURL()`) == picture {
			t.Errorf("moving %s to %s left the charts as they were", move.key, value)
		}
	}

	after, _ := v.Log()
	if !slices.Equal(before, after) {
		t.Errorf("sliders made requests: %v", after[len(before):])
	}
	for _, request := range after {
		if !strings.HasPrefix(strings.TrimPrefix(request, "blob:"), strings.TrimSuffix(home, subPath)) && request != "about:blank" {
			t.Errorf("asked another origin for %s", request)
		}
	}
}

func TestLaunchSpeedsAreTheGames(t *testing.T) {
	v := visit(t, "#hops=6")
	launches := func(want string) {
		v.Wait(fmt.Sprintf(`$$("tbody tr").slice(0, 4).map((row) => row.cells[5].textContent).join(" ") === %q`, want))
	}
	launches("268.33 235.40 231.33 230.31")
	v.click("Standup")
	launches("268.33 238.46 234.89 234.38") // 234.3846, which the reference gives as 234.385
	v.set("select[name=game]", "hl")
	launches("268.33 268.33 268.33 268.33")
	v.atLink("v=1&pattern=s&game=hl")
}

func TestEveryKeyHasAControlThatSetsIt(t *testing.T) {
	v := visit(t, "#v=1")
	for _, p := range scenario.Params() {
		value := "sd2"
		switch {
		case p.Key == "release", p.Key == "course":
			value = map[string]string{"release": "500", "course": "g100l64"}[p.Key]
			v.enter(p.Key, value)
		case p.Numeric():
			value = fmt.Sprint(p.Nearest(p.Min + 7))
			v.enter(p.Key, value)
		case p.Choices != nil:
			value = v.text(fmt.Sprintf(`$("select[name=%s] :not(:checked)").value`, p.Key))
			v.set("select[name="+p.Key+"]", value)
		default:
			v.enter(p.Key, value)
		}
		v.atLink("v=1&" + map[string]string{"insync": "air=human&"}[p.Key] + p.Key + "=" + value)
		v.follow("v=1")
		v.seesRunOf("v=1")
	}
	v.set("select[name=maxspeed]", "221")
	v.Wait(`$("input[name=maxspeed]").value === "221" && $("select[name=maxspeed] :checked").text === "AK-47"`)
}

func TestAChoiceSurvivesARenderBetweenItsInputAndChangeEvents(t *testing.T) {
	v := visit(t, "#v=1")
	v.Run(`addEventListener("input", () => {
		$(".probe").dispatchEvent(new PointerEvent("pointermove")); // asks for a render
		for (const overdue = performance.now() + 100; performance.now() < overdue; );
	}, true)`)
	v.click("Standup")
	v.atLink("v=1&pattern=s")
	v.set("select[name=game]", "hl")
	v.atLink("v=1&pattern=s&game=hl")
}

func TestAControlWithNoEffectSaysWhy(t *testing.T) {
	v := visit(t, "#v=1")
	v.sees("#main-main-duck-notes", "No effect: no hop ducks")
	v.click("Standup")
	v.Wait(`$("#main-main-duck-notes .remark").textContent === ""`)
}

func TestThePatternIsEditedHopByHop(t *testing.T) {
	v := visit(t, "#hops=3")
	v.click("Hops")
	v.click("Hop 2, n: normal")
	v.atLink("v=1&hops=3&pattern=nsn")
	v.click("Hop 1, 1 frame on the ground after it, as set below")
	v.atLink("v=1&hops=3&pattern=n2sn")
	v.seesRunOf("hops=3&pattern=n2sn")
}

func TestScenariosAreAddedEditedSwappedAndRemoved(t *testing.T) {
	v := visit(t, "#hops=2")
	v.click("+ Compare")
	v.enter("fps", "250")
	v.atLink("v=1&hops=2&b.fps=250&edit=b")
	v.sees(".legend", "A: 100 fps", "B: 250 fps")
	v.seesRunOf("hops=2&b.fps=250")
	v.click("Swap")
	v.atLink("v=1&fps=250&hops=2&b.fps=100")
	v.click("+ Compare")
	v.click("+ Compare")
	v.click("Stay ducked")
	v.seesRunOf("fps=250&hops=2&b.fps=100&c.hops=2&d.pattern=d")
	v.expect(`new Set(fuser2.charts.instanceIn($("#main-timeline")).getOption().series.filter((s) => /^. speed$/.test(s.name))
		.flatMap((s) => [s.lineStyle.color, String(s.lineStyle.type)])).size === 8`)
	v.click("Edit A")
	v.click("Remove")
	v.atLink("v=1&hops=2&b.fps=250&c.fps=250&c.pattern=d")
}

func TestADifferenceFromTheFirstScenarioIsDroppedWithAClick(t *testing.T) {
	v := visit(t, "#pattern=s&b.pattern=n&edit=b")
	v.enter("fps", "250")
	v.sees(".scenarios", "B has its own", "Frame rate ×")
	v.click("Pattern ×")
	v.atLink("v=1&pattern=s&b.fps=250&edit=b")
}

func TestZoomingIntoALongRunShowsEveryFrame(t *testing.T) {
	const link = "fps=1000&hops=60&pattern=s&fog=2"
	v := visit(t, "#"+link)
	v.seesRunOf(link)
	if points := len(v.series("main-timeline", "A speed")) / 2; points > 2000 {
		t.Errorf("%d points are drawn", points)
	}
	v.click("More charts")
	v.Wait(`$(".unfold").textContent === "Fewer charts"`)
	v.drag(".probe", 0.5, 0.6)
	v.Wait(`$(".zoom.zoomed")`)
	v.press(".probe", "++++")
	for _, name := range []string{"A stamina", "A speed", "A vz", "A height"} {
		v.Until(func() error {
			points := v.series("main-timeline", name)
			if from, to := points[0], points[len(points)-2]; from < 19000 || to > 24000 || to-from != float64(len(points)/2-1) {
				return fmt.Errorf("%s has %d points from %v to %v ms", name, len(points)/2, from, to)
			}
			return nil
		})
	}
	v.click("Show all")
	v.Wait(`!$(".zoom.zoomed")`)
	v.seesRunOf(link)
}

func TestTheCursorReadsAllChartsFromTheKeyboard(t *testing.T) {
	v := visit(t, "#v=1")
	v.click("More charts")
	v.press(".probe", kb.Home+kb.ArrowRight)
	v.Wait(`$$(".readout").map((e) => e.textContent).join(" ") === "1305.79 250.00 252.33 5.21"`)
	v.expect(`$(".probe").ariaValueText.startsWith("20 ms; Stamina (ms) 1305.79")`)
}

func TestOnAPhoneTheSlidersAreInViewWithAllThatTheyChange(t *testing.T) {
	const uncovered = `((e) => { const r = e.getBoundingClientRect();
		return [r.top + 3, r.bottom - 3].every((y) => e.parentElement.contains(document.elementFromPoint(r.left + 20, y))) })`
	for _, height := range []int{844, 664} {
		v := onPhone(t, 390, height, "")
		v.sees(".masthead", "Counter-Strike")
		for _, part := range []string{".picture", ".scene", ".stack"} {
			v.Run(fmt.Sprintf(`$(%q).scrollIntoView({block: "center"})`, part))
			v.expect(fmt.Sprintf(`$$(".sliders [type=range], %s").every(%s)`, part, uncovered))
		}
		v.expect(`document.documentElement.scrollWidth <= innerWidth`)
	}
}

func TestTheTableOfHopsNeedsNoScrollingSideways(t *testing.T) {
	v := visit(t, "#hops=3&air=human&insync=80&pattern=ts0n&drop=600&b.pattern=s&b.speed=1200")
	v.sees("thead", "Maxspeed", "FOG", "Height")
	for _, width := range []int{1280, 1024, 390, 320} {
		v.Resize(width, 800)
		v.Run(`$(".scroller").scrollIntoView()`)
		v.Wait(`$$(".scroller").every((e) => e.scrollWidth <= e.clientWidth)`)
	}
}

func TestChartsFollowTheColourScheme(t *testing.T) {
	v := visit(t, "")
	colour := `fuser2.charts.instanceIn($("#main-timeline")).getOption().title[0].textStyle.color`
	light, picture := v.text(colour), v.Screenshot()
	v.Prefer("prefers-color-scheme", "dark")
	v.Wait(fmt.Sprintf(`%s !== %q && %[1]s === getComputedStyle(document.body).color`, colour, light))
	if bytes.Equal(picture, v.Screenshot()) {
		t.Error("the dark page looks like the light one")
	}
}
