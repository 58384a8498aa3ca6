//go:build !js

package browsertest

import (
	"fmt"
	"net/http"
	"path"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const looked = `performance.getEntriesByName("first-look").length === 1`

// firstLook opens a page whose own program does not come until comeAlive is called.
func (v visitor) firstLook(page string) (comeAlive func()) {
	host, release := slowHost(v.t)
	v.Go(host + page)
	v.Wait(looked)
	v.settle()
	v.expect(`$("html.loading")`)
	return func() {
		release <- true
		v.WaitLive()
		v.settle()
	}
}

// seen lists the parts that the first look fills in: each part's place, text and value, and the charts' pixels.
const seen = `$$("h1, .answer, .picture, .conditions, .formula, .stage, .link-notices, " +
	".sliders :is(label, input, .unit, .notes), .legend > *, .key, " +
	".stack canvas, .folds > *, .embed-notes, .embed-head a")
	.filter((e) => e.checkVisibility({visibilityProperty: true})).map((e) => {
		const r = e.getBoundingClientRect(), place = [r.left, r.top, r.width, r.height].map(Math.round);
		const pixels = [...e.toDataURL?.() ?? ""].reduce((sum, c) => Math.imul(sum, 31) + c.charCodeAt() | 0, 0);
		return [e.tagName, ...place, e.matches(".stage") || e.textContent, e.value, e.href, e.closest("[role=img]")?.ariaLabel,
pixels].join(" ")
	}).join("\n")`

func TestTheFirstLookIsTheLivePage(t *testing.T) {
	const crowded = "fps=144&engine=old&speed=310&b.pattern=s&b.duck=100&c.game=hl&d.rise=-700&edit=b&wrong=1"
	v := newVisitor(t)
	for _, c := range []struct {
		page, says    string
		width, height int
	}{
		{"#hops=3&fps=250&pattern=s", "Hop 3 launches", 1280, 900},
		{"?hops=2&air=human&theme=dark", "Hop 2 launches", 320, 640},
		{"#" + crowded, `unknown key "wrong"`, 1280, 900},
		{"#" + crowded, `unknown key "wrong"`, 390, 844},
		{"#v=1&hops=1&tail=1500&b.fps=250&c.fps=1000", "Why do I stick", 390, 844},
		{"presets/countjump.html#course=g290l32&air=best&panel=budget", "block 1", 1280, 900},
		{"#fps=1000&hops=100&interval=1990", "Hop 100 launches", 1280, 900},
		{"#fps=1000&hops=100&interval=3000", "limit of 200,000 frames", 390, 844},
		{"embed.html#v=1&hops=2&charts=vz&sliders=interval&title=A%20%3Cb%3E", "A <b>", 700, 800},
		{"embed.html#game=hl&charts=answer,stage,speed", "Half-Life", 700, 800},
		{"embed.html", "standup", 800, 600},
		{"embed.html#hops=2&charts=speed&sliders=fps,tail&panel=hops", "Time after the last hop", 500, 700},
		{"embed.html#hops=2&charts=none&sliders=none", "Hop 2 launches", 320, 400},
		{"embed.html#" + crowded + "&sliders=fps,duck,tail,speed,hops", "Sliders 1/2", 320, 400},
	} {
		v.Resize(c.width, c.height)
		comeAlive := v.firstLook(c.page)
		first := v.text(seen)
		hasCharts := !strings.Contains(c.page, "charts=none") && !strings.Contains(c.says, "limit")
		if !strings.Contains(first, c.says) || strings.Contains(first, "CANVAS") != hasCharts {
			t.Errorf("the first look of %s shows\n%s", c.page, first)
		}
		comeAlive()
		if live := v.text(seen); live != first {
			t.Errorf("%s at %d px changed from\n%s\nto\n%s", c.page, c.width, first, live)
		}
	}
}

func TestAPageBuiltForAnotherLinkNeverShowsItsOwnNumbers(t *testing.T) {
	const shown = `.some((e) => e.checkVisibility({visibilityProperty: true}))`
	host, release := hostThatHolds(t, ".wasm")
	v := newVisitor(t)
	v.Go(host + "#hops=2")
	v.expect(`!$$(".answer, .stack, table, .sliders input")` + shown)
	release <- true
	v.Wait(looked)
	v.expect(`$$(".answer")` + shown + ` && !$$("table")` + shown)
	v.audit("a first look")
	release <- true
	v.WaitLive()
	v.seesRunOf("hops=2")
	v.expect(`$$("table")` + shown)
}

func TestTheFirstLookAnswersSlidersAndAddresses(t *testing.T) {
	v := newVisitor(t)
	comeAlive := v.firstLook("#hops=3")
	v.follow("hops=2")
	v.atLink("hops=2")
	v.settle()
	v.enter("interval", "1320")
	v.sees(".answer", "Hop 2 launches at 268.33")
	v.enter("fps", "5")
	v.sees(".mistake", "from 20 to 1000")
	v.enter("fps", "125")
	v.press(slider("duck"), kb.ArrowRight)
	comeAlive()
	v.Do(chromedp.KeyEvent(kb.ArrowRight)) // the focus has been kept
	v.atLink("v=1&fps=125&interval=1320&duck=420&hops=2")
	v.seesRunOf("fps=125&interval=1320&hops=2")
}

func TestWhatIsDoneToAPageBeforeItIsLiveIsKept(t *testing.T) {
	for _, page := range []string{"", "#hops=2", "embed.html#hops=2"} {
		v := newVisitor(t)
		comeAlive := v.firstLook(page)
		v.drag(slider("duck"), 0.2, 0.6)
		duck := v.text(`$("[type=range][name=duck]").value`)
		v.Run(`$("[type=text][name=fps]").select()`)
		v.press("[type=text][name=fps]", "2")
		comeAlive()
		v.Do(chromedp.KeyEvent("50\r"))
		v.Wait(fmt.Sprintf(`location.hash.startsWith("#v=1&fps=250&duck=%s&") && $("[type=text][name=duck]").value === %[1]q`, duck))
	}
}

func TestADragGoesOnWhileThePageArrives(t *testing.T) {
	host, release := slowHost(t)
	v := newVisitor(t)
	v.Go(host + "#hops=2")
	v.Wait(looked)
	x, y := v.point(`$("[type=range][name=fps]")`, 0.2, 0.5)
	v.mouse(chromedp.MousePressed, x, y)
	release <- true
	v.Wait(`performance.getEntriesByType("resource").some((e) => e.name.includes("/page-")) && $("#loading progress").value === 1`)
	x, y = v.point(`$("[type=range][name=fps]")`, 1, 0.5)
	v.mouse(chromedp.MouseMoved, x, y)
	v.mouse(chromedp.MouseReleased, x, y)
	v.WaitLive()
	v.atLink("v=1&fps=1000&hops=2")
}

func TestALinkOpensWithoutItsFirstLook(t *testing.T) {
	v := newVisitor(t)
	v.Go(hostWithout(t, "/look-") + "#hops=2")
	v.WaitLive()
	v.seesRunOf("hops=2")
	v.expect(looked)
}

func TestThreeEmbedsDownloadEachFileOnce(t *testing.T) {
	var lock sync.Mutex
	sent := map[string]int{}
	host := otherHost(t, func(w http.ResponseWriter, r *http.Request, files http.Handler) {
		lock.Lock()
		if r.Header.Get("If-Modified-Since") == "" {
			sent[path.Base(r.URL.Path)]++
		}
		lock.Unlock()
		files.ServeHTTP(w, r)
	})
	v := wiki(t, strings.ReplaceAll(iframe("hops=2", 320, "")+iframe("hops=3", 320, "")+iframe("hops=4", 320, ""), home, host))
	for i := range 3 {
		v.embedded(i)
	}
	lock.Lock()
	defer lock.Unlock()
	programs := 0
	for name, count := range sent {
		programs += strings.Count(name, ".wasm")
		if count != 1 {
			t.Errorf("%s was sent %d times", name, count)
		}
	}
	if programs != 2 {
		t.Errorf("the host sent %v", sent)
	}
}

func TestAnOpenedGroupAndARefusedValueOutlastTheLoading(t *testing.T) {
	for _, page := range []string{"", "#hops=2"} {
		v := newVisitor(t)
		comeAlive := v.firstLook(page)
		v.click("Game and server")
		v.enter("fps", "5")
		comeAlive()
		v.sees(".mistake", "from 20 to 1000")
		v.sees("details[open] label", "Max speed")
	}
}
