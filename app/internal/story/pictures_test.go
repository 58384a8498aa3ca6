package story

import (
	"fmt"
	"html"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fuser2/app/internal/sketch"
)

var tags = regexp.MustCompile(`<[^>]*>`)

// marksAll checks that a picture, at its narrowest, holds each figure of a sentence but for some that are settings.
func marksAll(t *testing.T, f sketch.Figure, sentence string, settings ...string) {
	t.Helper()
	svg := f.Draw(sketch.FigureWidth)
	wellFormed(t, svg)
	marked := strings.Fields(numbersIn(html.UnescapeString(tags.ReplaceAllString(svg, " "))))
	for number := range strings.FieldsSeq(numbersIn(sentence)) {
		if !slices.Contains(marked, number) && !slices.Contains(settings, number) {
			t.Errorf("%s is not among %v, for: %s", number, marked, sentence)
		}
	}
}

func TestEachPresetsPictureMarksTheFiguresOfItsAnswer(t *testing.T) {
	settings := map[string][]string{
		"standup-or-normal": {"4"}, "ducking-early": {"3"}, "fastest-mixture": {"4"}, "full-jump-again": {"100"},
	}
	for _, preset := range Presets {
		studies := play(t, preset.Link)
		marksAll(t, preset.Picture(studies), preset.Answer(studies), settings[preset.Slug]...)
	}
}

func TestThePictureOfAnyAnswerMarksItsFigures(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	counts := regexp.MustCompile(`([Hh]op|block|number) \d+`)
	for range 300 {
		address := "hops=3&fps=" + pick("20", "100", "333")
		for _, prefix := range []string{"", "b.", "c.", "d."}[:1+random.IntN(4)] {
			address += fmt.Sprintf("&%[1]spattern=%[2]s&%[1]s%[3]s", prefix, pick("n", "s", "d", "ns", "tn"),
				pick("fog=2", "air=best", "tail=500", "rise=20", "rise=60", "course=g100l200g400l50", "drop=900"))
		}
		runs := runsOf(t, parse(t, address))
		marksAll(t, Picture(runs), counts.ReplaceAllString(Answer(runs, 0), ""), "18")
	}
}

func TestAnArcIsAsHighAsItsHop(t *testing.T) {
	for _, r := range runsOf(t, parse(t, "hops=3&pattern=s&b.pattern=n&c.pattern=d&d.pattern=t")) {
		arc := arcOf(&r, r.LastHop())
		near(t, "the top of the arc", arc.highest().Y, r.LastHop().Height, 0.5)
		near(t, "its length", arc.at(arc.last).X, float64(r.LastHop().AirMs), 0)
	}
}

func TestEachPresetHasOthersToReadNext(t *testing.T) {
	for _, preset := range Presets {
		if related := Related(preset.Slug); len(related) != 3 ||
			slices.ContainsFunc(related, func(p Preset) bool { return p.Slug == preset.Slug }) {
			t.Errorf("%s leads to %d, or to itself", preset.Slug, len(related))
		}
	}
}

func TestTheLongJumpsPictureMarksTheFiguresOfItsCard(t *testing.T) {
	studies := play(t, NamedJumps[0].Link)
	marksAll(t, NamedJumps[0].Picture(studies), HowFarALongJump(studies))
}

// An answer also stands on a card, in an embed and in a link's preview.
func TestNoPresetsAnswerPointsAtAnotherPartOfAPage(t *testing.T) {
	points := regexp.MustCompile(`(?i)\b(below|above|table|chart|panel|drag|click)\b`)
	for _, preset := range Presets {
		if answer := preset.Answer(play(t, preset.Link)); points.MatchString(answer) {
			t.Errorf("%s: %s", preset.Slug, answer)
		}
	}
}

func TestOnlyAGameWithStaminaTellsOfIt(t *testing.T) {
	for address, want := range map[string]bool{"hops=1": true, "hops=3&pattern=s&game=hl": false, "hops=3&penalty=0": false} {
		runs := runsOf(t, parse(t, address))
		answer, svg := Answer(runs, 0), Picture(runs).Draw(sketch.FigureWidth)
		if strings.Contains(answer, "stamina") != want || strings.Contains(svg, "stamina") != want {
			t.Errorf("%s: %s\n%s", address, answer, svg)
		}
		says(t, svg, "upwards")
	}
}
