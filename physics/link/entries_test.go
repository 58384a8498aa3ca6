package link

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"fuser2/physics/words"
)

func TestAnEntryHasItsPlaceItsStandardSpellingAndANoticeIfItIsNotAllowed(t *testing.T) {
	for written, want := range map[string]string{
		"c.fps=144 Hz":            "2 144",
		"b.sv_gravity=600":        "1 600",
		"sv_enablebunnyhopping=1": "0 0",
		"duck=0,35s":              "0 350",
		"hops=2.6":                "0 3: a whole number from 1 to 100",
		"interval=1,320":          "0 1.32: a number from 0 to 3000, with no thousands separator",
		"air=Under the cap":       "0 cap",
		"air=fast":                "0 : none, best, cap or human",
		"pattern=Double duck":     "0 t",
		"pattern=n2-sc300":        "0 n2sc300",
		"course=g1l2,g3l4r-5":     "0 g1l2g3l4r-5",
		"charts=vz,vz,mood":       "-1 vz: none, or any of answer, stage, stamina, speed, vz, height",
		"sweep.x=Frame rate":      "-1 fps",
		"v=2":                     "0 : 1 (a higher one comes from a newer release)",
		"d=a":                     "3 ",
	} {
		name, text, _ := strings.Cut(written, "=")
		e := Read(name, text)
		got := fmt.Sprint(e.Slot, " ", e.Value)
		if e.Notice != nil {
			got += ": " + e.Notice.Allowed
		}
		if got != want {
			t.Errorf("%s gives %q, want %q", written, got, want)
		}
	}
}

func TestAnAddressGivesTheLastOfEachOfOurKeys(t *testing.T) {
	entries, err := Entries("(https://example.org/?page=2&fps=30#hops=2&amp;fps=60&utm_source=x|my hops)")
	if err != nil || len(entries) != 2 || entries[0].Value != "2" || entries[1].Value != "60" {
		t.Errorf("got %+v, %v", entries, err)
	}
	if _, err := Entries(strings.Repeat("x", MaxBytes+1)); !errors.Is(err, ErrTooLong) {
		t.Errorf("a long link gives %v", err)
	}
}

func TestANoticeIsAClauseForScriptsAndSentencesForReaders(t *testing.T) {
	bad := Notice{Key: "fps", Value: "5", Allowed: "20 or more", Used: "20"}
	const rest = "The next nearest are fog, cap and hops. The manual's page on links lists all keys"
	unknown := Notice{Key: "fsp", Value: "5", Allowed: "v, fps"}
	for got, want := range map[string]string{
		bad.Problem():     `fps is "5", but must be 20 or more`,
		bad.String():      `fps is "5", but must be 20 or more. Used 20 instead.`,
		unknown.Problem(): `unknown key "fsp" with value "5" (did you mean fps?). ` + rest,
		unknown.String():  `Ignored the unknown key "fsp" with value "5" (did you mean fps?). ` + rest + ".",
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got := Lookup("course").AllowedFor("g1l1g1l0"); !strings.HasSuffix(got, "to two decimals (see block 2)") {
		t.Errorf("a faulty course gives %s", got)
	}
}

func TestEveryKeyAndChoiceHasItsWords(t *testing.T) {
	for _, key := range slices.Concat(Params(), Options()) {
		texts := []string{key.Label(), key.Help(), key.Allowed()}
		for _, choice := range key.Labelled().Choices {
			texts = append(texts, choice.Label)
		}
		if slices.Contains(texts, "") || (key.Heading() == "") != (key.Group == "") || (words.Unit(key.Unit) == "") != (key.Unit == "") {
			t.Errorf("%s has %q", key.Name, texts)
		}
	}
}
