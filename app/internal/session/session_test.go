package session

import (
	"errors"
	"strings"
	"testing"

	"fuser2/physics/scenario"
)

func TestEditsReachTheLink(t *testing.T) {
	standup := func(step *scenario.Move) { step.Technique = scenario.Standup }
	for name, c := range map[string]struct {
		from, want string
		edit       func(*Session)
	}{
		"a key of the first":          {"b.pattern=s", "fps=250&b.pattern=s", func(s *Session) { s.Set("fps", "250") }},
		"a key of the edited one":     {"b.pattern=s&edit=b", "b.fps=250&b.pattern=s&edit=b", func(s *Session) { s.Set("fps", "250") }},
		"adding copies the edited":    {"b.fps=250&edit=b", "b.fps=250&c.fps=250&edit=c", (*Session).Add},
		"there is no fifth":           {"b.fog=2&c.fog=3&d.fog=4", "b.fog=2&c.fog=3&d.fog=4", (*Session).Add},
		"removing the first":          {"fps=250&b.pattern=s", "fps=250&pattern=s", (*Session).Remove},
		"the only one stays":          {"fps=250", "fps=250", (*Session).Remove},
		"the controls follow a swap":  {"fps=250&b.fps=125", "fps=125&b.fps=250&edit=b", (*Session).Swap},
		"a new axis has a new range":  {"sweep.xmin=500&sweep.ymax=9", "sweep.x=hops&sweep.ymax=9", func(s *Session) { s.Set("sweep.x", "hops") }},
		"one hop of a repeated cycle": {"hops=3", "hops=3&pattern=nns", func(s *Session) { s.ChangeHop(2, standup) }},
		"a pattern stays short":       {"hops=4&pattern=nsnn", "hops=4&pattern=ns", func(s *Session) { s.ChangeHop(3, standup) }},
	} {
		s := Open(c.from)
		if c.edit(s); s.Link().String() != "v=1&"+c.want {
			t.Errorf("%s: got %s, want %s", name, s.Link(), c.want)
		}
	}
}

func TestABadValueIsExplainedUntilTheNextEdit(t *testing.T) {
	s := Open("b.fog=2&edit=b")
	if s.Set("fps", "5000"); s.Problem == nil || s.Problem.Key != "fps" || s.Edited().FPS != 1000 {
		t.Fatalf("the problem is %v at %v fps", s.Problem, s.Edited().FPS)
	}
	if s.Set("fps", "125"); s.Problem != nil {
		t.Error(s.Problem)
	}
}

func TestAScenariosOwnKeysLeaveOutItsGamesDefaults(t *testing.T) {
	if own := Open("fps=250&b.game=hl&b.fog=2&edit=b").OwnKeys(); len(own) != 2 || own[0].Key != "fog" || own[1].Key != "game" {
		t.Errorf("got %v", own)
	}
}

func TestOnlyAChangedScenarioIsANewRevision(t *testing.T) {
	s := Open("hops=2")
	first := s.Revision
	if s.Set("panel", "budget"); s.Revision != first {
		t.Error("an option made a new revision")
	}
	if s.Set("hops", "3"); s.Revision == first || len(s.Results()[0].Hops) != 3 {
		t.Error("the results did not follow")
	}
}

func TestARefusedRunKeepsItsSettingsAndCanBeMended(t *testing.T) {
	s := Open("hops=100&interval=3000&b.fps=1000")
	if err := s.Refusal(); !errors.Is(err, scenario.ErrTooLong) || !strings.Contains(err.Error(), "scenario B") || s.Results() != nil {
		t.Fatalf("the refusal is %v", err)
	}
	if s.Set("hops", "2"); s.Refusal() != nil || s.Results()[1].Scenario.FPS != 1000 {
		t.Errorf("after mending: %v", s.Refusal())
	}
}

func TestTheWindowStaysWithinTheRun(t *testing.T) {
	s := Open("hops=1&tail=330") // 1,000 ms
	for _, step := range []struct {
		act      func()
		from, to float64
	}{
		{func() { s.ZoomTo(600, 200) }, 200, 600},
		{func() { s.Pan(5) }, 600, 1000},
		{func() { s.Point(100) }, 0, 400},
		{func() { s.ZoomBy(0.5) }, 50, 250},
		{func() { s.ZoomBy(0.001) }, 95, 115},
		{func() { s.ZoomTo(900, 1000); s.Set("tail", "0") }, 570, 670},
		{func() { s.ZoomBy(100) }, 0, 670},
	} {
		step.act()
		if from, to, _ := s.Window(); from != step.from || to != step.to {
			t.Fatalf("the window is %v to %v, want %v to %v", from, to, step.from, step.to)
		}
	}
}

func TestTheCursorStepsThroughUnevenFramesAndStopsAtTheEnds(t *testing.T) {
	s := Open("hops=1&fps=144")
	result := s.EditedResult()
	s.StepFrames(-5)
	for i := range len(result.Frames) + 2 {
		if got := s.FrameIndex(result); got != min(i, len(result.Frames)-1) {
			t.Fatalf("after %d steps the cursor is in frame %d", i, got)
		}
		s.StepFrames(1)
	}
}
