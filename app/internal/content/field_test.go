package content

import (
	"slices"
	"testing"

	"fuser2/app/internal/session"
)

func TestAFieldHasTheEditedScenariosValue(t *testing.T) {
	s := stateOf("fps=60&b.fps=99.5&edit=b&reach.gap=210")
	want := []Attribute{{"name", "fps"}, {"data-value", "=99.5"}, {"aria-describedby", "x-fps-notes"}}
	if got := FieldOf(s, "x", "fps").Input(); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if f := FieldOf(s, "x", "reach.gap"); f.Value != "210" || f.Label != "Gap" {
		t.Errorf("got %+v", f)
	}
}

func TestOnlyAnEmbedsSliderNamesAScenarioAfterTheFirst(t *testing.T) {
	for _, c := range []struct {
		address  string
		embedded bool
		want     string
	}{
		{"b.fps=60&edit=b", true, "Frame rate of B"}, {"b.fps=60&edit=b", false, "Frame rate"}, {"b.fps=60", true, "Frame rate"},
	} {
		if got := Slider(stateOf(c.address), "x", "fps", c.embedded).Label; got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestARefusedPatternStaysInItsOwnFieldAsAMistake(t *testing.T) {
	edited := session.Open("")
	edited.Set("pattern", "n2x")
	shown := func(name string) []string {
		f := FieldOf(edited.State(), "x", name)
		return []string{f.Value, f.NotesClass(), f.RemarkClass(), f.RemarkRole()}
	}
	if got := shown("pattern"); !slices.Equal(got, []string{"n2x", "notes remarked", "remark from-link mistake", "alert"}) {
		t.Errorf("the pattern has %q", got)
	}
	if got := shown("fps"); !slices.Equal(got, []string{"100", "notes", "remark from-link", ""}) {
		t.Errorf("another field has %q", got)
	}
}

func TestBoxesAndSlidersCarryTheKeysRange(t *testing.T) {
	field := func(name string) Field { return FieldOf(stateOf("hops=1"), "x", name) }
	for _, c := range []struct{ got, want []Attribute }{
		{field("fps").Box()[:3], []Attribute{{"inputmode", "decimal"}, {"data-range", "20 1000"}, {"placeholder", ""}}},
		{field("rise").Box()[:3], []Attribute{{"inputmode", "text"}, {"data-range", "-1000 100"}, {"placeholder", ""}}},
		{field("duck").Box()[:1], []Attribute{{"inputmode", "decimal"}}},
		{field("sweep.xmin").Box()[2:], []Attribute{{"placeholder", "auto"}, {"data-value", "="}}},
		{field("duck").Range(), []Attribute{
			{"min", "0"}, {"max", "3000"}, {"step", "10"}, {"aria-label", "Duck timing slider"}, {"aria-valuetext", "400 ms"},
		}},
		{field("switch").Range()[2:3], []Attribute{{"step", "1"}}},
		{field("fps").Range()[2:3], []Attribute{{"step", "1"}}},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestABoxWithNoneIsEmptyAndClearingItGivesNone(t *testing.T) {
	for _, name := range []string{"insync", "course"} {
		for _, typed := range []string{"", " None "} {
			edited := session.Open("insync=80&course=g100l64")
			edited.Set(name, typed)
			if f := FieldOf(edited.State(), "x", name); f.Value != "" || f.Mistaken || f.Placeholder() != "none" {
				t.Errorf("%q in %s gives %+v", typed, name, f)
			}
		}
	}
}
