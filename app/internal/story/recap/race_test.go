package recap

import (
	"slices"
	"strings"
	"testing"

	"fuser2/app/internal/maptest"
	"fuser2/app/internal/race"
	"fuser2/app/internal/review"
)

func TestTwoRunsAreToldByTheLosersClock(t *testing.T) {
	open := func(name string) *race.Entrant {
		e, err := race.OpenTrace(name, maptest.File(t, maptest.Path(name)), nil, "", nil)
		if err != nil {
			t.Fatal(err)
		}
		return e
	}
	clean, slips := open("course-clean.csv"), open("course-slips.csv")
	clean.Simulated = true
	for _, c := range []struct {
		a, b *race.Entrant
		want []string
	}{
		{slips, clean, []string{
			"A is 5.13 s behind B: 0:21.57 against 0:16.44.", ", A loses 4.55 s to a fall", "B is course-clean.csv, a simulated run.",
			"from its first move to its last.", "Add the file testbed.bsp.", "Sections of the route, simulated",
		}},
		{clean, clean, []string{"Both runs take the same time: 0:16.44."}},
		{clean, clean.Timed(review.Clock{FromMs: 3010, ToMs: 10010, By: review.ByTrim}), []string{
			"That makes 3.00 s of the difference, in the first section.", "It is in CS 1.6 on testbed",
			"The runs start in different places.", "The runs end in different places.", "the ends that you chose.",
		}},
	} {
		compared, err := race.Compare(c.a, c.b, nil)
		if err != nil {
			t.Fatal(err)
		}
		document := RaceDocument(compared)
		text, _ := document.Format("text")
		if slices.ContainsFunc(c.want, func(want string) bool { return !strings.Contains(text, want) }) {
			t.Errorf("want %q in\n%s", c.want, text)
		}
	}
}

func TestEveryCauseHasItsWords(t *testing.T) {
	e, _ := race.OpenTrace("", maptest.File(t, maptest.Path("course-clean.csv")), nil, "", nil)
	for cause, want := range map[race.Cause]string{
		race.Fall: "a fall", race.Wait: "a wait", race.Ground: "frames on the ground", race.Crop: "a crop", race.Wall: "a wall",
		race.Strafing: "slower strafing", race.LongerWay: "a longer way",
	} {
		c := &race.Comparison{Entrants: [2]*race.Entrant{e, e}, Sections: []race.Section{{LostMs: -1235, Cause: cause}}}
		sentence, row := RaceLoss(c, 0), RaceSections(c).Rows[0]
		if !strings.Contains(sentence, "A loses 1.24 s") || !strings.Contains(sentence, want) || row[5].Text != "A: "+want {
			t.Errorf("%s: %s %v", cause, sentence, row)
		}
	}
}
