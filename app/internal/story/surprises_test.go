package story

import (
	"strings"
	"testing"

	"fuser2/physics"
	"fuser2/physics/run"
)

func TestSurprisesAreToldWhenTheyHappen(t *testing.T) {
	for address, want := range map[string][]string{
		"hops=2&speed=310":                        {"cap cropped hop 1.", "310.00 u/s. That is over the limit of 300"},
		"hops=9&air=best":                         {"cap cropped 8 hops."},
		"hops=3&pattern=s&duck=620":               {"too late in hops 2 and 3", "pressed at 620"},
		"pattern=s&release=500":                   {"released too early", "at 671 ms or later"},
		"pattern=s&release=670":                   {"middle of a frame"},
		"rise=43.5&pattern=s&duck=340":            {"made a double duck"},
		"rise=50":                                 {"Hop 1 was 4.98 units too low for the rise of 50"},
		"rise=80&drop=30":                         {"Hop 1 was 4.98 units too low for the rise of 50"},
		"rise=-30&headroom=1":                     {"back on the ground within its first frame"},
		"hops=2&speed=299.99":                     {"299.99 u/s. With half a frame of gravity added, that is over"},
		"hops=1&rise=-700":                        {"Hop 1 kills the player"},
		"hops=1&rise=-300":                        {"costs 49 health"},
		"pattern=tn&unduck=1":                     {"blocks double ducks"},
		"hops=1&gravity=50&pattern=s&release=500": {"A release of 0 (on landing) works."},
		"fps=144&engine=old":                      {"slow motion at 144 fps", "each frame to 6 ms", "86.4%"},
		"speed=310&b.fog=2&c.cap=0":               {"A and B: The speed cap"},
	} {
		notices := strings.Join(Surprises(play(t, address)), "\n")
		says(t, notices, want...)
		wellFormed(t, notices)
	}
}

func TestAnOrdinaryRunHasNoSurprises(t *testing.T) {
	for _, address := range []string{
		FirstScreen().Link, "pattern=s&release=671", "engine=old", "engine=old&fps=142.857", "speed=310&cap=0", "pattern=tn",
	} {
		if notices := Surprises(play(t, address)); notices != nil {
			t.Errorf("%s: %v", address, notices)
		}
	}
}

func TestASurpriseGivesTheFiguresOfItsFirstHop(t *testing.T) {
	plain := run.Hop{AirFrames: 50}
	eventful := run.Hop{
		Cropped: true, Prestrafe: 320, Budget: physics.Budget{Cap: -80},
		DuckTooLate: true, AirFrames: 57, AirMs: 570, FallSpeed: 700, FallDamage: 60,
	}
	readsLines(t, Surprises(withHops(t, "pattern=nsc620", plain, eventful, run.Hop{AirFrames: 50, Cropped: true, FallDamage: 40})),
		"The speed cap cropped hops 2 and 3. Hop 2 started at 320.00 u/s. That is over the limit of 300, so it lost 80.00 u/s.",
		"The duck came too late in hop 2. Hop 2 landed standing after 570 ms, but duck is pressed at 620 ms.",
		"The landing hurts in hops 2 and 3. Hop 2 comes down at 700 u/s, which costs 60 health of 100. "+
			"Hop 3 kills the player. The run then continues as if there were no fall damage.")
}

func TestAPlayerWhoStaysOnTheGroundIsToldWhy(t *testing.T) {
	readsLines(t, Surprises(withHops(t, "", run.Hop{Technique: "t"}, run.Hop{Technique: "w"})),
		"There is no room for a double duck, so the player stayed on the ground in hop 1.",
		"There is no edge to walk off in hop 2. That needs a drop, a negative rise or a course.")
	readsLines(t, Surprises(withHops(t, "course=g150l64", run.Hop{Technique: "w"}, run.Hop{Technique: "t", Miss: run.RanOff})),
		"In hop 1 the player walked on without leaving the ground.",
		"Hop 2 runs off the starting block before its double duck can lift the player, so the run ends there.")
}

func TestFiveHopsAreNamedAndSixAreCounted(t *testing.T) {
	reads(t, surprise{numbers: []int{1, 2, 3, 4, 5}}.hops(), "hops 1, 2, 3, 4 and 5")
	reads(t, surprise{numbers: []int{1, 2, 3, 4, 5, 9}}.hops(), "6 hops")
}

func TestAJumpbugIsNamedWhetherItIsMadeMissedOrUntried(t *testing.T) {
	for address, want := range map[string]string{
		"hops=2&pattern=s0n&drop=202": "makes a jumpbug in hop 2", "hops=2&pattern=s0n&drop=205": "jumpbug after hop 1 is missed",
		"hops=1&pattern=s0&drop=202": "No jumpbug is tried", "hops=2&pattern=s0t&drop=202": "No jumpbug is tried",
	} {
		says(t, strings.Join(Surprises(play(t, address)), " "), want)
	}
}
