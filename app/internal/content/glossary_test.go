package content

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fuser2/physics"
	"fuser2/physics/words"
)

func TestATermExplainsItselfOnceAndOnlyAsAWholeWord(t *testing.T) {
	const text = `Standups <b>crop</b> a standup's "sync" at 250 u/s; capital, async and mp_stamina_restore_rate do not. ` +
		`The speed cap does.`
	glossed := Glossed(text)
	var terms []string
	term := regexp.MustCompile(`aria-description="[^"<]+">(?:<span class="unbroken">)?([^<]+)</span>`)
	for _, found := range term.FindAllStringSubmatch(glossed, -1) {
		terms = append(terms, found[1])
	}
	if want := []string{"Standups", "crop", "sync", "u/s", "speed cap"}; !slices.Equal(terms, want) {
		t.Errorf("got %q, want %q", terms, want)
	}
	if read := html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(glossed, "")); read != text {
		t.Errorf("it reads %q", read)
	}
}

func TestTheGlossarysFiguresAreTheGames(t *testing.T) {
	cs, cropped := physics.DefaultSettings(physics.CounterStrike), stateOf("hops=1&speed=400").Runs[0].Hops[0].LandSpeed
	figures := map[string][]float64{
		"cap": {cs.CapLimit()}, "crop": {cropped}, "double-duck": {physics.DuckLift},
		"units-per-second": {physics.StandingHeight, cs.MaxSpeed},
		"fog":              {1},
	}
	for _, term := range Glossary() {
		var want []string
		for _, figure := range figures[term.ID] {
			want = append(want, words.Fixed(figure, 0))
		}
		if got := regexp.MustCompile(`\d+`).FindAllString(term.Meaning, -1); !slices.Equal(got, want) {
			t.Errorf("%s has the figures %v, want %v", term.ID, got, want)
		}
		if !strings.Contains(Glossed(term.Name), `class="term"`) {
			t.Errorf("%s is not known by its own name", term.Name)
		}
	}
}

func TestAPartOfANameIsNoTerm(t *testing.T) {
	for _, text := range []string{"standups-60fps.dem", "Open my_1.bhop-cap.DEM.", "a double count jump", "Multi count jumps"} {
		if glossed := Glossed(text); glossed != text {
			t.Error(glossed)
		}
	}
	if glossed := Glossed("A double count jump in bhop.dem beats a count jump."); !strings.HasSuffix(glossed, ">count jump</span>.") {
		t.Error(glossed)
	}
}
