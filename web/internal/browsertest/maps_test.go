//go:build !js

package browsertest

import (
	"fmt"
	"math"
	"os"
	"testing"

	"github.com/chromedp/chromedp"

	"fuser2/web/internal/chromium"
)

const testbedFolder = "../../../physics/testdata/maps/"

func fromTestbed(t *testing.T, name string) droppedFile {
	content, err := os.ReadFile(testbedFolder + name)
	if err != nil {
		t.Fatal(err)
	}
	return droppedFile{name, content}
}

// onTop returns where in the window a place on the map's x axis is.
func (v visitor) onTop(x float64) (left, top float64) {
	v.Wait(`$(".top")?.topView`)
	at := chromium.Eval[[2]float64](v.Tab, fmt.Sprintf(`$(".top").scrollIntoView({block: "nearest"});
		const r = $(".top").getBoundingClientRect(), [x, y] = $(".top").topView.onScreen(%v, 0); [r.left + x + 1, r.top + y + 1]`, x))
	return at[0], at[1]
}

// topScale is the pixels to a thousand units.
const topScale = `($(".top").topView.onScreen(1000, 0)[0] - $(".top").topView.onScreen(0, 0)[0])`

func TestADemoAndItsMapOpenInAnyOrder(t *testing.T) {
	demo, its := droppedFile{"run.dem", demoFile(t, "-trace", "course-slips.csv")}, fromTestbed(t, "testbed.bsp")
	for _, drops := range [][][]droppedFile{{{demo}, {its}}, {{its}, {demo}}, {{its, demo}}} {
		v := visit(t, "demo.html")
		v.drop(drops[0]...)
		if len(drops) > 1 {
			v.sees(".map-note", "testbed.bsp")
			v.drop(drops[1]...)
		}
		v.sees(".jumps thead", "Edge")
		v.Wait(`$(".map-note").hidden && $(".top canvas")`)
		v.expect(`location.hash === ""`)
	}
}

func TestAnotherMapIsRefusedAndTheDemoStays(t *testing.T) {
	v := visit(t, "demo.html")
	v.drop(droppedFile{"a.dem", demoFile(t, "-map", "kz_a")})
	v.sees(".map-note", "Add the file kz_a.bsp", "cstrike/maps")
	testbed := fromTestbed(t, "testbed.bsp")
	v.drop(testbed)
	v.sees(".opener .mistake", "Open kz_a.bsp")
	v.drop(droppedFile{"kz_a.bsp", testbed.content[:5000]})
	v.sees(".opener .mistake", "cut")
	v.sees(".verdict", "on kz_a")
}

func TestTheRoutePansZoomsAndSharesTheCursor(t *testing.T) {
	v := visit(t, "demo.html")
	v.drop(droppedFile{"run.dem", demoFile(t, "-trace", "course-clean.csv")}, fromTestbed(t, "testbed.bsp"))
	v.sees(".jumps thead", "Edge")
	v.audit("a demo on its map")

	x, y := v.onTop(700)
	stage := v.text(scene)
	v.Do(chromedp.MouseClickXY(x, y))
	v.Wait(fmt.Sprintf(`%s !== %q && Math.abs($(".top i").getBoundingClientRect().left + 9 - %v) < 4`, scene, stage, x))

	scale := v.number(topScale)
	v.wheel(x, y, -400)
	v.Wait(fmt.Sprintf("%s > %v", topScale, 1.5*scale))
	v.press(".top", "0")
	v.Wait(fmt.Sprintf("%s === %v", topScale, scale))
	v.press(".top", "-")
	v.Wait(fmt.Sprintf("%s < %v", topScale, scale))
	x, _ = v.onTop(700)
	v.drag(".top", 0.2, 0.4)
	if moved, _ := v.onTop(700); math.Abs(moved-x-0.2*v.number(`$(".top").offsetWidth`)) > 2 {
		t.Errorf("a drag by a fifth moves the map from %v to %v", x, moved)
	}
}

func TestAFingerPansTheMapSidewaysAndStillScrollsThePage(t *testing.T) {
	v := onPhone(t, 360, 640, "jump.html")
	v.click("Use our test map")
	x, _ := v.onTop(0)
	v.touch(".top", 0.5, 0, -150, func() {})
	v.Wait(`$(".top").getBoundingClientRect().top < 60`)
	v.touch(".top", 0.3, 80, 0, func() {})
	if moved, _ := v.onTop(0); math.Abs(moved-x-80) > 2 {
		t.Errorf("the map went from %v to %v", x, moved)
	}
	v.sees(".opening", "Click the floor that you jump from.")
	v.expect(`document.documentElement.scrollWidth <= 360`)
}

func TestAJumpIsMeasuredOnAMapAndItsLinkNeedsNone(t *testing.T) {
	v := visit(t, "jump.html")
	v.drop(droppedFile{"quake.bsp", append([]byte{29}, make([]byte, 200)...)})
	v.sees(".map-tool .mistake", "Quake")
	v.click("Use our test map")
	v.sees(".opening", "Click the floor that you jump from.")
	pick := func(x float64, count int) {
		v.Do(chromedp.MouseClickXY(v.onTop(x)))
		v.Wait(fmt.Sprintf(`$$(".top b").length === %d`, count))
	}
	v.Run(`$(".top").topView.frame(-300, -200, 1000, 200)`)
	pick(-100, 1)
	pick(230, 2)
	v.sees(".findings", "a gap of 180 units", "Played on the map itself, it lands.")
	v.sees(".grid-answer", "Yes")
	v.audit("a measured jump")
	pick(460, 3)
	v.hasCourse("g180l96g144l96")
	v.click("Undo the last click")
	v.hasCourse("g180l96")

	friend := newVisitor(t)
	friend.Go(v.text("location.href"))
	friend.sees(".grid-answer", v.text(`$(".grid-answer").textContent`))
}
