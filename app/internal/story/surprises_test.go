package story

import (
	"strings"
	"testing"
)

func TestSurprisesAreToldWhenTheyHappen(t *testing.T) {
	for link, want := range map[string][]string{
		"hops=2&speed=310":                        {"cap cropped hop 1.", "310.00 u/s, over the limit of 300"},
		"hops=9&air=best":                         {"cap cropped 8 hops."},
		"hops=3&pattern=s&duck=620":               {"too late in hops 2 and 3", "pressed at 620"},
		"pattern=s&release=500":                   {"released too early", "from 671 ms on"},
		"pattern=s&release=670":                   {"middle of a frame"},
		"rise=43.5&pattern=s&duck=340":            {"made a double duck"},
		"rise=50":                                 {"Hop 1 fell short of the rise of 50 by 4.9"},
		"rise=80&drop=30":                         {"Hop 1 fell short of the rise of 50 by 4.9"},
		"rise=-30&headroom=1":                     {"back on the ground within its first frame"},
		"hops=2&speed=299.99":                     {"299.99 u/s, which half a frame of gravity takes over"},
		"hops=1&rise=-700":                        {"Hop 1 kills the player"},
		"hops=1&rise=-300":                        {"costs 49.9 health"},
		"pattern=tn&unduck=1":                     {"blocks double ducks"},
		"hops=1&gravity=50&pattern=s&release=500": {"A release of 0 (on landing) works."},
		"fps=144&engine=old":                      {"slow motion at 144 fps", "86.4%"},
		"speed=310&b.fog=2&c.cap=0":               {"A and B: The speed cap"},
	} {
		notices := strings.Join(Surprises(play(t, link)), "\n")
		says(t, notices, want...)
		wellFormed(t, notices)
	}
}

func TestAnOrdinaryRunHasNoSurprises(t *testing.T) {
	for _, link := range []string{FirstScreen().Link, "pattern=s&release=671", "engine=old", "engine=old&fps=142.857", "speed=310&cap=0", "pattern=tn"} {
		if notices := Surprises(play(t, link)); notices != nil {
			t.Errorf("%s: %v", link, notices)
		}
	}
}
