package story

import (
	"slices"
	"strings"
	"testing"

	"fuser2/physics/scenario"
)

// nudged moves a key a little: to its next choice, or up by a thousandth of its range or a step.
func nudged(s scenario.Scenario, p scenario.Param) scenario.Scenario {
	if p.Numeric() {
		p.SetNumber(&s, p.Nearest(p.Number(&s)+max((p.Max-p.Min)/1000, p.Step)))
	} else {
		p.SetNumber(&s, float64((int(p.Number(&s))+1)%len(p.Choices)))
	}
	return s
}

func TestAKeyCalledIdleChangesNoFrame(t *testing.T) {
	links := []string{
		"", "hops=1", "pattern=s", "pattern=s&duck=2000", "pattern=d&fog=3", "pattern=s2n1", "game=hl", "penalty=0&fog=2", "interval=900",
		"air=best", "air=best&sync=0", "air=cap", "ground=none&tail=500", "friction=0&fog=2", "pattern=tn", "fps=144", "rise=-1000&maxvelocity=500",
		"speed=600&maxvelocity=500", "speed=480&air=best&cap=0&maxvelocity=500",
	}
	for _, preset := range Presets {
		links = append(links, preset.Link)
	}
	for _, link := range links {
		before := run(t, link)[:1]
		for key, why := range IdleKeys(before, 0) {
			param, _ := scenario.LookupParam(key)
			s := nudged(before[0].Scenario, param)
			after, err := s.Run()
			if err != nil {
				t.Fatal(err)
			}
			if !slices.EqualFunc(before[0].Frames, after.Frames, func(a, b scenario.Frame) bool { return a.State == b.State }) {
				t.Errorf("in %q, %s=%s changes the run, but its control says: %s", link, key, param.Text(&s), why)
			}
		}
	}
}

func TestIdleKeysSayWhy(t *testing.T) {
	for _, c := range []struct{ link, key, want string }{
		{"", "duck", "choose Standup"},
		{"", "interval", "up to 570 ms"},
		{"", "friction", "no frame is spent on the ground"},
		{"game=hl", "stamina", "Half-Life has no stamina"},
		{"", "maxvelocity", "nothing moves this fast"},
		{"rise=-1000&maxvelocity=500", "maxvelocity", ""},
		{"pattern=s", "duck", ""},
		{"b.pattern=s", "duck", ""}, // B follows A's duck
		{"b.pattern=s&b.duck=100", "duck", "choose Standup"},
	} {
		why := IdleKeys(run(t, c.link), 0)[c.key]
		if !strings.Contains(why, c.want) || c.want == "" && why != "" {
			t.Errorf("in %q, %s says %q, want %q", c.link, c.key, why, c.want)
		}
	}
}
