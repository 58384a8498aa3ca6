//go:build browsers && linux

package crossbrowser

import (
	"fmt"

	"fuser2/web/internal/webdriver"
)

func touch(v visitor) {
	if err := v.tryTouch(); err != nil && v.engine.mayLackTouch {
		v.Skipf("TOUCH IS NOT TESTED in %s %s: %v", v.engine.name, v.browser.Version, err)
	} else {
		v.must(err)
	}

	v.visit(twoHops)
	before := v.answer()
	v.slide(webdriver.Finger, 0.8)
	v.waitForAnswerOtherThan(before)

	before = v.answer()
	v.must(v.browser.Press(webdriver.Finger, v.point(slider, 0.3)))
	v.waitForSliderAt(0.3)
	v.waitForAnswerOtherThan(before)
	v.readsSpeedOf(v.linkOfSlider(), webdriver.Finger)
}

// tryTouch taps a blank page, so that a fault in the site cannot be mistaken for a driver without touch.
func (v visitor) tryTouch() error {
	v.must(v.browser.Go("about:blank"))
	eval[any](v, `addEventListener("pointerdown", (event) => document.title = event.pointerType)`)
	if err := v.browser.Press(webdriver.Finger, webdriver.Point{X: 50, Y: 50}); err != nil {
		return fmt.Errorf("its driver refuses a tap: %w", err)
	}
	if got := eval[string](v, `new Promise((done) => setTimeout(() => done(document.title), 500))`); got != string(webdriver.Finger) {
		return fmt.Errorf("its driver's tap reaches a page with pointerType %q", got)
	}
	return nil
}
