//go:build browsers && linux

package crossbrowser

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"

	"fuser2/web/internal/webdriver"
)

// takeFirstLook holds the page's program back, because the live page would hide a first look that had failed.
func takeFirstLook(v visitor) {
	site, err := url.Parse(v.home)
	v.must(err)
	files, arrived := httputil.NewSingleHostReverseProxy(site), make(chan struct{})
	slow := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "/assets/page-") {
			<-arrived
		}
		files.ServeHTTP(w, r)
	}))
	defer slow.Close()

	var early string
	func() {
		defer close(arrived)
		v.must(v.browser.Go(slow.URL + "/" + twoHops))
		v.wait(`performance.getEntriesByName("first-look").length && $("canvas") && $(".answer").innerText.includes("Hop 2")`)
		before := v.answer()
		v.slide(webdriver.Mouse, 0.6)
		v.waitForAnswerOtherThan(before)
		v.wait(fmt.Sprintf(`location.hash.split("&").includes("fps=" + $(%q).value)`, slider))
		early = v.answer()
	}()
	v.waitLive()
	v.waitForSliderAt(0.6)
	v.wait(fmt.Sprintf(`$(".answer").innerText === %q`, early))
	v.readsSpeedOf(v.linkOfSlider(), webdriver.Mouse)
}
