//go:build !js

package browsertest

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	scrubber = ".transport [type=range]"
	scene    = `$(".scene").innerHTML`
	// litKeys is the names of the keys that are down, for all players.
	litKeys = `$$('.scene text[fill="var(--surface)"]').map((e) => e.textContent).join(" ")`
)

// visitMoving opens a page for a reader who has not asked for reduced motion, and counts its frames and its charts' redraws.
func visitMoving(t *testing.T, page string) visitor {
	v := newVisitor(t)
	v.Prefer("prefers-reduced-motion", "no-preference")
	v.BeforeLoad(`window.asked = 0; window.paint = requestAnimationFrame;
		for (const name of ["requestAnimationFrame", "setTimeout"]) {
			const real = window[name]; window[name] = (...a) => (asked++, real(...a)) }`)
	v.Go(home + page)
	v.WaitLive()
	return v
}

func (v visitor) stageMoves() { v.Wait(fmt.Sprintf(`%s !== %q`, scene, v.text(scene))) }

// pageRests waits for twenty paints in which the page asks for no frame and no timer.
func (v visitor) pageRests() {
	v.Wait(`"asked" in window`)
	v.Until(func() error {
		if v.number(`(async () => { const before = asked;
			for (let i = 0; i < 20; i++) await new Promise((done) => paint.call(window, done));
			return asked - before })()`) > 0 {
			return errors.New("the page keeps working")
		}
		return nil
	})
}

func TestTheStagePlaysWithoutTheChartsAndRestsWhenPausedOrOffScreen(t *testing.T) {
	v := visitMoving(t, "#hops=20&b.pattern=s")
	v.stageMoves()
	v.Run(`window.redraws = 0; fuser2.charts.instanceIn($("#main-timeline")).on("rendered", () => redraws++)`)
	playhead := v.text(`$(".playhead > *").style.transform`)
	v.Wait(fmt.Sprintf(`$(".playhead > *").style.transform !== %q`, playhead))
	v.stageMoves()
	v.expect(`redraws === 0`)

	v.Run(`scrollTo(0, 900)`)
	v.pageRests()
	v.Run(`scrollTo(0, 0)`)
	v.stageMoves()
	v.click("Pause")
	v.sees(".cursor", "ms")
	v.pageRests()
}

func TestTheStageStepsByFramesAndSharesTheCursor(t *testing.T) {
	v := visit(t, "#hops=2&pattern=s&fog=2&panel=replay")
	v.press(scrubber, kb.Home)
	v.sees(".formula", "launch = (1 − 0.00019 × 0.00) × 268.33 = 268.33")
	v.Wait(litKeys + ` === "Jump"`)
	v.press(scrubber, strings.Repeat(kb.PageUp, 7)+kb.ArrowRight+kb.ArrowRight)
	v.Wait(litKeys + ` === "Duck"`)
	v.click("One frame forward")
	v.sees(".formula", "(1 − 0.00019 × 585.79) = speed × 0.8887")
	v.sees(".cursor", "740 ms")
	v.sees(".scene", "Stamina 586 ms")
	v.press(".probe", kb.ArrowRight)
	v.sees(".frame-facts", "frame 75 of", "575.79) × 268.33 = 238.97")

	v.set(".transport select", "0.05")
	v.press(scrubber, " ")
	v.sees(".transport", "Pause")
	v.stageMoves()
	v.clickAt(`$(".probe")`, 0.1, 0.3)
	v.sees(".transport", "Play")
}

func TestTheStageFollowsThePointerAndReachesTheLongestRunsEnd(t *testing.T) {
	v := visit(t, "#hops=1&b.hops=2&panel=replay")
	v.press(scrubber, kb.Home+kb.PageUp+kb.PageUp)
	for down, says := range []string{"This is scenario B, because A has ended.", "Scenario A. This is frame 21 of 67"} {
		x, y := v.point(`$(".probe")`, 0.8, 0.5+float64(down))
		v.Do(chromedp.MouseEvent(chromedp.MouseMoved, x, y))
		v.sees(".frame-facts", says)
	}
	v.press(scrubber, kb.End)
	v.sees(".frame-facts", "frame 126 of 126")
}

func TestTheFirstScreenFitsAndEachSlidersFirstStepChangesIt(t *testing.T) {
	v := newVisitor(t)
	v.Resize(1280, 800)
	for _, key := range []string{"fps", "interval", "duck"} {
		v.Go(home)
		v.WaitLive()
		v.expect(`$$(".sliders, .answer, .picture, .stage, .stack").filter((e) => e.getBoundingClientRect().bottom <= 800).length === 5`)
		v.expect(`$$(".panel-tabs button").length <= 5 && $$(".questions a").length <= 5`)
		v.sees(".picture", "34.33 standup", "33.15 normal")
		v.press(slider(key), kb.ArrowRight)
		v.sees("h1", "Your comparison")
		stage, picture := v.text(scene), v.text(`$(".picture").innerHTML`)
		v.press(slider(key), kb.ArrowRight+kb.ArrowRight)
		v.Wait(fmt.Sprintf(`%s !== %q && $(".picture").innerHTML !== %q`, scene, stage, picture))
	}
}

// pressAt sends key events whose own times are some ms after the first's, whenever they are handled.
func (v visitor) pressAt(code string, ms ...int) {
	for _, at := range ms {
		v.Run(fmt.Sprintf(`window.began ??= performance.now();
			(async () => { while (performance.now() < began + %d) await new Promise(requestAnimationFrame);
				for (const type of ["keydown", "keyup"]) {
					const event = new KeyboardEvent(type, {code: %q, bubbles: true, cancelable: true});
					document.activeElement.dispatchEvent(Object.defineProperty(event, "timeStamp", {value: began + %[1]d}));
				} })()`, at, code))
	}
}

func TestATryTakesItsTimesFromTheEventsAndGoesToTheCharts(t *testing.T) {
	v := visit(t, "#v=1&hops=1")
	v.click("Try it")
	v.Wait(`document.activeElement === $(".scene")`)
	v.pressAt("Space", 0, 685)
	v.sees(".transport", "Hop 2 has FOG 2", "636 ms of stamina")
	v.sees(".scene", "FOG 2")
	v.audit("a try")
	v.Do(chromedp.KeyEvent(kb.Escape))
	v.sees("h1", "Your try")
	v.sees(".legend", "your try")
	v.Wait(column("FOG") + `[1] === "2" && document.activeElement.textContent === "Try it" && location.hash === "#v=1&hops=1"`)
	v.click("Undo try")
	v.seesRunOf("hops=1")
}

func TestATryOnBlocksSaysHowItMissesOrThatItHadNoHop(t *testing.T) {
	v := visit(t, "#v=1&course=g300l32&duck=500")
	for _, try := range [][3]string{{"Space", ".answer", "units short of block 1"}, {"KeyC", ".stage", "Your try had no hop"}} {
		v.click("Try it")
		v.Wait(`document.activeElement === $(".scene")`)
		v.pressAt(try[0], 0)
		v.Wait(`!$(".trying")`)
		v.sees(try[1], try[2])
		v.expect(fmt.Sprintf(`($("h1").textContent === "Your try") === %v`, try[0] == "Space"))
	}
}

func TestABurstOfKeysDoesNotSwallowTheEndOfATry(t *testing.T) {
	v := visit(t, "#v=1&hops=1")
	v.click("Try it")
	v.Wait(`document.activeElement === $(".scene")`)
	v.Run(`for (const code of [...Array(9).fill("Space"), "Escape"]) for (const type of ["keydown", "keyup"])
		$(".scene").dispatchEvent(new KeyboardEvent(type, {code, bubbles: true, cancelable: true}))`)
	v.sees("h1", "Your try")
}

func TestAPlanThatIsTooLongForThePagesThreadStillGetsOntoTheStage(t *testing.T) {
	v := visit(t, "jump.html#v=1&fps=1000&air=human&insync=81&ease=1&course="+strings.Repeat("g170l32", 6))
	for _, fps := range []string{"1000", "900"} {
		v.set(slider("fps"), fps)
		v.Wait(fmt.Sprintf(`$(".staged a").href.includes("fps=%s") && !$(".stale, .work:not(.finished)")`, fps))
		v.sees(".staged .scene", "Stamina")
		v.sees(".verdicts", "Yes")
	}
}

func TestAGridsCellOutlastsAReloadAndItsEmbedTellsOfNoOtherRun(t *testing.T) {
	const told = "A bhop by a beginner is"
	v := visit(t, "jump.html")
	v.clickAt(`$(".grid tbody tr:nth-child(4) button")`, 0.5, 0.5)
	v.Wait(`location.hash.includes("jump.kind=bj&jump.level=beginner")`)
	v.Do(chromedp.Reload())
	v.sees(".staged", told)
	v.Go(home + "embed.html" + v.text("location.hash") + "&charts=none&sliders=none")
	v.sees(".staged", told)
	v.expect(`!$(".surprises li")`)
}

func TestATryTakesTheWheelOnlyOverTheStageAndEndsWhenTheFocusLeaves(t *testing.T) {
	v := visit(t, "#v=1&hops=9")
	x, y := v.point(`$(".scene")`, 0.5, 0.5)
	v.click("Try it")
	v.Wait(`document.activeElement === $(".scene")`)
	v.wheel(x, y, 120)
	v.sees(".transport", "Hop 1")
	v.expect(`scrollY === 0`)
	v.Do(chromedp.KeyEvent(kb.Tab + kb.Tab))
	v.sees("h1", "Your try")
	v.wheel(x, y, 120)
	v.Wait(`scrollY > 0`)
}

func TestAFingerJumpsAndDucksAndAnIdleTryEndsByItself(t *testing.T) {
	v := onPhone(t, 390, 844, "#v=1")
	v.click("Try it")
	v.Wait(`$(".trying")`)
	v.touch(".key-button + .key-button", 0.5, 0, 0, nil)
	v.sees(".transport", "a double duck")
	v.Wait(litKeys + ` === "W"`) // back on the ground
	v.touch(".scene", 0.5, 0, 0, nil)
	v.sees("h1", "Your try")
	v.Wait(column("Launch") + `.includes("268.33")`)
}
