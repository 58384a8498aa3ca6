//go:build !js

package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"fuser2/web/internal/chromium"
)

func TestATitleAndNamesStayTextOnThePageInAnEmbedAndInAnImage(t *testing.T) {
	const title, name = `Стамина & <b>"FOG"</b> #1`, "<img src=x> var(--ink)"
	v := visit(t, "#hops=2&b.game=hl&cap=0")
	v.enter("title", title)
	v.enter("b.name", name)
	v.reload()
	v.expect(fmt.Sprintf(`$("h1").textContent === %q && document.title === %[1]q && !$("main :is(img, b)")`, title))
	v.sees(".legend", "B: "+name)
	v.sees("caption", name)
	v.enter("name", strings.Repeat("a", 41))
	v.sees(".mistake", "40 characters")

	v.click("Export")
	for _, picture := range []string{"Picture of the answer", "Stamina", "Height"} {
		v.click(picture)
	}
	text := strings.ReplaceAll(svgText(t, v.download("Save as SVG", "fuser2-charts.svg")), "\n", " ")
	for part, wanted := range map[string]bool{
		title: true, name: true, "Half-Life for B": true, "speed cap off": true, "Jump Duck": true, "Height of the feet": true,
		"Stamina (ms)": false, "Lowest speed (u/s)": false,
	} {
		if strings.Contains(text, part) != wanted {
			t.Errorf("whether the image has %q should be %v: %s", part, wanted, text)
		}
	}
	v.click("Close")
	v.click("Embed")
	v.Wait(`$("iframe")?.contentDocument?.querySelector("html:not(.loading) .picture")?.checkVisibility()`) // the code has its height then
	frame := wiki(t, v.text(`$("dialog textarea").value`)).embedded(0)
	frame.Wait(fmt.Sprintf(`$("h1").textContent === %q && $(".scene svg") && $(".picture").checkVisibility()`, title))
	frame.sees(".conditions", "Half-Life for B", "speed cap off")
}

func TestALessonIsEmbeddedWithItsWords(t *testing.T) {
	v := visit(t, "learn.html")
	v.clickAt(`$("#launch .actions button")`, 0.5, 0.5)
	v.Wait(`$("dialog textarea")`)
	v.audit("a lesson's embed dialog")
	frame := wiki(t, v.text(`$("dialog textarea").value`)).embedded(0)
	frame.set(slider("interval"), "1320")
	frame.sees(".answer", "If you jump before the timer ends", "σ = 0.00")
	frame.sees(".formula", "268.33")
}

func TestAPageThatASandboxOpensWarnsOfItsDownloadsUnlessTheDocsAreFollowed(t *testing.T) {
	v := wiki(t, strings.Replace(iframe("hops=2", 1200, `sandbox="allow-scripts"`), "embed.html", "index.html", 1))
	v.Wait(`frames.length === 1`)
	var frame visitor
	v.Until(func() error {
		frame = visitor{v.Frame(0), t}
		return frame.Holds(`$("main")`)
	})
	frame.WaitLive()
	frame.Run(`$(".share button:nth-child(3)").click()`)
	frame.sees("dialog .surprises", "may block downloads")

	v = visit(t, "")
	v.click("Export")
	v.sees("dialog", "Save as PNG")
	v.expect(`!$("dialog .surprises").checkVisibility()`)
}

func TestAServersSettingsAreTakenAndItsPasswordsAreNot(t *testing.T) {
	const config = "rcon_password \"hunter2\"; SV_Gravity \"600\" // sv_friction 1\r\nsv_maxspeed 320\r\n"
	v := visit(t, "#v=1")
	v.click("Paste your server.cfg")
	v.Wait(`document.activeElement === $("dialog textarea")`)
	v.Do(chromedp.KeyEvent("s"))
	v.sees("dialog", "you cannot type in it")
	chromium.Call(v.Tab, input.InsertText, input.InsertTextParams{Text: config})
	v.sees("dialog", "Line 1: sv_gravity 600", "can only lower")
	v.atLink("v=1&gravity=600")
	v.Run(`document.execCommand("undo")`)
	v.expect(`!document.documentElement.outerHTML.includes("hunter2") && $("dialog textarea").value === ""`)
	v.audit("a server's settings")

	notepad := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune("sv_airaccelerate 100")) {
		notepad = append(notepad, byte(unit), 0)
	}
	path := filepath.Join(t.TempDir(), "server.cfg")
	if err := os.WriteFile(path, notepad, 0o600); err != nil {
		t.Fatal(err)
	}
	v.Pick(path)
	v.atLink("v=1&gravity=600&airaccelerate=100")
	v.click("Close")
	v.Run(`const dataTransfer = new DataTransfer(); dataTransfer.items.add(new File(["sv_maxspeed 200"], "game.cfg"));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}))`)
	v.sees("dialog[open]", "Line 1: sv_maxspeed 200")
}

func TestATermExplainsItselfOnHoverFocusAndTap(t *testing.T) {
	for _, page := range []string{"", "presets.html"} {
		v := newVisitor(t)
		v.Go(home + page)
		v.Wait(`document.readyState === "complete" && !$("html.loading")`)
		x, y := v.point(`$(".term")`, 0.5, 0.5)
		v.Do(chromedp.MouseEvent(chromedp.MouseMoved, x, y))
		v.sees("#meaning", "you duck in the air")
		v.Do(chromedp.KeyEvent(kb.Escape))
		v.Wait(`!$("#meaning")`)
		v.Run(`$$(".term")[1].focus()`)
		v.sees("#meaning", "Stamina is a timer")
	}
	v := onPhone(t, 320, 640, "")
	v.touch(".term", 0.5, 0, 0, nil)
	v.sees("#meaning", "you duck in the air")
	v.expect(`$("#meaning").getBoundingClientRect().right <= 320`)
}

func TestTheGalleryShowsAPictureForEachQuestionAndTheNamedJumpsAsOne(t *testing.T) {
	v := newVisitor(t)
	v.Go(home + "presets.html")
	v.expect(`$$(".card").length > 15 && $$(".card").every((e) => e.querySelector(".picture svg text"))`)
	v.expect(`$$("h3").filter((e) => e.textContent.startsWith("How far")).length === 1`)
	v.click("How far does each jump go?")
	v.Wait(`$$(".how-far svg").filter((e) => e.checkVisibility()).length === 1`)
	v.click("How far does a count jump go?")
	v.sees(".picture", "266", "god")
	v.click("Manual")
	v.click("Links")
	v.sees("table", "airaccelerate")
}
