package story

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

// anyLink compares up to three scenarios, each a few keys from the one before.
func anyLink(random *rand.Rand) scenario.Link {
	edits := strings.Fields(`fps=60 fps=144 fps=250 interval=600 interval=900 duck=100 duck=340 duck=620 duck=700 duck=2000
		hops=1 hops=2 hops=3
		pattern=s pattern=s pattern=d pattern=t pattern=tn pattern=s2n1 pattern=n3t pattern=ds fog=2 fog=9 release=500 release=670
		rise=43.5 rise=40 rise=-400 tail=300 speed=0 speed=299 speed=600 stamina=900 air=best air=cap sync=0 sync=50 ground=none ground=best
		game=hl engine=old maxspeed=150 cap=0 penalty=0 restorerate=100 unduck=1 jumpheight=2 friction=0 maxvelocity=500 gravity=300
		air=human air=human ease=1 sync=0 course=g150l64g120l200 runup=200 drop=30 pattern=sc500 pattern=wn headroom=20`)
	var l scenario.Link
	for slot := range 1 + random.IntN(3) {
		for range 1 + random.IntN(6>>slot) {
			name, value, _ := strings.Cut(edits[random.IntN(len(edits))], "=")
			l, _ = l.Set(link.NameIn(slot, name), value)
		}
	}
	l, _ = l.Set("edit", strings.ToLower(run.Letter(random.IntN(2)*random.IntN(l.Count()))))
	l, _ = l.Mend()
	return l
}

// valuesWithin returns values that a claim covers: any one, one near the start, and the end; or else the first choices.
func valuesWithin(idle Idle, key *link.Key, random *rand.Rand) (values []string) {
	for try, share := range []float64{random.Float64(), math.Pow(random.Float64(), 3), 1} {
		value := link.FormatNumber(key.Nearest(idle.From + (idle.To-idle.From)*share))
		if key.Choices != nil {
			value = key.Choices[try%len(key.Choices)].Value
		}
		if !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	return values
}

func sameStates(a, b []run.Frame) bool {
	return slices.EqualFunc(a, b, func(a, b run.Frame) bool { return a.State == b.State })
}

func TestWhateverIsSaidToHaveNoEffectHasNone(t *testing.T) {
	random, claimed := rand.New(rand.NewPCG(4, 2)), map[string]int{}
	var frames []run.Frame // reused, since growing it anew takes longer than a run
	for range 400 {
		l := anyLink(random)
		studies := studiesOf(t, l)
		for _, key := range link.Params() {
			idle := IdleKey(l, studies, key.Name)
			if idle.Text == "" {
				continue
			}
			claimed[key.Name]++
			for _, value := range valuesWithin(idle, &key, random) {
				changed, _ := l.Set(link.NameIn(l.Edited(), key.Name), value)
				changed, _ = changed.Mend()
				for i, s := range changed.Scenarios() {
					if s == studies[i].Scenario {
						continue
					}
					after, err := s.RunInto(frames)
					if err != nil {
						t.Fatal(err)
					}
					frames = after.Frames
					if !sameStates(studies[i].Frames, frames) {
						t.Fatalf("in %s, %s=%s changes run %d, but its control says: %s", l, key.Name, value, i, idle.Text)
					}
				}
			}
		}
	}
	for _, r := range reasons {
		for _, name := range r.keys {
			if claimed[name] == 0 {
				t.Errorf("nothing was ever claimed of %s", name)
			}
		}
	}
}

func TestIdleKeysSayWhy(t *testing.T) {
	for _, c := range []struct{ link, key, want string }{
		{"", "duck", "no hop ducks in the air"},
		{"", "interval", "up to 570 ms"},
		{FirstScreen().Link, "interval", "up to 570 ms"}, // B's hops are the shorter
		{"pattern=t", "interval", "up to 210 ms"},
		{"interval=900", "interval", ""},
		{"pattern=s&duck=900", "duck", "from 670 ms on"},
		{"", "maxspeed", ""},
		{"", "friction", "no frame is spent on the ground"},
		{"game=hl", "stamina", "Half-Life has no stamina"},
		{"", "maxvelocity", "nothing moves that fast"},
		{"rise=-1000", "maxvelocity", ""},
		{"pattern=s", "duck", ""},
		{"game=hl&b.game=cs&b.penalty=0", "stamina", "No effect in these scenarios."},
		{"interval=570", "interval", "up to 570 ms"},
		{"pattern=s&duck=670", "duck", "from 670 ms on"},
		{"b.pattern=s", "duck", ""}, // B follows A's duck
		{"b.pattern=s&b.duck=100", "duck", "no hop ducks"},
	} {
		why := IdleKey(parse(t, c.link), play(t, c.link), c.key).Text
		if !strings.Contains(why, c.want) || c.want == "" && why != "" {
			t.Errorf("in %q, %s says %q, want %q", c.link, c.key, why, c.want)
		}
	}
}

func TestEachReasonHasItsOwnSentence(t *testing.T) {
	for address, want := range map[string]string{
		"autohop?":                      "these hops press jump again each time",
		"rise?course=g150l64":           "the course decides",
		"pit?":                          "there is no course",
		"turn?":                         "air strafing is not Human",
		"sync?air=human":                "air strafing is Human",
		"ease?air=human&cap=0":          "the speed cap is off",
		"fog?hops=1":                    "only one hop is made",
		"fog?pattern=n2":                "the pattern sets these frames",
		"duck?pattern=sc300":            "the pattern times each duck",
		"release?":                      "no hop is a standup",
		"unduck?":                       "there is no double duck",
		"stamina?penalty=0":             "stamina is off",
		"accelerate?fog=2&ground=none":  "no keys are held on the ground",
		"stopspeed?fog=2&friction=0":    "there is no friction",
		"sync?":                         "air strafing is off",
		"airaccelerate?air=best&sync=0": "no frame strafes",
		"cap?":                          "no jump is over the limit",
		"engine?":                       "frames are whole milliseconds at this fps",
	} {
		key, keys, _ := strings.Cut(address, "?")
		reads(t, IdleKey(parse(t, keys), play(t, keys), key).Text, "No effect: "+want+".")
	}
}
