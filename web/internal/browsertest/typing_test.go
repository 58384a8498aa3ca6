//go:build !js

package browsertest

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func (v visitor) boxHolds(key, text string) {
	v.Wait(fmt.Sprintf(`$(%q).value === %q`, box(key), text))
}

func TestTypedNumbersAreReadAsThePagePrintsThem(t *testing.T) {
	v := visit(t, "#v=1")
	v.enter("interval", "1,320")
	v.enter("rise", "-0.5")
	v.enter("fps", "99,5")
	v.atLink("v=1&fps=99.5&interval=1320&rise=-0.5")
	v.boxHolds("fps", "99.5")
	v.press(box("fps"), kb.ArrowUp+kb.ArrowUp)
	v.atLink("v=1&fps=101.5&interval=1320&rise=-0.5")
}

func TestARefusedPatternOrCourseStaysToBeMended(t *testing.T) {
	const link = "v=1&pattern=sd&course=g150l64"
	v := visit(t, "#"+link)
	for _, c := range [][3]string{
		{"pattern", "n2x3s", "Pattern must be up to 100 of the letters"},
		{"course", "g150l64g17ol32", "(see block 2)"},
	} {
		v.enter(c[0], c[1])
		v.sees(".mistake", c[2])
		v.settle()
		v.boxHolds(c[0], c[1])
		v.atLink(link)
	}
}

func TestARefusedEntryBringsBackTheEarlierValue(t *testing.T) {
	const link = "v=1&fps=125&duck=350&pattern=sd"
	v := visit(t, "#"+link)
	for _, c := range []struct{ key, keys, message, earlier string }{
		{"fps", "5000", `Frame rate must be a number from 20 to 1000, not "5000"`, "125"},
		{"duck", kb.End + kb.Backspace + kb.Backspace + kb.Backspace, "Duck timing must be a number from 0 to 3000, not empty", "350"},
		{"release", "300", "Duck release must be 0, or later than duck (350)", "0"},
	} {
		v.enter(c.key, c.keys)
		v.sees(".mistake", c.message)
		v.boxHolds(c.key, c.earlier)
		v.atLink(link)
	}
}

func TestADuckPastTheReleaseSaysWhatItChangedAndReopensCleanly(t *testing.T) {
	v := visit(t, "#pattern=s&release=500")
	v.enter("duck", "550")
	v.sees(".remark", "Duck release is now 0")
	v.atLink("v=1&duck=550&pattern=s")
	v.reload()
	v.expect(`$(".link-notices").hidden`)
}

func TestTheWheelLeavesAFocusedBoxAlone(t *testing.T) {
	v := visit(t, "#v=1")
	v.clickAt(fmt.Sprintf("$(%q)", box("fps")), 0.5, 0.5)
	x, y := v.point(fmt.Sprintf("$(%q)", box("fps")), 0.5, 0.5)
	v.wheel(x, y, 120)
	v.Wait("scrollY > 0")
	v.expect(fmt.Sprintf(`$(%q).value === "100" && location.hash === "#v=1"`, box("fps")))
}

func TestABoxThatEndsAsEmptyAsItBeganLeavesNothingBehind(t *testing.T) {
	v := visit(t, "#v=1&panel=sweep")
	v.press(box("sweep.xmin"), "500")
	v.atLink("v=1&panel=sweep&sweep.xmin=500")
	v.press(box("sweep.xmin"), kb.Backspace+kb.Backspace+kb.Backspace+kb.Tab)
	v.atLink("v=1&panel=sweep")
}
