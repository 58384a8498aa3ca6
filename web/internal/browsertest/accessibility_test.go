//go:build !js

package browsertest

import (
	"fmt"
	"os"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"fuser2/web/internal/chromium"
)

// audit runs axe-core on what is on screen, light and dark.
func (v visitor) audit(view string) {
	v.t.Helper()
	axe, err := os.ReadFile("../../node_modules/axe-core/axe.min.js")
	if err != nil {
		v.t.Fatal(err)
	}
	if !chromium.Eval[bool](v.Tab, `"axe" in window`) {
		v.Run(string(axe))
	}
	for _, scheme := range []string{"light", "dark"} {
		v.Prefer("prefers-color-scheme", scheme)
		v.settle()
		violations := chromium.Eval[[]string](v.Tab, `axe.run({iframes: false, resultTypes: ["violations"]}).then((r) =>
			r.passes.length < 5 ? ["axe checked nothing"] :
			r.violations.map((v) => v.id + ": " + v.nodes.slice(0, 3).map((n) => n.html + " " + n.failureSummary)))`)
		for _, violation := range violations {
			v.t.Errorf("%s, %s: %s", view, scheme, violation)
		}
	}
}

func TestAxeFindsNoViolationInTheCalculator(t *testing.T) {
	v := visit(t, "")
	v.audit("the first screen")
	v.follow("hops=3&air=best&b.pattern=s&c.fps=250&d.game=hl&edit=c&nonsense=1")
	v.sees(".link-notices", "nonsense")
	v.Run(`$$("details").forEach((e) => e.open = true)`)
	v.press(".probe", kb.PageUp)
	v.audit("every setting, with notices and the cursor")
	v.Run(`$$("details").forEach((e) => e.open = false)`)
	for panel, shows := range panels {
		v.follow("hops=3&air=best&b.pattern=s&panel=" + panel)
		v.sees("main", shows)
		v.audit(panel)
	}
	v.follow("hops=2&panel=sweep&sweep.y=fog")
	v.Wait(`$(".work.finished ~ .map canvas")`)
	v.audit("a heat map")
	for _, dialog := range []string{"Embed", "Export"} {
		v.click(dialog)
		v.sees("dialog", dialog)
		v.audit(dialog)
		v.click("Close")
	}
	v.Run(`navigator.clipboard.writeText = () => Promise.reject(new Error("denied")); document.execCommand = () => false`)
	v.click("Copy link")
	v.sees("dialog", "Copy this")
	v.audit("copying by hand")
	v.click("Close")
	v.follow("fps=1000&hops=100&interval=3000")
	v.sees(".answer", "limit")
	v.audit("a refusal")
	v.Resize(390, 844)
	v.follow(firstScreen)
	v.sees("h1", "standup")
	v.audit("a phone")
}

func TestAxeFindsNoViolationInTheOtherPages(t *testing.T) {
	v := newVisitor(t)
	for _, page := range []string{"learn.html", "embed.html", "embed.html#panel=reach", "presets/double-duck-after-landing.html",
		"presets/high-jump.html", "presets/can-this-row-be-done.html", "embed.html#course=g175l32&panel=course",
		"embed.html#charts=answer,stage"} {
		v.Go(home + page)
		v.WaitLive()
		v.Wait(`!$(".stale, .work:not(.finished)")`)
		v.audit(page)
	}
	for _, page := range []string{"presets.html", "presets/how-far.html", "glossary.html", "manual/index.html", "manual/embedding.html"} {
		v.Go(home + page)
		v.audit(page)
	}
	host, _ := slowHost(t)
	v.Go(host)
	v.audit("the first screen, loading")
}

func TestAxeFindsNoViolationInAPanelThatWaitsOrWasCancelled(t *testing.T) {
	host, _ := hostThatHolds(t, "/worker-")
	v := newVisitor(t)
	for _, link := range []string{"panel=reach", "panel=solve", "panel=sweep", "course=g175l32&panel=course"} {
		v.Go(host + "#" + link)
		v.WaitLive()
		v.Wait(`$(".work:not(.finished)")`)
		v.audit(link + ", waiting")
		v.click("Cancel")
		v.sees(".panel", "Cancelled.")
		v.audit(link + ", cancelled")
	}
}

func TestTabReachesEveryControlWithAVisibleFocus(t *testing.T) {
	v := visit(t, "#hops=2&b.pattern=s&panel=replay")
	v.Run(`$$("details").forEach((e) => e.open = true);
		window.unreached = new Set($$("a, button, select, summary, input:not([type=radio]), input:checked, [tabindex]")
			.filter((e) => e.checkVisibility() && !e.disabled && e.tabIndex >= 0));
		window.unmarked = [];
		addEventListener("keyup", () => {
			const e = document.activeElement, outlined = e.type === "radio" ? e.nextSibling : e;
			if (unreached.delete(e) && getComputedStyle(outlined).outlineStyle === "none") unmarked.push(e.outerHTML);
		})`)
	count := int(v.number("unreached.size"))
	for range count + 2 {
		v.Do(chromedp.KeyEvent(kb.Tab))
	}
	if missed := v.text(`[...unreached].map((e) => e.outerHTML).concat(unmarked).join("\n")`); missed != "" || count < 60 {
		t.Errorf("of %d controls, these were not reached or not marked:\n%s", count, missed)
	}
}

func TestNothingMovesUnasked(t *testing.T) {
	v := newVisitor(t)
	v.Prefer("prefers-reduced-motion", "reduce")
	v.Go(home)
	v.WaitLive()
	v.set(slider("fps"), "250")
	v.sees("h1", "Your comparison")
	v.settle()
	still := v.text(scene)
	v.settle()
	v.expect(fmt.Sprintf(`document.getAnimations().length === 0 && %s === %q`, scene, still))
	v.expect(`fuser2.charts.instanceIn($("#main-timeline")).getOption().animation === false`)
}

// A link or a term within a sentence is exempt from the size of a target, as in WCAG.
const tooSmall = `$$("a, button, select, summary, label:has(input), input:not([type=radio], [type=checkbox], [type=file]), .term")
	.filter((e) => e.checkVisibility({visibilityProperty: true}) && getComputedStyle(e).display !== "inline")
	.filter((e) => Math.min(e.offsetWidth, e.offsetHeight) < 24)
	.concat($$("body *").filter((e) => e.checkVisibility() && [...e.childNodes].some((n) => n.nodeType === 3 && n.data.trim()))
		.filter((e) => parseFloat(getComputedStyle(e).fontSize) * (e.getScreenCTM?.().a ?? 1) < 11.9))
	.slice(0, 5).map((e) => e.outerHTML.slice(0, 150)).join("\n")`

func TestNoTargetIsUnder24PixelsAndNoTextUnder12(t *testing.T) {
	v := newVisitor(t)
	for _, width := range []int{320, 1280} {
		v.Resize(width, 640)
		for _, page := range []string{
			"#b.pattern=s&edit=b&wrong=1", "jump.html", "presets/can-this-row-be-done.html", "presets.html", "presets/how-far.html",
			"learn.html", "#hops=1&panel=sweep",
			"embed.html#charts=answer,stage,speed", "manual/links.html", "demo.html", "ru/jump.html",
		} {
			v.Go(home + page)
			v.Wait(`!$("html.loading, .work:not(.finished)")`)
			if page == "demo.html" {
				v.click("Open an example")
				v.click("Show it")
				v.Wait(`$(".top-view")`)
			}
			v.Run(`$$("details").forEach((e) => e.open = true)`)
			if small := v.text(tooSmall); small != "" {
				t.Errorf("%s at %d px has:\n%s", page, width, small)
			}
		}
	}
}
