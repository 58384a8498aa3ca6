package story

import (
	"strings"
	"testing"

	"fuser2/physics/run"
)

func TestTimingsAreThoseThatRunsBearOut(t *testing.T) {
	says(t, strings.Join(Timings(play(t, "hops=1")), " "), "back at 245 u/s in 780 ms")
	standups := strings.Join(Timings(play(t, "hops=4&pattern=s")), " ")
	says(t, standups, "from 671 to 730 ms in hop 1", "from 581 to 650 ms in hops 3 and 4")
	for release, ducked := range map[string]bool{"670": false, "671": true, "730": true} {
		if hop := play(t, "hops=1&pattern=s&release="+release)[0].LastHop(); hop.LandDucked != ducked {
			t.Errorf("a release at %s gives %+v", release, hop)
		}
	}
}

func TestSpeedComesBackOrStaysOrDoesNot(t *testing.T) {
	const holding = "If you hold forward after the last landing, speed "
	reads(t, tellComeback(run.Comeback{}), "")
	reads(t, tellComeback(run.Comeback{Speed: 245, Ms: -1}), holding+"does not get back to 245 u/s.")
	reads(t, tellComeback(run.Comeback{Speed: 313.6}), holding+"never falls under 313.6 u/s.")
	reads(t, tellComeback(run.Comeback{Speed: 245, Ms: 1200, Lowest: 40}), holding+"is back at 245 u/s in 1,200 ms. Until then "+
		"its lowest is 40.00 u/s.")
}

func TestOnlyFourWindowsAndShortListsOfHopsAreNamed(t *testing.T) {
	var windows []run.ReleaseWindow
	for i, toMs := range []int{20, 30, 20, 40, 50, 60} {
		windows = append(windows, run.ReleaseWindow{Hop: i + 1, FromMs: 10, ToMs: toMs})
	}
	const four = "Counting from take-off, you can release duck from 10 to 20 ms in hops 1 and 3, from 10 to 30 ms in hop 2, " +
		"from 10 to 40 ms in hop 4 and from 10 to 50 ms in hop 5. By then there is no room to stand up before landing."
	reads(t, tellWindows(shareWindows(windows[:5])), four)
	reads(t, tellWindows(shareWindows(windows)), four+" Later hops have other times.")
	says(t, tellWindows([]sharedWindow{{hops: []int{1, 3, 5, 7, 9, 11, 13, 15}}}), "in hop 1 and 7 more.")
}
