//go:build !js

package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"fuser2/web/internal/chromium"
)

func (v visitor) disableScripts() {
	chromium.Call(v.Tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
}

func TestAPageThatCannotStartDisownsItsNumbers(t *testing.T) {
	const atTheTop = `$("#unscripted").checkVisibility() && $("#unscripted").getBoundingClientRect().top === 0 &&
		$("#unscripted").textContent.includes("They do not use any settings in your link")`
	v := newVisitor(t)
	v.Go(hostWithout(t, "/loader-") + "#hops=2")
	v.expect(atTheTop)
	v.audit("a missing loader")

	v.Go(home + "#hops=2")
	v.expect(`!$("#unscripted").checkVisibility()`)
	v.disableScripts()
	v.Go(home + "#hops=2")
	v.expect(atTheTop)
}

func TestABrowserThatIsTooOldIsToldSo(t *testing.T) {
	v := newVisitor(t)
	v.BeforeLoad(`delete window.DecompressionStream`)
	v.Go(home + "#hops=2")
	v.sees("#failure", "too old", "Chrome or Edge 109")
	v.expect(`!$(".answer").checkVisibility({visibilityProperty: true})`)
}

// The oldest supported browsers drop a whole rule or value that uses one of these features.
func TestTheStyleSheetAsksNothingOfNewerBrowsers(t *testing.T) {
	v := newVisitor(t)
	v.Go(home + "presets.html")
	sheet := v.text(`fetch($("[rel=stylesheet]").href).then((response) => response.text())`)
	for _, feature := range []string{"light-dark(", ":has(", "color-mix(", "lh;", "lh}", "&"} {
		if strings.Contains(sheet, feature) || !strings.Contains(sheet, "--series-a") {
			t.Errorf("the style sheet has %q", feature)
		}
	}
}
