package session

import (
	"slices"
	"testing"
)

func TestATryStandsInForItsScenarioUntilAScenarioChanges(t *testing.T) {
	s := Open("hops=2&b.fog=2&edit=b")
	s.ShowTry(Open("hops=5").State().Runs[0])
	s.Set("panel", "budget")
	s.Set("name", "Mine")
	now := s.State()
	if !slices.Equal(now.Names(), []string{"A: Mine", "B: your try"}) || len(now.Studies[1].Hops) != 5 ||
		len(now.Planned.Runs[1].Hops) != 2 {
		t.Errorf("the runs are %q, with %d hops in B", now.Names(), len(now.Studies[1].Hops))
	}
	s.Set("fps", "125")
	s.Set("fps", "100")
	if s.State().IsTried() {
		t.Error("the try outlasts an edit")
	}
}

func TestTheIntervalsSliderPassesOverWhatDelaysNoHop(t *testing.T) {
	s := Open("hops=4&pattern=s&b.pattern=n")
	for _, step := range [][2]string{{"10", "580"}, {"590", "590"}, {"570", "570"}, {"560", "0"}} {
		s.Set("interval", s.Snap("interval", step[0]))
		if values := s.Link().Values(0); values.Of("interval") != step[1] {
			t.Errorf("%s became %s, want %s", step[0], values.Of("interval"), step[1])
		}
	}
}

func TestTheStageShowsTheLastHopUntilItIsMoved(t *testing.T) {
	s := Open("hops=3")
	hop := s.State().Runs[0].LastHop()
	if now := int(s.Time.Now()); now <= hop.TakeoffMs || now >= hop.TakeoffMs+hop.AirMs {
		t.Errorf("it starts at %d ms", now)
	}
	s.Time.Seek(1e6)
	if s.Time.Now() != s.Time.DurationMs() || s.Time.Cursor().Shown {
		t.Errorf("played to its end it is at %v ms, and the cursor is %+v", s.Time.Now(), s.Time.Cursor())
	}
	s.Time.Hover = Moment{Ms: 30, Shown: true}
	if s.Time.Now() != 30 {
		t.Errorf("under the pointer it is at %v ms", s.Time.Now())
	}
}
