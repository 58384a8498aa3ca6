//go:build browsers && linux

package crossbrowser

import (
	"fmt"
	"testing"
	"time"

	"fuser2/web/internal/webdriver"
)

const (
	slider  = "input[type=range][name=fps]"
	helpers = `const $ = (s) => document.querySelector(s), $$ = (s) => [...document.querySelectorAll(s)];`
)

// visitor is a tab, with what a person can do and see in it.
type visitor struct {
	*testing.T
	browser *webdriver.Browser
	engine  engine
	home    string // the site's address
}

func (v visitor) must(err error) {
	v.Helper()
	if err != nil {
		v.Fatal(err)
	}
}

func eval[T any](v visitor, expression string) (result T) {
	v.Helper()
	v.must(v.browser.Run(helpers+"return "+expression, &result))
	return result
}

// until repeats a check until it returns nil, and fails with its last error if that takes too long.
// The limit is generous, because other checks may be using the same processors.
func (v visitor) until(check func() error) {
	v.Helper()
	for deadline := time.Now().Add(3 * time.Minute); ; time.Sleep(50 * time.Millisecond) {
		if err := check(); err == nil || time.Now().After(deadline) {
			v.must(err)
			return
		}
	}
}

func (v visitor) wait(expression string) {
	v.Helper()
	v.until(func() error {
		if eval[bool](v, "Boolean("+expression+")") {
			return nil
		}
		return fmt.Errorf("never true: %s\nThe page says: %.600q", expression, eval[string](v, "document.body.innerText"))
	})
}

func (v visitor) visit(page string) {
	v.Helper()
	v.must(v.browser.Go(v.home + page))
	v.waitLive()
}

// waitLive also waits for a canvas, because a page whose script never ran lacks the "loading" class too.
func (v visitor) waitLive() {
	v.Helper()
	v.wait(`!document.documentElement.classList.contains("loading") && $("canvas") && $(".answer")?.innerText`)
}

func (v visitor) answer() string { return eval[string](v, `$(".answer").innerText`) }

func (v visitor) waitForAnswerOtherThan(old string) {
	v.Helper()
	v.wait(fmt.Sprintf(`$(".answer").innerText !== %q`, old))
}

// point returns a spot at a share of an element's width, having brought it into view.
func (v visitor) point(selector string, across float64) webdriver.Point {
	v.Helper()
	return eval[webdriver.Point](v, fmt.Sprintf(`((e) => {
		e.scrollIntoView({block: "nearest", behavior: "instant"});
		const r = e.getBoundingClientRect();
		return {x: Math.round(r.left + r.width * %v), y: Math.round(r.top + r.height / 2)};
	})($(%q))`, across, selector))
}

// slide drags the slider's thumb sideways, to a share of its width.
func (v visitor) slide(pointer webdriver.Pointer, to float64) {
	v.Helper()
	const moves = 8
	thumb := eval[float64](v, fmt.Sprintf(`((e) => (e.value - e.min) / (e.max - e.min))($(%q))`, slider))
	start, end := v.point(slider, thumb), v.point(slider, to)
	var path []webdriver.Point
	for i := 1; i <= moves; i++ {
		path = append(path, webdriver.Point{X: start.X + (end.X-start.X)*i/moves, Y: start.Y})
	}
	v.must(v.browser.Press(pointer, start, path...))
	v.waitForSliderAt(to)
}

func (v visitor) waitForSliderAt(share float64) {
	v.Helper()
	v.wait(fmt.Sprintf(`((e) => Math.abs((e.value - e.min) / (e.max - e.min) - %v) < 0.06)($(%q))`, share, slider))
}
