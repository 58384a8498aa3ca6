package review_test

import (
	"math"
	"strings"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/review"
)

var played = review.Of(dem.Example())

func supposing(jump int, change review.Change) *review.Clip {
	c := review.ClipOf(played, &played.Jumps[jump])
	c.Change = change
	return c
}

func TestEachChangeDoesWhatThePhysicsSays(t *testing.T) {
	const afterNormal, afterStandup = 2, 3 // jumps of the example, with FOG 2 and 3
	play := func(what review.What, to float64) review.Replay {
		return supposing(afterNormal, review.Change{What: what, To: to}).WhatIf().Replay
	}
	same, j := play(review.NoChange, 0), played.Jumps[afterNormal]
	landing := played.Run.Frames[j.Before.Last].State.Speed()
	withoutStandup := supposing(afterStandup, review.Change{What: review.ChangeHop}).WhatIf().Replay
	for claim, holds := range map[string]bool{
		"unchanged, it has the prestrafe":  math.Abs(same.Prestrafe-j.Prestrafe) < 0.2,
		"unchanged, it has the stamina":    math.Abs(float64(same.Jump.Stamina)-j.Stamina) < 0.01,
		"its own FOG changes nothing":      play(review.ChangeFog, 2).Distance == same.Distance,
		"FOG 1 keeps the landing speed":    math.Abs(play(review.ChangeFog, 1).Prestrafe-landing) < 0.2,
		"each frame takes 10 ms of timer":  play(review.ChangeFog, 6).Jump.Stamina == same.Jump.Stamina-40,
		"a standup leaves less stamina":    play(review.ChangeHop, 0).Jump.Stamina < same.Jump.Stamina-50,
		"a normal hop leaves more":         float64(withoutStandup.Jump.Stamina) > played.Jumps[afterStandup].Stamina+50,
		"no duck lands sooner":             play(review.ChangeDuck, 3000).Distance < same.Distance-10,
		"a prestrafe is taken as given":    math.Abs(play(review.ChangePrestrafe, 299).Prestrafe-299) < 0.001,
		"the cap crops one over the limit": play(review.ChangePrestrafe, 301).Cropped,
		"perfect strafing goes further":    play(review.ChangeStrafing, 0).Distance > same.Distance+10,
		"no stamina gives a full launch":   math.Abs(float64(play(review.ChangeStamina, 0).Jump.Launch)-268.33) < 0.01,
	} {
		if !holds {
			t.Errorf("not true: %s", claim)
		}
	}
}

func TestAWhatIfSetsTheChangedJumpAgainstTheUnchangedOne(t *testing.T) {
	c := supposing(0, review.Change{What: review.ChangePrestrafe, To: 200})
	w := c.WhatIf()
	lessFar := c.Jump.Distance - w.Replay.Distance
	if w.Prestrafe.From != c.Jump.Prestrafe || math.Abs(w.Prestrafe.To-200) > 0.001 || !w.Prestrafe.Matters || w.Launch.Matters {
		t.Errorf("the prestrafe is %+v, and the launch %+v", w.Prestrafe, w.Launch)
	}
	if w.Reach != review.Shorter || lessFar < 10 || math.Abs(w.Units-lessFar) > 0.1 {
		t.Errorf("it goes %v units %s, want %v shorter", w.Units, w.Reach, lessFar)
	}
}

func TestAReplayIsTrustedOnlyIfItFollowsTheRecording(t *testing.T) {
	offBy := func(speed float32, unexplained bool) review.WhatIf {
		c := supposing(2, review.Change{})
		note := &c.Review.Notes[c.Jump.Landing]
		note.Exact.Velocity.X += speed
		note.Unexplained = unexplained
		return c.WhatIf()
	}
	if w := offBy(0.5, false); w.Touched || w.Strays || math.Abs(w.Deviation-0.5) > 0.02 {
		t.Errorf("0.5 u/s off: touched %v, strays %v, by %v", w.Touched, w.Strays, w.Deviation)
	}
	if w := offBy(0.7, false); w.Touched || !w.Strays {
		t.Errorf("0.7 u/s off: touched %v, strays %v", w.Touched, w.Strays)
	}
	if !offBy(0, true).Touched {
		t.Error("an unexplained landing goes unnoticed")
	}
}

func TestTheSuggestedChangesAreWorthTrying(t *testing.T) {
	for _, test := range []struct {
		jump int
		want review.Change
	}{
		{1, review.Change{What: review.ChangeFog, To: 2}}, // it has FOG 1
		{6, review.Change{What: review.ChangeFog, To: 1}},
		{6, review.Change{What: review.ChangePrestrafe, To: 299.9}}, // the cap's limit is 300
	} {
		if got := test.want.What.Suggested(played, &played.Jumps[test.jump]); got != test.want {
			t.Errorf("jump %d: got %v, want %v", test.jump, got, test.want)
		}
	}
}

func TestEveryChangeHasItsLabel(t *testing.T) {
	var labels []string
	for _, option := range review.ChangeOptions {
		labels = append(labels, option.Label())
	}
	const want = "Nothing|Frames on the ground|The hop before it|Duck timing|Prestrafe|Perfect strafing|No stamina"
	if got := strings.Join(labels, "|"); got != want {
		t.Error(got)
	}
}
