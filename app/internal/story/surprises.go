package story

import (
	"cmp"
	"strconv"

	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Surprises lists what happened that a player would not expect. It needs no frames.
func Surprises(cases []scenario.Study) []string {
	return lettered(len(cases), func(i int) []string { return surprises(&cases[i]) })
}

// lettered says each line once, after the letters of its runs if there are several.
func lettered(count int, linesOf func(index int) []string) []string {
	return grouped(count, linesOf, func(letters []string, line string) string {
		if count == 1 {
			return line
		}
		return words.List(letters) + ": " + line
	})
}

func surprises(r *scenario.Study) (notices []string) {
	s := &r.Scenario
	tell := func(happened func(*run.Hop) bool, what func(hops string, first *run.Hop) string) {
		if hops, first := which(r, happened); first != nil {
			notices = append(notices, what(hops, first))
		}
	}
	tell(func(h *run.Hop) bool { return h.Cropped }, func(hops string, h *run.Hop) string {
		over := words.Legacy("over the limit of %.6g", s.Settings.CapLimit())
		if h.Prestrafe < s.Settings.CapLimit()+0.005 {
			over = "which half a frame of gravity takes " + over
		}
		return words.Legacy("The speed cap cropped %s. Hop %d came in at %.2f u/s, %s, and lost %.2f.", hops, h.Number, h.Prestrafe, over, -h.Budget.Cap)
	})
	tell(func(h *run.Hop) bool { return h.DuckTooLate }, func(hops string, h *run.Hop) string {
		return words.Legacy("The duck came too late in %s. Hop %d landed standing after %d ms, and duck is pressed at %g.",
			hops, h.Number, h.AirMs, duckOf(s, h))
	})
	tell(func(h *run.Hop) bool { return h.ReleasedEarly }, func(hops string, _ *run.Hop) string {
		works := "A release of 0 (on landing) works."
		if safe, found := r.SafeRelease(); found {
			works = words.Legacy("Any release from %d ms on works, and so does 0 (on landing).", safe)
		}
		return "Duck was released too early in " + hops + ": the player stood up in the air and lost the standup's extra time. " + works
	})
	tell(func(h *run.Hop) bool { return h.LandedMidFrame }, func(hops string, _ *run.Hop) string {
		return words.Legacy("In %s the player met the floor in the middle of a frame, which then counted as one on the ground.", hops)
	})
	tell(func(h *run.Hop) bool { return h.DoubleDucked }, func(hops string, _ *run.Hop) string {
		return words.Legacy("After %s an unfinished duck was released. That made a double duck, and the next jump had to wait.", hops)
	})
	tell(func(h *run.Hop) bool {
		return h.AirFrames == 0 && technique(h) == link.DoubleDuck && h.Miss != run.RanOff
	}, func(hops string, _ *run.Hop) string {
		if !s.Settings.Unduck {
			return "There is no room for a double duck, so the player stayed on the ground in " + hops + "."
		}
		return "This server blocks double ducks, so the player stayed on the ground in " + hops + "."
	})
	tell(func(h *run.Hop) bool { return h.AirFrames == 0 && technique(h) == link.WalkOff }, func(hops string, _ *run.Hop) string {
		if s.Course != "" {
			return "In " + hops + " the player walked on without leaving the ground."
		}
		return "There is no edge to walk off in " + hops + ". It takes a drop, a negative rise or a course."
	})
	tell(func(h *run.Hop) bool { return h.FellShort && h.Miss == "" && h.AirFrames > 0 }, func(_ string, h *run.Hop) string {
		rise := s.Rise
		if grounded(h) {
			return words.Legacy("Hop %d is back on the ground within its first frame, so it gets to no lower landing, and the run ends there.", h.Number)
		} else if h.Number == 1 {
			rise -= s.Drop
		}
		return words.Legacy("Hop %d fell short of the rise of %.6g by %.2f units, so the run ends there.", h.Number, rise, h.ShortBy)
	})
	tell(func(h *run.Hop) bool { return h.Miss != "" }, func(_ string, h *run.Hop) string {
		return words.Legacy("Hop %d %s, so the run ends there.", h.Number, miss(h))
	})
	tell(func(h *run.Hop) bool { return h.FallDamage > 0 }, func(hops string, h *run.Hop) string {
		text := words.Legacy("The landing hurts in %s. Hop %d comes down at %.0f u/s, which costs %.1f health of 100.", hops, h.Number, h.FallSpeed, h.FallDamage)
		if last, fatal := r.Failure(); fatal {
			text += words.Legacy(" Hop %d kills the player; anything after it is as if there were no fall damage.", last.Number)
		}
		return text
	})
	if percent := words.Fixed(100*s.GameSpeed(), 1); percent != "100.0" {
		notices = append(notices, words.Legacy("The old engine runs in slow motion at %g fps: it cuts each frame to %d ms, "+
			"so the game goes at %s%% of real time.", s.FPS, r.Summary.GameMs/r.Summary.Frames, percent))
	}
	return notices
}

func duckOf(s *scenario.Scenario, hop *run.Hop) float64 {
	pattern, _ := link.ParsePattern(s.Pattern)
	return cmp.Or(float64(pattern[(hop.Number-1)%len(pattern)].DuckMs), s.Duck)
}

// which names the hops that something happened in, and returns the first.
func which(r *scenario.Study, happened func(*run.Hop) bool) (hops string, first *run.Hop) {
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
		return words.Count(len(numbers), "hop"), first
	default:
		return "hops " + words.List(numbers), first
	}
}
