//go:build !js

package browsertest

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestADialogOpensAndClosesFromTheKeyboard(t *testing.T) {
	v := visit(t, "")
	v.press(".share button:nth-child(3)", "\r")
	v.Wait(`$("dialog[open]")?.contains(document.activeElement)`)
	v.Do(chromedp.KeyEvent(kb.Escape))
	v.Wait(`!$("dialog[open]") && document.activeElement.textContent === "Export"`)
}

// closeUnheard closes the dialog, and holds back its close event, as a
// busy browser does. The function that it returns delivers the event.
func (v visitor) closeUnheard() (deliver func()) {
	v.Run(`window.held = false; addEventListener("close", (e) => { e.stopPropagation(); held = true }, {capture: true, once: true})`)
	v.click("Close")
	v.Wait("held")
	return func() {
		v.Run(`$("dialog").dispatchEvent(new Event("close"))`)
		v.settle()
	}
}

func TestALateCloseEventLeavesTheNextDialogAlone(t *testing.T) {
	v := visit(t, "")
	v.click("Export")
	v.sees("dialog", "Export")
	deliver := v.closeUnheard()
	v.click("Export")
	v.sees("dialog", "Export")
	deliver()
	v.expect(`$("dialog[open]")?.textContent.includes("Export")`)
	v.click("JSON")
	v.Wait(`$("dialog textarea").value.startsWith("{\n")`)
}

func TestAClosedDialogStaysClosedWhenThePageChanges(t *testing.T) {
	v := visit(t, "")
	v.click("Export")
	v.sees("dialog", "Export")
	deliver := v.closeUnheard()
	v.follow("hops=2")
	v.seesRunOf("hops=2")
	deliver()
	v.Wait(`$("dialog").textContent === ""`)
	v.expect(`!$("dialog").open`)
}

func TestTheEmbedDialogsControlsStayPutWhenItsPreviewShrinks(t *testing.T) {
	v := visit(t, "#hops=2")
	v.click("Embed")
	v.Wait(`$("iframe")?.contentDocument?.querySelector("canvas")`)
	v.settle()
	const top = `$("dialog fieldset").getBoundingClientRect().top`
	before := v.number(top)
	height := v.number(`$("iframe").clientHeight`)
	for _, chart := range []string{"Stamina", "Moving player", "Picture of the answer"} {
		v.click(chart)
	}
	v.Wait(fmt.Sprint(`$("iframe").clientHeight < `, height-50))
	if after := v.number(top); after != before {
		t.Errorf("the controls moved from %v to %v px", before, after)
	}
}
