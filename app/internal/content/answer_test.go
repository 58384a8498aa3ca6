package content

import (
	"slices"
	"strings"
	"testing"

	"fuser2/app/internal/session"
	"fuser2/app/internal/story"
)

func stateOf(address string) *session.State { return session.Open(address).State() }

const longRun = "fps=1000&interval=1500&hops=100"

func TestTheHeadlineAddsACaveatOnlyWhereItHolds(t *testing.T) {
	for _, c := range []struct{ address, question, caveat, class string }{
		{"hops=2&fps=77", "Your scenario", "", ""},
		{"hops=2&b.fps=77", "Your comparison", "", ""},
		{"hops=2&b.air=human", "Your comparison", " Human strafing is an estimate.", ""},
		{"course=g400l32", "Your scenario", " Other hops may do better. The page “Can this jump be made?” tries them.", " failed"},
	} {
		s := stateOf(c.address)
		question, answer := Headline(s)
		if question != c.question || answer != story.Answer(s.Runs, 0)+c.caveat || AnswerClass(s) != "answer from-link"+c.class {
			t.Errorf("%s: %q, %q, class %q", c.address, question, answer, AnswerClass(s))
		}
		if got := titleOf(s); got != "Stamina in Counter-Strike 1.6" {
			t.Errorf("%s: an embed's title is %q", c.address, got)
		}
	}
}

func TestAPresetKeepsItsOwnAnswerAndTitle(t *testing.T) {
	preset := story.FirstScreen()
	s := stateOf(preset.Link)
	question, answer := Headline(s)
	if !strings.HasSuffix(question, "?") || answer != preset.Answer(s.Studies) || titleOf(s) != question {
		t.Errorf("%q, %q, in an embed %q", question, answer, titleOf(s))
	}
}

func TestWithoutRunsTheHeadlineSaysWhy(t *testing.T) {
	for _, c := range []struct{ address, question, answer, class string }{
		{longRun, "One moment", "This is a long run. It is still being calculated.", "stale"},
		{strings.Repeat("x", 9000), "This cannot be shown", "This link is longer than the limit of 8 kB (8,192 bytes).", "refused"},
	} {
		s := stateOf(c.address)
		question, answer := Headline(s)
		if question != c.question || answer != c.answer || AnswerClass(s) != "answer from-link "+c.class {
			t.Errorf("%q, %q, class %q", question, answer, AnswerClass(s))
		}
		if got := titleOf(s); got != question {
			t.Errorf("an embed's title is %q", got)
		}
	}
}

func TestNoticesPastTheEighthAreOnlyCounted(t *testing.T) {
	const eight = "k1=1&k2=1&k3=1&k4=1&k5=1&k6=1&k7=1&k8=1"
	if lines := Notices(stateOf(eight)); len(lines) != 8 || !strings.Contains(lines[7], `"k8"`) {
		t.Errorf("%q", lines)
	}
	if lines := Notices(stateOf(eight + "&k9=1")); len(lines) != 9 || lines[8] != "There is 1 more." {
		t.Errorf("%q", lines)
	}
}

func TestTheNotesButtonCountsNoticesAndSurprises(t *testing.T) {
	for address, want := range map[string]string{"hops=1": "", "hops=1&k=1": "⚠ 1 note", "hops=1&k=1&speed=400": "⚠ 2 notes"} {
		if got := Notes(stateOf(address)); got != want {
			t.Errorf("%s: got %q, want %q", address, got, want)
		}
	}
}

func TestTheFullPagesAddressDropsAnEmbedsOptions(t *testing.T) {
	embed := stateOf("fps=250&charts=speed&sliders=fog&theme=dark&panel=budget")
	if got := InFull(embed.Link); got != "index.html#v=1&fps=250&panel=budget" {
		t.Errorf("got %q", got)
	}
}

func TestAnotherScenariosFailureDoesNotHeadARunThatFinishes(t *testing.T) {
	for address, want := range map[string]string{
		"course=g150l64&b.pattern=w":           "In A: The run gets to the last block",
		"course=g150l64&b.pattern=w&edit=b":    "B fails at hop 1",
		"course=g150l64&pattern=w&b.pattern=n": "A fails at hop 1",
		"course=g150l64&b.fog=2&c.pattern=w":   "The last block is reached in A and B.",
	} {
		s := stateOf(address)
		_, answer := Headline(s)
		if !strings.HasPrefix(answer, want) || strings.Contains(AnswerClass(s), "failed") != strings.Contains(want, "fails") {
			t.Errorf("%s: %q, class %q", address, answer, AnswerClass(s))
		}
	}
}

func TestAnEmbedsTitleNamesItsGames(t *testing.T) {
	for address, want := range map[string]string{"hops=3&game=hl": "Jumps in Half-Life", "b.game=hl": "Jumps in CS 1.6 and Half-Life"} {
		if got := titleOf(stateOf(address)); got != want {
			t.Errorf("%s is titled %q", address, got)
		}
	}
}

func titleOf(s *session.State) string {
	title, _, _ := Standalone(s)
	return title
}

func TestAnAuthorsTitleTakesThePlaceOfAnyOther(t *testing.T) {
	for _, address := range []string{"hops=2", story.FirstScreen().Link, story.Lessons[0].Link} {
		s := stateOf("#" + address + "&title=My%20Hop")
		if question, _ := Headline(s); question != "My Hop" || titleOf(s) != "My Hop" {
			t.Errorf("%s is titled %q, and alone %q", address, question, titleOf(s))
		}
	}
}

func TestALessonsLinkStandsAloneAsThatLessonWhereverItsSliderIs(t *testing.T) {
	for _, lesson := range slices.Concat(story.Lessons, story.Departures) {
		s := session.Open(lesson.Link)
		s.Set(s.Link().Option("sliders"), "333")
		title, answer, formula := Standalone(s.State())
		if title != lesson.Title() || !strings.HasSuffix(answer, lesson.Finding(s.State().Studies)) || formula == nil {
			t.Errorf("%s is %q: %s", lesson.ID, title, answer)
		}
		if s.Set("gravity", "700"); titleOf(s.State()) == lesson.Title() {
			t.Errorf("%s keeps its words with another gravity", lesson.ID)
		}
	}
}

func TestAFigureWithNoChartsSaysWhatItsLettersStandFor(t *testing.T) {
	const link, game = "pattern=s&name=Ours&b.gravity=400", "The game is Counter-Strike 1.6, at 100 fps."
	const rest = game + " All scenarios hop alike: standup. A has these settings: gravity 800 u/s²."
	for charts, want := range map[string]string{"speed": rest, "stage,answer": rest + " A is “Ours”. B is “gravity 400 u/s²”."} {
		if got := Conditions(stateOf(link + "&charts=" + charts)); got != want {
			t.Errorf("with %s: %s", charts, got)
		}
	}
}

func TestTheAnswerAboutAJumpIsNotContradictedByTheLinksOwnRun(t *testing.T) {
	if own, asked := stateOf("course=g240l128"), stateOf("course=g240l128&panel=jump"); Surprises(own) == nil || Notes(asked) != "" {
		t.Errorf("the run tells of %q, and the question of %q", Surprises(own), Surprises(asked))
	}
}

func TestTheDipsStayInThePictureWhenASliderLeavesTheirQuestion(t *testing.T) {
	s := stateOf("fps=101&hops=1&tail=1500&b.fps=250&c.fps=1000")
	_, answer := Headline(s)
	if plot := Picture(s).Plot; !strings.HasPrefix(answer, "Speed averages") || plot.Marks[2].Y != s.Runs[2].LowestSpeed() {
		t.Errorf("%s is marked with %v", answer, plot.Marks)
	}
}

func TestAStepOfTheDuckTimingShowsInThePicture(t *testing.T) {
	if got := Picture(stateOf("pattern=s&b.pattern=n&duck=410")).Plot.Span.Text; got != "410 ms to the duck" {
		t.Error(got)
	}
	if got := Picture(stateOf("pattern=d&b.fps=250")).Plot.Span.Text; got != "" {
		t.Errorf("a hop that starts ducked is marked %q", got)
	}
}
