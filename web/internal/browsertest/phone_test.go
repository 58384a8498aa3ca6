//go:build !js

package browsertest

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"

	"fuser2/web/internal/chromium"
)

func onPhone(t *testing.T, width, height int, page string) visitor {
	v := newVisitor(t)
	v.Resize(width, height)
	chromium.Call(v.Tab, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true})
	v.Go(home + page)
	v.WaitLive()
	return v
}

// touch puts a finger on an element and moves it by some pixels, calling between after each step.
func (v visitor) touch(selector string, share, right, down float64, between func()) {
	const steps = 10
	x, y := v.point(fmt.Sprintf("$(%q)", selector), share, 0.5)
	send := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		event := input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)}
		chromium.Call(v.Tab, input.DispatchTouchEvent, event)
	}
	send("touchStart", &input.TouchPoint{X: x, Y: y})
	for i := 1.0; i <= steps && (right != 0 || down != 0); i++ {
		send("touchMove", &input.TouchPoint{X: x + right*i/steps, Y: y + down*i/steps})
		between()
	}
	send("touchEnd")
}

func TestASwipeThatStartsOnASliderOnlyScrolls(t *testing.T) {
	v := onPhone(t, 390, 844, "")
	v.touch(slider("fps"), 0.7, 4, -150, func() {})
	v.Wait("scrollY > 50")
	v.settle()
	v.expect(fmt.Sprintf(`location.hash === "#%s" && $(%q).value === "100"`, firstScreen, slider("fps")))

	v.Go(home)
	v.WaitLive()
	v.touch(slider("fps"), 0.7, 0, 0, nil)
	v.Wait(`/fps=7\d\d&/.test(location.hash)`)
}

func TestASliderHoldsStillUnderAFinger(t *testing.T) {
	for _, page := range []string{"", "#hops=2&unknown=1", "embed.html"} {
		v := onPhone(t, 390, 844, page)
		top := fmt.Sprintf(`Math.round($(%q).getBoundingClientRect().top)`, slider("fps"))
		before := v.number(top)
		v.touch(slider("fps"), 0.1, 120, 0, func() {
			v.settle()
			if v.number(top) != before {
				t.Fatalf("on %q the slider moved from %v to %v px", page, before, v.number(top))
			}
		})
		v.Wait(`/fps=[4-9]\d\d&/.test(location.hash)`)
	}
}

func TestTheThreeSlidersAreInSightOnAPhone(t *testing.T) {
	for page, height := range map[string]int{
		"": 844, "index.html": 664, "presets/slow-without-the-cap.html": 844, "#rise=40&b.pattern=s&c.fps=250&d.game=hl": 844,
	} {
		v := onPhone(t, 390, height, page)
		v.Wait(`$$(".sliders [type=range]").every((e) => {
			const r = e.getBoundingClientRect();
			return document.elementFromPoint(r.left + 20, r.bottom - 2) === e })`)
	}
}

func TestNoPageIsWiderThan320(t *testing.T) {
	v := onPhone(t, 320, 640, "")
	for _, page := range []string{
		"", "learn.html", "presets.html", "presets/countjump.html", "#b=a&c=a&d=a&panel=solve", "#panel=sweep&sweep.y=fog",
		"#panel=replay", "jump.html", "presets/how-far.html", "manual/links.html",
		"presets/long-jump.html", "presets/can-this-row-be-done.html", "demo.html",
	} {
		v.Go(home + page)
		v.Wait(`!$("html.loading")`)
		v.expect(`document.documentElement.scrollWidth <= 320`)
	}
}

func TestTheCursorsValuesLeaveTheTitlesClear(t *testing.T) {
	v := onPhone(t, 320, 640, "#b.pattern=s&c.fps=250&d.game=hl")
	v.click("More charts")
	v.settle()
	v.touch(".probe", 0.4, 0, 0, nil)
	// A title lies in the first 22 px of its chart.
	v.Wait(`$$(".readout").length === 4 && $$(".readout").every((e, row) => {
		const probe = $(".probe").getBoundingClientRect(), r = e.getBoundingClientRect();
		return r.top >= probe.top + row * probe.height / 4 + 22 && r.left >= 0 && r.right <= innerWidth })`)
}

func TestATappedSweepPointIsReadBeforeItIsAdopted(t *testing.T) {
	v := onPhone(t, 390, 844, "#v=1&hops=2&panel=sweep")
	v.Wait(`$(".work.finished ~ .pickable canvas") && $(".finding").textContent.includes("runs from")`)
	v.Run(`$(".pickable").scrollIntoView({block: "start"})`)
	v.touch(".pickable", 0.6, 0, 0, nil)
	v.sees(".picked", "units (jump interval 8")
	v.expect(`!location.hash.includes("interval")`)
	v.click("Use this point")
	v.Wait(`/interval=8\d\d&/.test(location.hash)`)
}
