package session

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fuser2/app/internal/job"
	"fuser2/app/internal/story"
	"fuser2/physics/link"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

func set(name, text string) func(*Session) { return func(s *Session) { s.Set(name, text) } }

// typed enters each text in turn, as the keys arrive, and leaves the box.
func typed(name string, texts ...string) func(*Session) {
	return func(s *Session) {
		for _, text := range texts {
			s.Try(name, text)
		}
		s.Set(name, texts[len(texts)-1])
	}
}

func clicked(times, hop int, click func(*Session, int)) func(*Session) {
	return func(s *Session) {
		for range times {
			click(s, hop)
		}
	}
}

func TestEditsReachTheLink(t *testing.T) {
	technique, fog := (*Session).NextTechnique, (*Session).NextFog
	heatMapClick := func(s *Session) { s.SetTogether(map[string]string{"release": "200", "duck": "100"}) }
	for name, c := range map[string]struct {
		from, want string
		edit       func(*Session)
	}{
		"a key of the first":         {"b.pattern=s", "fps=250&b.pattern=s", set("fps", "250")},
		"a key of the edited one":    {"b.pattern=s&edit=b", "b.fps=250&b.pattern=s&edit=b", set("fps", "250")},
		"B keeps its own, if equal":  {"pattern=s&b.pattern=n", "b.pattern=n", set("pattern", "n")},
		"B follows again":            {"b.fog=1&b.fps=60&edit=b", "b.fps=60&edit=b", func(s *Session) { s.Follow("fog") }},
		"a copy follows in all":      {"fps=250", "fps=250&b=a&edit=b", (*Session).Add},
		"adding copies the edited":   {"b.fps=250&edit=b", "b.fps=250&c.fps=250&edit=c", (*Session).Add},
		"there is no fifth":          {"b.fog=2&c.fog=3&d.fog=4", "b.fog=2&c.fog=3&d.fog=4", (*Session).Add},
		"removing the first":         {"fps=250&b.pattern=s", "fps=250&pattern=s", (*Session).Remove},
		"the only one stays":         {"fps=250", "fps=250", (*Session).Remove},
		"the controls follow a swap": {"fps=250&b.fps=125", "fps=125&b.fps=250&edit=b", (*Session).Swap},
		"a new axis has a new range": {"sweep.xmin=500&sweep.ymax=9", "sweep.x=hops&sweep.ymax=9", set("sweep.x", "hops")},
		"an end can be left open":    {"fps=60&sweep.xmin=500", "fps=60", typed("sweep.xmin", "50", "5", "")},

		"thousands as printed":      {"", "interval=1320", typed("interval", "1", "1,", "1,3", "1,32", "1,320")},
		"two numbers":               {"hops=2", "hops=2", typed("hops", "3", "3 ", "3 4")},
		"a sum":                     {"hops=2", "hops=2", typed("rise", "1", "1+", "1+8")},
		"a space for thousands":     {"", "interval=1320", typed("interval", "1 320 ms")},
		"a cleared box":             {"duck=350", "duck=350", typed("duck", "35", "3", "")},
		"a cleared option":          {"reach.gap=255", "reach.gap=255", typed("reach.gap", "25", "2", "")},
		"a pattern gone wrong":      {"pattern=sd", "pattern=sd", typed("pattern", "n", "n2", "n2x", "n2x3s")},
		"a number out of range":     {"fps=60", "fps=60", typed("fps", "5", "50", "500", "5000")},
		"a release before the duck": {"release=500", "release=500", typed("release", "3", "30", "300")},
		"a duck past the release":   {"release=500", "duck=550", typed("duck", "550")},
		"a duck past it and back":   {"release=500", "duck=450&release=500", typed("duck", "550", "450")},
		"a release before B's duck": {"b.duck=600", "release=500&b.duck=600&b.release=0", set("release", "500")},
		"a point of a heat map":     {"release=500", "duck=100&release=200", heatMapClick},
		"sliding a release up":      {"", "release=401", func(s *Session) { s.Set("release", s.Snap("release", "10")) }},
		"sliding a release down":    {"fps=60&release=410", "fps=60", func(s *Session) { s.Set("release", s.Snap("release", "400")) }},

		"one hop of a repeated cycle": {"hops=3", "hops=3&pattern=nns", clicked(1, 2, technique)},
		"a pattern stays short":       {"hops=4&pattern=nsnn", "hops=4&pattern=ns", clicked(1, 3, technique)},
		"but only by whole repeats":   {"hops=4&pattern=s", "hops=4&pattern=sdss", clicked(1, 1, technique)},
		"moves past the last hop":     {"hops=2&pattern=nsdt", "hops=2&pattern=ssdt", clicked(1, 0, technique)},
		"one frame, spelled out":      {"hops=2&fog=5", "hops=2&pattern=n1n&fog=5", clicked(1, 0, fog)},
		"back to the scenario's five": {"hops=2&fog=5", "hops=2&fog=5", clicked(6, 0, fog)},
		"back to the pattern's nine":  {"hops=2&pattern=n9", "hops=2&pattern=n9", clicked(7, 0, fog)},
	} {
		s := Open(c.from)
		c.edit(s)
		if s.Link().Fragment() != "v=1&"+c.want {
			t.Errorf("%s: got %s, want %s", name, s.Link(), c.want)
		}
	}
}

func TestARemarkUsesTheControlsLabelUntilTheNextEdit(t *testing.T) {
	s := Open("release=500&b.fog=2&edit=b")
	for _, c := range []struct {
		name, text string
		refused    bool
		want       string
	}{
		{"fps", "5000", true, `Frame rate must be a number from 20 to 1000, not "5000". It is unchanged.`},
		{"fps", " ", true, "Frame rate must be a number from 20 to 1000, not empty. It is unchanged."},
		{"release", "9", true, `Duck release must be 0, or later than duck (400) and at most 3000, not "9". It is unchanged.`},
		{"duck", "550", false, "Duck release of B is now 0, because it must come after the duck."},
		{"duck", "499", false, "Duck release of B is now 0, because it must come after the duck."},
	} {
		s.Set(c.name, c.text)
		if want := (Remark{Key: c.name, Text: c.want, Refused: c.refused}); s.State().Remark != want {
			t.Errorf("got %+v, want %+v", s.State().Remark, want)
		}
	}
	s.Set("fps", "125")
	if remark := s.State().Remark; remark != (Remark{}) {
		t.Errorf("%+v outlives an edit of another key", remark)
	}
}

func TestALostReleaseNamesItsScenariosIfThereAreSeveral(t *testing.T) {
	for address, want := range map[string]string{
		"release=500": "Duck release is now 0, because it must come after the duck.",
		"release=500&b.release=700&c.release=520": "Duck release of A and C is now 0, because it must come after the duck.",
	} {
		s := Open(address)
		s.Set("duck", "550")
		if got := s.State().Remark.Text; got != want {
			t.Errorf("%s: got %q, want %q", address, got, want)
		}
	}
}

func TestRunsAreNamedByLetterAndDifference(t *testing.T) {
	if got := Open("b.pattern=s").State().Names(); !slices.Equal(got, []string{"A: normal", "B: standup"}) {
		t.Errorf("got %q", got)
	}
}

func TestWhatComesNextFollowsFromTheAddressAlone(t *testing.T) {
	edits := []func(*Session){
		(*Session).Add, (*Session).Remove, (*Session).Swap,
		func(s *Session) { s.Edit(0) }, func(s *Session) { s.Edit(s.link.Count() - 1) },
		func(s *Session) { s.Follow("release") }, func(s *Session) { s.Follow("duck") }, clicked(1, 1, (*Session).NextFog),
	}
	const pairs = "pattern=n pattern=s pattern=d duck=400 duck=550 release=0 release=500 game=hl game=cs maxspeed=250 maxspeed=320"
	for _, pair := range strings.Fields(pairs) {
		name, text, _ := strings.Cut(pair, "=")
		edits = append(edits, set(name, text))
	}
	random, s := rand.New(rand.NewPCG(7, 7)), Open("")
	for range 3000 {
		address, edit := s.Link().Fragment(), edits[random.IntN(len(edits))]
		reloaded := Open(address)
		if reloaded.notices != nil {
			t.Fatalf("%s reopens with %v", address, reloaded.notices)
		}
		edit(s)
		edit(reloaded)
		if s.Link() != reloaded.Link() {
			t.Fatalf("from %s the same edit gives %s, and after a reload %s", address, s.Link(), reloaded.Link())
		}
	}
}

func TestOnlyAChangedScenarioHasNewResults(t *testing.T) {
	s := Open("hops=2")
	first := s.State().Results
	s.Set("panel", "budget")
	if s.State().Results != first {
		t.Error("an option made new results")
	}
	s.Set("hops", "3")
	if s.State().Results == first || len(s.State().Runs[0].Hops) != 3 {
		t.Error("the results did not follow")
	}
}

func TestARefusedRunKeepsItsSettingsAndCanBeMended(t *testing.T) {
	s := Open("hops=100&interval=3000&b.fps=1000")
	work(s)
	want := "In scenario B, " + scenario.ErrTooLong.Error() + "."
	if err := s.State().Refusal; err == nil || words.Sentence(err) != want || s.State().Runs != nil {
		t.Fatalf("the refusal is %v", err)
	}
	s.Set("hops", "2")
	if s.State().Refusal != nil || s.State().Runs[1].Frames[0].Command.Msec != 1 {
		t.Errorf("after mending: %v", s.State().Refusal)
	}
	s.Visit(scenario.Link{}, strings.Repeat("x", 9000))
	if !errors.Is(s.State().Refusal, link.ErrTooLong) {
		t.Errorf("a long link gives %v", s.State().Refusal)
	}
}

// work does what the page has its worker do.
func work(s *Session) {
	state := s.State()
	arrivals := make([]job.Arrival, len(state.Scenarios))
	(&job.Request{Kind: job.Runs, Link: state.Link.Fragment(), Slots: state.Wanted}).Do(func(news job.News) bool {
		arrivals[news.Piece.Slot].Scenario = state.Scenarios[news.Piece.Slot]
		arrivals[news.Piece.Slot].Add(&news.Piece)
		return true
	})
	Receive(s, arrivals)
}

func TestALongRunIsLeftToTheWorkerAndTheLastResultsStay(t *testing.T) {
	s := Open("fps=1000&interval=1500&b.hops=2")
	short := s.State().Results
	s.Set("hops", "100")
	if state := s.State(); !slices.Equal(state.Wanted, []int{0}) || state.Results != short || len(short.Runs[0].Hops) != 6 {
		t.Fatalf("it wants %v", state.Wanted)
	}
	work(s)
	state := s.State()
	if state.Wanted != nil || len(state.Runs[0].Hops) != 100 || state.Runs[0].Outline == nil || len(state.Runs[1].Hops) != 2 {
		t.Fatalf("it still wants %v", state.Wanted)
	}
	s.Add()
	s.Swap()
	if s.State().Wanted != nil || len(s.State().Runs) != 3 {
		t.Errorf("runs that are known are wanted again: %v", s.State().Wanted)
	}
}

func TestRunsOfAnEarlierLinkAreNotShownForALaterOne(t *testing.T) {
	s := Open("fps=1000&interval=1500&hops=100")
	earlier := []job.Arrival{{Scenario: s.State().Scenarios[0]}}
	s.Set("hops", "99")
	Receive(s, earlier)
	if !errors.Is(s.State().Refusal, ErrWaiting) {
		t.Errorf("%+v", s.State().Results)
	}
	s.RunHere()
	if len(s.State().Runs[0].Hops) != 99 {
		t.Errorf("%+v", s.State().Results)
	}
}

func TestEveryPresetIsShortEnoughToBeBuiltIntoItsPage(t *testing.T) {
	for _, preset := range story.Presets {
		if state := Open(preset.Link).State(); state.Wanted != nil || state.Refusal != nil {
			t.Errorf("%s would be left to the worker", preset.Slug)
		}
	}
}

func TestASwapLeavesAScenarioItsOwnKeys(t *testing.T) {
	s := Open("fps=250&hops=1&b.fps=100&c.fps=125")
	s.Set("fps", "125")
	s.Swap()
	s.Swap()
	s.Set("fps", "250")
	if got := s.Link().Fragment(); got != "v=1&fps=250&hops=1&b.fps=100&c.fps=125" {
		t.Error(got)
	}
}
