//go:build !js

package browsertest

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"fuser2/web/internal/chromium"
)

func TestAPageThatCannotStartDisownsItsNumbers(t *testing.T) {
	const atTheTop = `$("#unscripted").checkVisibility() && $("#unscripted").getBoundingClientRect().top === 0 &&
		$("#unscripted").textContent.includes("not those of any settings in your link")`
	v := newVisitor(t)
	v.Go(otherHost(t, func(w http.ResponseWriter, r *http.Request, files http.Handler) {
		if strings.Contains(r.URL.Path, "/loader-") {
			files = http.NotFoundHandler()
		}
		files.ServeHTTP(w, r)
	}) + "#hops=2")
	v.expect(atTheTop)
	v.audit("a missing loader")

	v.Go(home + "#hops=2")
	v.expect(`!$("#unscripted").checkVisibility()`)
	chromium.Call(v.Tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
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
	v := visit(t, "")
	sheet := v.text(`fetch($("[rel=stylesheet]").href).then((response) => response.text())`)
	for _, feature := range []string{"light-dark(", ":has(", "color-mix(", "lh;", "lh}", "&"} {
		if strings.Contains(sheet, feature) || !strings.Contains(sheet, "--series-a") {
			t.Errorf("the style sheet has %q", feature)
		}
	}
}
