package recap

import (
	"slices"
	"strings"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/dem/demotest"
	"fuser2/app/internal/review"
	"fuser2/app/internal/story"
)

func TestTheClockShowsMinutesAndHundredths(t *testing.T) {
	for ms, want := range map[int]string{
		0: "0:00.00", -4: "0:00.00", 16_370: "0:16.37", -1_200: "-0:01.20", 59_996: "1:00.00", 3_725_050: "62:05.05",
	} {
		expect(t, Time(ms), want)
	}
}

func TestATipSaysWhatToDoAndWhatItGains(t *testing.T) {
	v, _ := sample()
	for want, tip := range map[string]review.Tip{
		"jump with FOG 2 instead of 4. The jump then goes 7.3 units further. You would pass your old landing spot 0.05 s sooner.": {
			Change: review.Change{What: review.ChangeFog, To: 2}, SoonerMs: 52,
		},
		"jump at 299.9 u/s instead of 310.4. The jump then escapes the cap and goes 7.3 units further.": {
			Change: review.Change{What: review.ChangePrestrafe, To: 299.9}, SparesCap: true,
		},
		"come from a standup instead of a normal hop. The jump then goes 7.3 units further, and makes the block that it missed.": {
			Change: review.Change{What: review.ChangeHop}, Saves: true,
		},
		"duck 450 ms after the take-off, and land ducked. The jump then goes 7.3 units further.": {
			Change: review.Change{What: review.ChangeDuck, To: 450},
		},
		"do not duck in the air. The jump then goes 7.3 units further.": {Change: review.Change{What: review.ChangeDuck}, NoDuck: true},
	} {
		tip.Units = 7.26
		expect(t, tipText(v, tip), "At 0:16.37, "+want)
	}
}

func TestEveryHabitHasItsOwnSentenceAndALessonThatExists(t *testing.T) {
	v, _ := sample()
	said := map[string]bool{}
	for _, kind := range []review.HabitKind{review.OverCap, review.LateJumps, review.NoStandup, review.EarlyDuck} {
		h := AdviceOf(v, review.Advice{Habits: []review.Habit{{Kind: kind, Jumps: 5, Of: 22}}}).Habits[0]
		exists := slices.ContainsFunc(slices.Concat(story.Lessons, story.Departures), func(l story.Lesson) bool { return l.ID == h.Lesson })
		if !exists || said[h.Text] || !strings.Contains(h.Text, "5 of 22") {
			t.Errorf("got %+v", h)
		}
		said[h.Text] = true
	}
}

func TestARemoteDemoSaysHowMuchOfItIsExact(t *testing.T) {
	file := demotest.Write(dem.Example(), demotest.Options{})
	expect(t, Exactness(review.Of(demotest.MustOpen(t, file))), "")
	v := review.Of(demotest.MustOpen(t, demotest.Without(file, 270)))
	expect(t, Exactness(v), "99.7% of the time in play is exact, and 9 of 10 jumps.")
	expect(t, notesOn(v, &v.Jumps[0])+"|"+notesOn(v, &v.Jumps[1]), "approximate|")
}

func TestALinkWithoutAClockGivesNoTime(t *testing.T) {
	v, j := sample()
	v.Clock.By = review.NoClock
	expect(t, JumpTitle(&review.Clip{Review: v, Jump: j}), "The standup bhop (recorded)")
}
