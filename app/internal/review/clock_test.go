package review_test

import (
	"regexp"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/maptest"
	"fuser2/app/internal/review"
	"fuser2/physics"
)

func TestWithoutButtonsTheRunIsFromTheFirstMoveToTheLast(t *testing.T) {
	from, to := played.Clock.Frames(&played.Run)
	frames := played.Run.Frames
	moves := func(i int) bool { return frames[i].State.Speed() >= 1 }
	if played.Clock.By != review.ByMoves || moves(from-1) || !moves(from) || !moves(to-1) || moves(to) || played.TimeMs(from) != 0 {
		t.Errorf("the clock is %+v", played.Clock)
	}
}

func TestTheRunIsFromTheLastStartBeforeTheFinish(t *testing.T) {
	start, finish := physics.Vector{X: -392, Y: 20, Z: 36}, physics.Vector{X: 2808, Y: 20, Z: 324}
	afar := physics.Vector{X: -392, Y: -40, Z: 36}
	type presses map[int]physics.Vector // by frame
	m := testbed(t)
	for name, test := range map[string]struct {
		presses
		fromMs, toMs int // 0 for a run that is not timed
	}{
		"one run":               {presses{10: start, 200: finish}, 100, 2000},
		"a restart":             {presses{5: finish, 10: start, 50: start, 70: afar, 200: finish, 220: finish, 250: start}, 500, 2000},
		"the faster of two":     {presses{10: start, 100: finish, 150: start, 200: finish, 210: start, 290: finish}, 1500, 2000},
		"no finish":             {presses{10: start}, 0, 0},
		"a start that's missed": {presses{10: afar, 200: finish}, 0, 0},
	} {
		r := maptest.Record(m.Map, maptest.Reference(t, "course-clean.csv"))
		for frame, at := range test.presses {
			r.Records[frame].Origin = at
			r.Records[frame+1].Keys |= dem.KeyUse
		}
		got := review.OnMap(r, m).Clock
		want := review.Clock{FromMs: test.fromMs, ToMs: test.toMs, By: review.ByButtons}
		if test.toMs == 0 {
			want = review.Of(r).Clock
		}
		if got != want {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestATrimmedRunHasOnlyItsOwnJumps(t *testing.T) {
	startMs := func(jump int) int { return played.Run.Frames[played.Jumps[jump].Frame].StartMs() }
	v := played.Timed(review.Clock{FromMs: startMs(2) - 50, ToMs: startMs(4) + 50, By: review.ByTrim})
	advice := review.Advise(v)
	if v.TimeMs(v.Jumps[2].Frame) != 50 || v.TimeMs(v.Jumps[1].Frame) >= 0 || v.Tally().Jumps != 3 || advice.Jumps != 3 {
		t.Errorf("the clock is %+v, and the tally %+v", v.Clock, v.Tally())
	}
	for _, jump := range []int{v.Costs()[0].Example, advice.Tips[0].Jump} {
		if jump < 2 || jump > 4 {
			t.Errorf("jump %d is named", jump)
		}
	}
	_, startsAfterTheEnd := v.Clock.StartingAt(v.Clock.ToMs)
	if _, endsBeforeTheStart := v.Clock.EndingAt(0); startsAfterTheEnd || endsBeforeTheStart || played.Clock.By != review.ByMoves {
		t.Error("a trim leaves nothing, or changes the review that it came from")
	}
}

func TestALinkCarriesItsSendersTime(t *testing.T) {
	v := played.Timed(review.Clock{FromMs: 5000, ToMs: 9000, By: review.ByTrim})
	link := linkOf(t, review.ClipOf(v, &v.Jumps[1]))
	c, err := review.ParseClip(link)
	if want := v.TimeMs(v.Jumps[1].Frame); err != nil || want >= 0 || c.Review.TimeMs(c.Jump.Frame) != want || linkOf(t, c) != link {
		t.Fatalf("want %d ms: %v", want, err)
	}
	old := regexp.MustCompile(`&at=[-0-9]+`).ReplaceAllString(link, "")
	if c, err := review.ParseClip(old); err != nil || c.Review.Clock.By != review.NoClock || linkOf(t, c) != old {
		t.Errorf("a link without a time gains one: %v", err)
	}
}
