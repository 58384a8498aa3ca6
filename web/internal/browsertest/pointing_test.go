//go:build !js

package browsertest

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestAHeatMapAdoptsOnlyCellsWithAResult(t *testing.T) {
	const link = "v=1&hops=1&pattern=s&panel=sweep&sweep=air_ms&sweep.x=duck&sweep.y=release"
	v := visit(t, "#"+link)
	v.Wait(`$(".work.finished ~ .map canvas") && $(".finding").textContent.includes("runs from")`)
	// These are the title, the scale, both axes, and a cell whose release comes before its duck.
	for _, at := range [][2]float64{{0.1, 0.02}, {0.9, 0.08}, {0.02, 0.5}, {0.5, 0.97}, {0.9, 0.7}} {
		v.clickAt(`$(".pickable")`, at[0], at[1])
	}
	v.sees(".picked", "no result")
	v.atLink(link)

	v.press(".pickable", kb.Home+strings.Repeat(kb.ArrowUp, 3))
	v.sees(".picked", "ms (duck timing 0, duck release")
	v.press(".pickable", "\r")
	v.Wait(`/duck=0&.*release=\d/.test(location.hash)`)

	v.Run(`$(".panel details").open = true`)
	v.Wait(`$(".panel tbody th")`)
	v.Run(`$(".panel .scroller").scrollIntoView(); $(".panel .scroller").scrollLeft = 1000`)
	v.Wait(`$(".panel .scroller").scrollLeft > 0 &&
		$(".panel tbody th").getBoundingClientRect().left === $(".panel .scroller").getBoundingClientRect().left`)
}

func TestASweepGetsOverAFailedAndAHungDownload(t *testing.T) {
	var asked atomic.Int32
	hanging := make(chan struct{})
	v := newVisitor(t)
	v.Go(otherHost(t, func(w http.ResponseWriter, r *http.Request, files http.Handler) {
		if strings.Contains(r.URL.Path, "worker-") && strings.HasSuffix(r.URL.Path, ".wasm.gz") {
			switch asked.Add(1) {
			case 1, 2: // an error may be the cache's, so the page asks again
				files = http.NotFoundHandler()
			case 3:
				close(hanging)
				<-r.Context().Done()
			}
		}
		files.ServeHTTP(w, r)
	}) + "#hops=2&panel=sweep")
	v.sees(".finding", "worker failed", "404")
	v.click("Try again")
	v.Wait(`$(".work:not(.finished)")`)
	<-hanging
	v.click("Cancel")
	v.sees(".finding", "Cancelled")
	v.click("Try again")
	v.sees(".finding", "runs from")
}
