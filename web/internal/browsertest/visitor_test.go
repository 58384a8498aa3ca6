//go:build !js

package browsertest

import (
	"flag"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"fuser2/web/internal/chromium"
)

var lag = flag.Duration("lag", 0, "make each of the page's timers late by up to this much, to bring out races")

// lagScript delays go-app's renders too, since Go's timers are the page's.
const lagScript = `{ const onTime = setTimeout;
	window.setTimeout = (run, ms = 0, ...rest) => onTime(run, ms + Math.random() * %d, ...rest) }`

// visitor is a tab, with what a person can do and see in it.
type visitor struct {
	*chromium.Tab
	t *testing.T
}

func newVisitor(t *testing.T) visitor {
	v := visitor{browserOf(t).NewTab(1280, 900, func(err error) { t.Helper(); t.Fatal(err) }), t}
	v.Prefer("prefers-reduced-motion", "reduce") // smooth scrolling would move an element away from a click
	if *lag > 0 {
		v.BeforeLoad(fmt.Sprintf(lagScript, lag.Milliseconds()))
	}
	t.Cleanup(func() {
		if _, exceptions := v.Log(); len(exceptions) > 0 {
			t.Errorf("uncaught: %v", exceptions)
		}
		v.Close()
	})
	return v
}

// visit opens a page of the site and waits until it is live.
func visit(t *testing.T, page string) visitor {
	v := newVisitor(t)
	v.Go(home + page)
	v.WaitLive()
	return v
}

func (v visitor) text(script string) string    { return chromium.Eval[string](v.Tab, script) }
func (v visitor) number(script string) float64 { return chromium.Eval[float64](v.Tab, script) }

// expect checks at once. For what the page does in its own time, use Wait or Until.
func (v visitor) expect(expression string) {
	v.t.Helper()
	if err := v.Holds(expression); err != nil {
		v.t.Error(err)
	}
}

// sees waits for text in an element.
func (v visitor) sees(selector string, texts ...string) {
	for _, text := range texts {
		v.Wait(fmt.Sprintf(`$$(%q).some((e) => e.checkVisibility() && e.textContent.includes(%q))`, selector, text))
	}
}

var assetHash = regexp.MustCompile(`-[0-9a-f]{10}\.`)

// askedOnlyFor checks that the tab has requested just these files of the site, each once. Their names are given without hashes.
// The icon is not counted, since a browser asks for it when it likes.
func (v visitor) askedOnlyFor(names ...string) {
	v.t.Helper()
	requests, _ := v.Log()
	var asked []string
	for _, request := range requests {
		name := assetHash.ReplaceAllString(path.Base(request), ".")
		if !strings.HasPrefix(request, "blob:") && request != "about:blank" && name != "icon.svg" {
			asked = append(asked, name)
		}
	}
	if !slices.Equal(slices.Sorted(slices.Values(asked)), slices.Sorted(slices.Values(names))) {
		v.t.Errorf("asked for %v, want only %v", requests, names)
	}
}

func (v visitor) atLink(fragment string) {
	v.Wait(fmt.Sprintf(`location.hash === %q`, "#"+fragment))
}

// follow edits the fragment, as in the address bar.
func (v visitor) follow(fragment string) {
	v.Run(fmt.Sprintf(`location.hash = %q`, fragment))
}

func (v visitor) reload() {
	v.Go(v.text("location.href"))
	v.WaitLive()
}

// settle waits for a few paints, before a check that something did not happen.
func (v visitor) settle() {
	chromium.Eval[bool](v.Tab, `(async () => { for (let i = 0; i < 5; i++) await new Promise(requestAnimationFrame); return true })()`)
}

// point returns a spot in an element, by shares of its size, having brought it into view.
func (v visitor) point(element string, across, down float64) (x, y float64) {
	v.Wait("window.found = " + element) // kept, because a render may remove the element before a second search
	at := chromium.Eval[[2]float64](v.Tab, fmt.Sprintf(`found.scrollIntoView({block: "nearest"});
		const r = found.getBoundingClientRect(); [r.left + r.width * %v, r.top + r.height * %v]`, across, down))
	return at[0], at[1]
}

// clickAt aims again if the page moves the element from under the mouse. A click that misses is swallowed.
func (v visitor) clickAt(element string, across, down float64) {
	v.Until(func() error {
		x, y := v.point(element, across, down)
		v.Run(fmt.Sprintf(`const aim = %s, guard = window.guard = new AbortController();
			for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) addEventListener(type, (event) => {
				if (!aim?.contains(event.target)) { event.preventDefault(); event.stopImmediatePropagation() }
				else if (type === "click") guard.abort();
			}, {capture: true, signal: guard.signal})`, element))
		v.Do(chromedp.MouseClickXY(x, y))
		// An error counts as a hit: a click on a link may have left the page, and the guard with it.
		if v.Holds(`!guard.signal.aborted`) == nil {
			v.Run(`guard.abort()`)
			return fmt.Errorf("a click does not reach %s", element)
		}
		return nil
	})
}

// click clicks the visible button, label, link or summary with a text.
func (v visitor) click(text string) {
	v.clickAt(fmt.Sprintf(`[...($("dialog[open]") ?? document).querySelectorAll("button, label, a, summary")].find((e) =>
		e.checkVisibility() && [e.firstChild?.textContent, e.textContent, e.ariaLabel].includes(%q))`, text), 0.5, 0.5)
}

func (v visitor) mouse(kind input.DispatchMouseEventType, x, y float64) {
	v.Do(chromedp.MouseEvent(kind, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

func (v visitor) wheel(x, y, down float64) {
	v.Do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseWheel, x, y, func(p *input.DispatchMouseEventParams) {
		p.DeltaX, p.DeltaY = 1, down
	}))
}

// drag moves the mouse along an element with the button down.
func (v visitor) drag(selector string, from, to float64) {
	const steps = 12
	element := fmt.Sprintf("$(%q)", selector)
	mouse := func(kind input.DispatchMouseEventType, share float64) {
		x, y := v.point(element, share, 0.5)
		v.mouse(kind, x, y)
	}
	mouse(chromedp.MousePressed, from)
	for i := 1; i <= steps; i++ {
		mouse(chromedp.MouseMoved, from+(to-from)*float64(i)/steps)
	}
	mouse(chromedp.MouseReleased, to)
}

func (v visitor) press(selector, keys string) {
	v.Run(fmt.Sprintf(`$(%q).focus()`, selector))
	v.Do(chromedp.KeyEvent(keys))
}

// enter types over a field's text and presses Enter.
func (v visitor) enter(key, text string) {
	v.Run(fmt.Sprintf(`$(%q).closest("details")?.setAttribute("open", ""); $(%[1]q).select()`, box(key)))
	v.press(box(key), text+"\r")
}

// set changes a select or a slider as the browser would.
func (v visitor) set(selector, value string) {
	v.Run(fmt.Sprintf(`const e = $(%q); e.value = %q;
		for (const type of ["input", "change"]) e.dispatchEvent(new Event(type, {bubbles: true}))`, selector, value))
}

func slider(key string) string { return fmt.Sprintf(`input[type=range][name=%q]`, key) }
func box(key string) string    { return fmt.Sprintf(`input[type=text][name=%q]`, key) }
