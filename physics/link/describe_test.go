package link

import (
	"slices"
	"strings"
	"testing"
)

func valuesOf(t *testing.T, address string) Values {
	t.Helper()
	entries, err := Entries(address)
	if err != nil {
		t.Fatal(err)
	}
	var own Values
	for _, e := range entries {
		own[e.Param] = e.Value
	}
	return Resolve(&Values{}, &own)
}

func TestAScenarioIsDescribedByItsMainKeysAndItsChanges(t *testing.T) {
	for address, want := range map[string]string{
		"": "100 fps, 6 hops, normal, CS 1.6",
		"hops=1&pattern=ns&fog=2&cap=0&duck=1.5": "100 fps, duck timing 1.5 ms, 1 hop, normal, then standup, 2 ground frames, " +
			"CS 1.6, speed cap off",
		"air=human&strafes=3&insync=43&ease=1":           "100 fps, 6 hops, normal, beginner strafing (estimate), CS 1.6",
		"game=hl&course=" + strings.Repeat("g100l32", 5): "100 fps, normal, 5 blocks, Half-Life",
	} {
		if got := Describe(valuesOf(t, address)); got != want {
			t.Errorf("%s is %q, want %q", address, got, want)
		}
	}
}

func TestScenariosAreNamedByHowTheyDiffer(t *testing.T) {
	got := Contrast([]Values{valuesOf(t, "pattern=s"), valuesOf(t, ""), valuesOf(t, "pattern=s&game=hl"), valuesOf(t, "pattern=s")})
	if want := []string{"standup, CS 1.6", "normal", "Half-Life", "same as A"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheStraferIsNamedAndAHandIsCalledAnEstimate(t *testing.T) {
	for address, want := range map[string]string{
		"air=best&sync=0":              "no air strafing",
		"air=cap":                      "a machine's perfect strafing",
		"air=best&sync=80":             "a machine's perfect strafing in 80% of air frames",
		"air=human&sync=0":             "human strafing (an estimate: 6 strafes, 300 °/s, 30 ms between keys)",
		"air=human&insync=81":          "skilled human strafing (an estimate: 6 strafes, sync 81)",
		"air=human&insync=0&strafes=1": "human strafing (an estimate: 1 strafe, sync 0, 30 °/s)",
		"air=human&strafes=1":          "human strafing (an estimate: 1 strafe, 300 °/s, 30 ms between keys)",
	} {
		if got := Strafer(valuesOf(t, address)); got != want {
			t.Errorf("%s is %q, want %q", address, got, want)
		}
	}
}

func TestDifferencesAreTheLeastThatResolveToTheSameScenario(t *testing.T) {
	first, other := Values{}, valuesOf(t, "game=hl&maxspeed=250&fps=60")
	first.Set("fps", "60")
	var want Values
	want.Set("game", "hl")
	want.Set("maxspeed", "250")
	if own := Differences(&first, &other); own != want || Resolve(&first, &own) != other {
		t.Errorf("got %q", own)
	}
}
