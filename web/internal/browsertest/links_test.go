//go:build !js

package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"fuser2/web/internal/chromium"

	"github.com/chromedp/chromedp/kb"
)

func TestBackUndoesOneGesture(t *testing.T) {
	v := visit(t, "#v=1&hops=2")
	entries := v.number("history.length")
	v.drag(slider("fps"), 0.1, 0.6)
	dragged := "v=1&fps=" + v.text(`$("[type=range][name=fps]").value`) + "&hops=2"
	v.atLink(dragged)
	v.enter("interval", "1250")
	v.press(slider("duck"), kb.ArrowRight)
	v.Wait(`location.hash.includes("interval=1250&duck=410")`)
	v.expect(fmt.Sprint("history.length === ", entries+3))

	v.Run("history.go(-2)")
	v.atLink(dragged)
	v.seesRunOf(dragged)
	v.Run("history.back()")
	v.seesRunOf("hops=2")
	v.Wait(`$("[type=range][name=fps]").value === "100"`)
	v.click("Reset")
	v.atLink(firstScreen)
	v.Run("history.back()")
	v.seesRunOf("hops=2")
}

func TestMangledAddressesOpenAndAreCleaned(t *testing.T) {
	v := newVisitor(t)
	for _, mangled := range []string{
		"#V=1&amp;FPS=100,5&amp;Pattern=S).", "?fps=100.5&pattern=s&utm_source=chat", "?fbclid=x#fps%3D100.5%26pattern=%20s",
	} {
		v.Go(home + mangled)
		v.WaitLive()
		v.atLink("v=1&fps=100.5&pattern=s")
		v.seesRunOf("fps=100.5&pattern=s")
		v.expect(`location.search === "" && $(".link-notices").hidden`)
	}
}

func TestAFaultyLinkGetsNoticesAndStillDraws(t *testing.T) {
	v := visit(t, "#v=2&hops=3&fps=5%&<img/src/onerror=alert(1)>=<b>x")
	v.sees(".link-notices", `v is "2"`, `fps is "5%"`, "from 20 to 1000", "Used 100", `unknown key "<img/src/onerror"`)
	v.seesRunOf("hops=3")
	v.expect(`!$(".link-notices :is(img, b)") && location.hash.includes("v=2")`)
}

func TestLinksAndRunsPastTheLimitsAreRefused(t *testing.T) {
	v := visit(t, "#fps=1000&hops=100&interval=3000")
	v.sees(".answer", "limit of 200,000 frames")
	v.expect(`$(".timeline").hidden && !$("table")`)
	v.enter("hops", "2")
	v.seesRunOf("fps=1000&hops=2&interval=3000")
	v.follow("pattern=" + strings.Repeat("n", 9000))
	v.sees(".answer", "limit of 8 kB")
	v.click("Reset")
	v.seesRunOf(firstScreen)
}

func TestCopyLinkWorksWithoutPermission(t *testing.T) {
	v := visit(t, "presets/countjump.html#hops=2")
	want := home + "#v=1&hops=2"
	v.Run(`navigator.clipboard.writeText = () => Promise.reject(new Error("denied"));
		addEventListener("copy", (event) => window.copied = event.clipboardData.getData("text/plain"))`)
	v.click("Copy link")
	v.sees(".share", "Copied")
	v.expect(fmt.Sprintf(`copied === %q`, want))

	v.Run(`document.execCommand = () => false`)
	v.clickAt(`$(".share .copy")`, 0.5, 0.5)
	v.Wait(fmt.Sprintf(`$("dialog[open] textarea")?.value === %q`, want))
}

func TestAQuestionOpensBeforeThePageIsLive(t *testing.T) {
	host, _ := slowHost(t)
	v := newVisitor(t)
	v.Go(host)
	v.click("What does ducking early cost?")
	v.Wait(`location.pathname.endsWith("ducking-early.html") && $(".answer")?.checkVisibility({visibilityProperty: true})`)
	v.sees(".picture", "394.96", "471.92")
}

// A long run collects garbage halfway through a change of address. Go may then switch to a render that is due.
func TestARenderNeverSeesHalfAChange(t *testing.T) {
	v := visit(t, "")
	chromium.Eval[bool](v.Tab, `(async () => {
		for (let i = 0; i < 30; i++) {
			$("[type=range]").dispatchEvent(new Event("change", {bubbles: true}));
			location.hash = i % 2 ? "hops=1" : "fps=1000&hops=20&b.fog=2&c.fog=3&d.speed=" + (200 + i);
			await new Promise((resolve) => setTimeout(resolve, 30));
		}
		return true })()`)
	v.seesRunOf("hops=1")
}

func TestAPresetOutlastsWhatIsAddedToItsAddress(t *testing.T) {
	v := newVisitor(t)
	for _, added := range []string{"?trk=x", "#_=_", "#theme=dark"} {
		v.Go(home + "presets/countjump.html" + added)
		v.WaitLive()
		v.expect(`$("h1").textContent === "What does a countjump gain?" && $(".link-notices").hidden`)
	}
	v.expect(`getComputedStyle(document.documentElement).colorScheme === "dark"`)
}

func TestAPresetIsSharedByItsOwnAddressUntilItIsChanged(t *testing.T) {
	const page = "presets/countjump.html"
	v := visit(t, page)
	v.Run(`navigator.clipboard.writeText = async (text) => { window.copied = text }`)
	shares := func(address, title string) {
		v.Wait(fmt.Sprintf(`location.href === %q && document.title.startsWith(%q)`, home+address, title))
		v.clickAt(`$(".share .copy")`, 0.5, 0.5)
		v.Wait(fmt.Sprintf(`window.copied === %q`, home+address))
	}
	shares(page, "What does a countjump gain?")
	v.enter("fps", "250")
	shares("#v=1&fps=250&hops=2&pattern=tn&speed=275&air=best&b.hops=1&b.pattern=n", "fuser2")
	v.expect(fmt.Sprintf(`$(".masthead a:last-child").href === %q`, home+"learn.html"))
	v.Run("history.back()")
	shares(page, "What does a countjump gain?")
}

func TestBackFindsAPresetAfterAReloadAndClosesADialog(t *testing.T) {
	v := visit(t, "presets/sticky-ground.html")
	v.enter("fps", "125")
	v.Wait(`location.hash.includes("fps=125")`)
	v.Run("window.old = true; setTimeout(() => location.reload())") // v.reload would add to the history
	v.Wait("!window.old")
	v.WaitLive()
	v.enter("fps", "144")
	v.click("Embed")
	v.Wait(`$("dialog").open`)
	v.Run("history.back()")
	v.Wait(`location.hash.includes("fps=125") && !$("dialog").open`)
	v.Run("setTimeout(() => history.back())")
	v.Wait(`location.pathname.endsWith("sticky-ground.html") && !location.hash && $("h1")?.textContent.includes("stick to the ground")`)
}

func TestAnEntryThatTheBrowserRefusesIsAddedLater(t *testing.T) {
	v := visit(t, "#v=1&hops=2")
	entries := v.number("history.length")
	v.Run(`history.pushState = () => { delete history.pushState; throw new DOMException("", "SecurityError") }`)
	v.enter("fps", "125")
	v.atLink("v=1&fps=125&hops=2")
	v.expect(fmt.Sprint("history.length === ", entries+1))
}
