package solve

import (
	"testing"

	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

func TestTheReadersOwnPatternWinsOnlyByMoreHopsOrAScoreThatShows(t *testing.T) {
	study := func(speed float64, hops ...scenario.Hop) scenario.Study {
		return scenario.Study{Run: run.Run{Hops: hops, Summary: run.Summary{AverageSpeed: speed}}}
	}
	first, second, short := scenario.Hop{Number: 1}, scenario.Hop{Number: 2}, scenario.Hop{Number: 2, FellShort: true}
	for name, c := range map[string]struct {
		own, found scenario.Study
		want       bool
	}{
		"faster":             {study(250.01, first, second), study(250, first, second), true},
		"the same, as shown": {study(250.004, first, second), study(250, first, second), false},
		"faster, but short":  {study(300, first, short), study(250, first, second), false},
		"slower, but whole":  {study(200, first, second), study(250, first, short), true},
	} {
		o := Outcome{Own: &c.own, Found: [3]scenario.Study{c.found}}
		if o.OwnIsBetter() != c.want {
			t.Errorf("%s: want %v", name, c.want)
		}
	}
}
