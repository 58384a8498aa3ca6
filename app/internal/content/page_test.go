package content

import "testing"

func TestSlidersTurnInPagesOfThree(t *testing.T) {
	for _, c := range []struct {
		sliders, turns int
		want           string
	}{{0, 1, ""}, {3, 1, ""}, {4, 0, "Sliders 1/2 ›"}, {7, 2, "Sliders 3/3 ›"}, {7, 3, "Sliders 1/3 ›"}} {
		if got := SliderPage(c.sliders, c.turns).Label("Sliders"); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
	for index, want := range map[int]string{2: "off-page", 3: "", 5: "", 6: "off-page"} {
		if got := SliderPage(7, 1).SliderClass(index); got != want {
			t.Errorf("slider %d has the class %q on the second page", index, got)
		}
	}
}
