//go:build browsers && linux

package crossbrowser

import (
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"strings"

	"fuser2/physics/scenario"
	"fuser2/web/internal/webdriver"
)

// twoHops loses speed on the ground between them, by an amount that depends on the frame rate.
const twoHops = "#v=1&hops=2&fog=3"

func loadFirstScreen(v visitor) {
	v.visit("")
	v.wait(`/\d/.test($(".answer").innerText) && $("canvas").clientWidth > 300`)
	v.wait(fmt.Sprintf(`!$(%q).disabled && document.documentElement.scrollWidth <= innerWidth`, slider))
}

func followLinks(v visitor) {
	v.visit(twoHops + "&fps=125")
	v.wait(fmt.Sprintf(`$(%q).value === "125"`, slider))
	v.readsSpeedOf(twoHops+"&fps=125", webdriver.Mouse)

	before := v.answer()
	link := eval[string](v, fmt.Sprintf(`location.hash = %q`, twoHops+"&speed=211"))
	v.waitForAnswerOtherThan(before)
	v.readsSpeedOf(link, webdriver.Mouse)
}

func dragSlider(v visitor) {
	v.visit(twoHops)
	before := v.answer()
	v.slide(webdriver.Mouse, 0.8)
	v.waitForAnswerOtherThan(before)
	v.readsSpeedOf(v.linkOfSlider(), webdriver.Mouse)
	v.wait(fmt.Sprintf(`location.hash.split("&").includes("fps=" + $(%q).value)`, slider))
}

func useEmbed(v visitor) {
	wiki := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = fmt.Fprintf(w, `<!doctype html>
			<script>addEventListener("message", ({data}) => document.title = data.type + " " + data.height)</script>
			<iframe src="%s" width="700" height="750" %s></iframe>`, html.EscapeString(v.home+"embed.html"+twoHops),
			map[string]string{"/sandboxed": `sandbox="allow-scripts"`}[r.URL.Path])
	}))
	defer wiki.Close()
	for _, page := range []string{"/plain", "/sandboxed"} {
		v.Log(page)
		v.must(v.browser.Go(strings.Replace(wiki.URL, "127.0.0.1", "localhost", 1) + page))
		v.wait(`/^fuser2:height [1-9]/.test(document.title)`)
		v.must(v.browser.EnterFrame(0))
		v.waitLive()
		before := v.answer()
		v.slide(webdriver.Mouse, 0.8)
		v.waitForAnswerOtherThan(before)
		v.readsSpeedOf(v.linkOfSlider(), webdriver.Mouse)
	}
}

func (v visitor) linkOfSlider() string {
	return twoHops + "&fps=" + eval[string](v, fmt.Sprintf(`$(%q).value`, slider))
}

// readsSpeedOf points into the second flight, where speed is steady, and expects what native Go computes.
func (v visitor) readsSpeedOf(address string, pointer webdriver.Pointer) {
	v.Helper()
	link, _, err := scenario.Parse(address)
	v.must(err)
	result, err := link.Scenarios()[0].Measure()
	v.must(err)
	want := fmt.Sprintf("%.2f", result.Hops[1].LandSpeed)

	if at := v.point(".probe", 0.75); pointer == webdriver.Mouse {
		v.must(v.browser.Hover(v.point(".probe", 0.7))) // a mouse that is already at the point would send no move
		v.must(v.browser.Hover(at))
	} else {
		v.must(v.browser.Press(pointer, at))
	}
	v.wait(fmt.Sprintf(`$$(".readout").some((e) => e.innerText.includes(%q))`, want))
}
