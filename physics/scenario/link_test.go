package scenario_test

import (
	"slices"
	"strings"
	"testing"
)

func TestLaterScenariosTakeTheFirstsKeysThenTheirOwnThenTheirGames(t *testing.T) {
	for address, alone := range map[string][]string{
		"fps=60&b.pattern=s&c.fps=250&d.game=hl": {"fps=60", "fps=60&pattern=s", "fps=250", "fps=60&game=hl"},
		"maxspeed=250&b.game=hl":                 {"", "game=hl&maxspeed=250"},
		"b.game=cs&game=hl&friction=2":           {"game=hl&friction=2", "friction=2"},
		"hops=2&b.hops=6&c.hops=2":               {"hops=2", "", "hops=2"},
		"d.fog=2":                                {"", "fog=2"},
	} {
		link := parse(t, address)
		checkRoundTrip(t, link)
		got := link.Scenarios()
		if len(got) != len(alone) {
			t.Fatalf("%s has %d scenarios", address, len(got))
		}
		for i, want := range alone {
			if got[i] != first(t, want) {
				t.Errorf("%s: scenario %d is %+v, want %s", address, i, got[i], want)
			}
		}
	}
}

func TestSetReachesScenariosThatHaveNotSaidOtherwise(t *testing.T) {
	for _, c := range []struct{ from, sets, want string }{
		{"b.pattern=s&c.fps=250", "fps=60", "fps=60&b.pattern=s&c.fps=250"},
		{"b.fps=250", "b.hops=2", "b.fps=250&b.hops=2"},
		{"b.fps=250", "fps=250 fps=60", "fps=60&b.fps=250"}, // passing B's value does not capture it
		{"b.fps=250", "b.fps=100 fps=60", "fps=60&b.fps=60"},
		{"b.fog=2", "game=hl", "game=hl&b.fog=2"},
		{"maxspeed=221", "maxspeed=250 game=hl", "game=hl"},
		{"", "b.pattern=S", "b.pattern=s"},
		{"theme=dark&panel=sweep", "theme= fps=99,5", "fps=99.5&panel=sweep"},
	} {
		link := parse(t, c.from)
		for _, set := range strings.Fields(c.sets) {
			key, value, _ := strings.Cut(set, "=")
			changed, notice := link.Set(key, value)
			link = changed
			if notice != nil {
				t.Error(notice)
			}
		}
		if want := parse(t, c.want); link.String() != want.String() {
			t.Errorf("%s with %s is %s, want %s", c.from, c.sets, link, want)
		}
	}
}

func TestSetExplainsABadValue(t *testing.T) {
	link, notice := parse(t, "fps=60").Set("fps", "fast")
	if notice == nil || notice.Used != "60" || link.String() != "v=1&fps=60" {
		t.Errorf("got %s, %v", link, notice)
	}
}

func TestALinkWritesOnlyWhatDiffers(t *testing.T) {
	for address, want := range map[string]string{
		"fps=100.00&rise=-0&theme=auto&pattern=n": "v=1",
		"maxspeed=320&game=hl&hops=02":            "v=1&hops=2&game=hl",
		"fps=60&b.fps=60&b.fog=2":                 "v=1&fps=60&b.fog=2",
		"c.fog=2&edit=c":                          "v=1&b.fog=2&edit=b",
	} {
		if got := parse(t, address).String(); got != want {
			t.Errorf("%s gives %s, want %s", address, got, want)
		}
	}
}

func TestSwappingScenariosKeepsEachAndTheOptions(t *testing.T) {
	link := parse(t, "pattern=s&maxspeed=221&b.game=hl&c.pattern=n&theme=dark")
	want := link.Scenarios()
	slices.Reverse(want)
	swapped := parse(t, link.WithScenarios(want...).String())
	if !slices.Equal(swapped.Scenarios(), want) || swapped.Option("theme") != "dark" {
		t.Errorf("got %s", swapped)
	}
}
