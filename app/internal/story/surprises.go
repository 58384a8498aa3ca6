package story

import (
	"fmt"
	"strconv"

	"fuser2/physics/scenario"
	"fuser2/physics/table"
)

// Surprises lists what happened that a player would not expect.
func Surprises(results runs) (notices []string) {
	scenariosOf := map[string][]string{}
	for i := range results {
		for _, notice := range surprises(&results[i]) {
			if scenariosOf[notice] == nil {
				notices = append(notices, notice)
			}
			scenariosOf[notice] = append(scenariosOf[notice], table.Letter(i))
		}
	}
	for i := 0; i < len(notices) && len(results) > 1; i++ {
		notices[i] = list(scenariosOf[notices[i]]) + ": " + notices[i]
	}
	return notices
}

func surprises(r *scenario.Result) (notices []string) {
	s := &r.Scenario
	tell := func(happened func(*scenario.Hop) bool, what func(hops string, first *scenario.Hop) string) {
		if hops, first := which(r, happened); first != nil {
			notices = append(notices, what(hops, first))
		}
	}
	tell(func(h *scenario.Hop) bool { return h.Cropped }, func(hops string, h *scenario.Hop) string {
		return fmt.Sprintf("The speed cap cropped %s. Hop %d came in at %.2f u/s, over the limit of %.6g, and lost %.2f.",
			hops, h.Number, h.Prestrafe, s.Settings.CapLimit(), -h.Budget.Cap)
	})
	tell(func(h *scenario.Hop) bool { return h.DuckTooLate }, func(hops string, h *scenario.Hop) string {
		return fmt.Sprintf("The duck came too late in %s. Hop %d landed standing after %d ms, and duck is pressed at %g.",
			hops, h.Number, h.AirMs, s.Duck)
	})
	tell(func(h *scenario.Hop) bool { return h.ReleasedEarly }, func(hops string, _ *scenario.Hop) string {
		safe, _ := s.SafeRelease() // a run too long to tell is refused once it is tried
		return fmt.Sprintf("Duck was released too early in %s: the player stood up in the air and lost the standup's extra time. "+
			"Any release from %d ms on works, and so does 0 (on landing).", hops, safe)
	})
	tell(func(h *scenario.Hop) bool { return h.LandedMidFrame }, func(hops string, _ *scenario.Hop) string {
		return fmt.Sprintf("In %s the player met the floor in the middle of a frame, and paid that frame's friction and stamina.", hops)
	})
	tell(func(h *scenario.Hop) bool { return h.DoubleDucked }, func(hops string, _ *scenario.Hop) string {
		return fmt.Sprintf("After %s an unfinished duck was released. That made a double duck, and the next jump had to wait.", hops)
	})
	tell(func(h *scenario.Hop) bool { return h.FellShort }, func(_ string, h *scenario.Hop) string {
		return fmt.Sprintf("Hop %d fell short of the rise of %g by %.2f units, so the run ends there.", h.Number, s.Rise, h.ShortBy)
	})
	if speed := s.GameSpeed(); speed < 1 {
		notices = append(notices, fmt.Sprintf("The old engine runs in slow motion at %g fps: it cuts each frame to %d ms, "+
			"so the game goes at %.1f%% of real time.", s.FPS, r.Frames[0].Command.Msec, speed*100))
	}
	return notices
}

// which names the hops that something happened in, and returns the first.
func which(r *scenario.Result, happened func(*scenario.Hop) bool) (hops string, first *scenario.Hop) {
	const mostNamed = 5
	var numbers []string
	for i := range r.Hops {
		if hop := &r.Hops[i]; happened(hop) {
			numbers = append(numbers, strconv.Itoa(hop.Number))
			if first == nil {
				first = hop
			}
		}
	}
	switch {
	case len(numbers) == 1:
		return "hop " + numbers[0], first
	case len(numbers) > mostNamed:
		return table.Count(len(numbers), "hop"), first
	default:
		return "hops " + list(numbers), first
	}
}
