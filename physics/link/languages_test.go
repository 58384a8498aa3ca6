package link

import (
	"os"
	"slices"
	"testing"

	"fuser2/physics/words"
)

func useRussian(t *testing.T) {
	catalogue, err := os.ReadFile("../words/ru.properties")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(words.Use(string(catalogue)))
}

func TestAChoiceIsReadByItsEnglishLabelAndByNoOtherInEveryLanguage(t *testing.T) {
	keys := slices.DeleteFunc(slices.Concat(Params(), Options()), func(k Key) bool { return k.List })
	english := map[string][]Choice{}
	for _, key := range keys {
		english[key.Name] = key.Labelled().Choices
	}
	useRussian(t)
	for _, key := range keys {
		for i, c := range english[key.Name] {
			if value, _ := key.read(tidy(c.Label)); value != c.Value && key.Index(tidy(c.Label)) < 0 {
				t.Errorf("%s=%s is read as %q: add it to spellings.go", key.Name, tidy(c.Label), value)
			}
			if own := tidy(key.Labelled().Choices[i].Label); own[0] >= 0x80 {
				if _, isRead := key.read(own); isRead {
					t.Errorf("%s=%s is read in Russian alone", key.Name, own)
				}
			}
		}
	}
}

func TestATypedCommaIsDecimalInRussianAndInEnglishUnlessItGroups(t *testing.T) {
	expect := func(typed string, want float64) {
		t.Helper()
		if x, ok := Lookup("interval").ReadNumber(typed); x != want || !ok {
			t.Errorf("%q is %v, %v in %s", typed, x, ok, words.Say("language.tag"))
		}
	}
	expect("1,5", 1.5)
	expect("1,320", 1320)
	useRussian(t)
	for typed, want := range map[string]float64{"1,5": 1.5, "1.5": 1.5, "1,320": 1.32, "1\u00a0320": 1320, "80,5 мс": 80.5, "80 ms": 80} {
		expect(typed, want)
	}
}
