package words

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func catalogueIn(t *testing.T, file string) string {
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// A shape is what an entry needs of the code, whatever its words.
type shape struct {
	values  map[string]bool            // by name, and numbers also with their patterns
	labels  map[string]map[string]bool // of every select, by its value
	plurals [][]string                 // the forms that each plural names, without "=1" and "other"
}

func shapeOf(text string) (s shape, parses bool) {
	defer func() { _ = recover() }() // cutBraces panics on braces that do not match
	s = shape{values: map[string]bool{}, labels: map[string]map[string]bool{}}
	parses = s.add(text)
	return s, parses
}

func (s *shape) add(text string) (parses bool) {
	for strings.Contains(text, "{") {
		before, argument, after := cutBraces(text)
		name, kind, style := cutArgument(argument)
		s.values[name], text = true, after
		if kind == "number" {
			s.values[name+" "+style] = true
		}
		isPlain := kind == "" || kind == "number" && decimalPattern.MatchString(style)
		if strings.Contains(before, "}") || !isPlain && !s.addChoice(name, kind, style) {
			return false
		}
	}
	return !strings.Contains(text, "}")
}

func (s *shape) addChoice(name, kind, branches string) (parses bool) {
	var label, text string
	var forms []string
	if kind == "select" && s.labels[name] == nil {
		s.labels[name] = map[string]bool{}
	}
	for branches != "" {
		label, text, branches = cutBraces(branches)
		label = strings.TrimSpace(label)
		if !s.add(text) {
			return false
		}
		if kind == "select" {
			s.labels[name][label] = true
		} else if label != "other" && !strings.HasPrefix(label, "=") {
			forms = append(forms, label)
		}
	}
	if forms != nil {
		s.plurals = append(s.plurals, slices.Sorted(slices.Values(forms)))
	}
	return label == "other" && (kind == "select" || kind == "plural")
}

const pluralRule = "language.plural."

// faultsOf returns the names of a translation's wrong entries, by what is wrong with them.
func faultsOf(translation, original string) map[string][]string {
	faults := map[string][]string{}
	entries, originals := read(translation).entries, read(original).entries
	var forms []string
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		if form, isRule := strings.CutPrefix(name, pluralRule); isRule {
			forms = append(forms, form)
		} else if _, has := originals[name]; !has {
			faults["not in English"] = append(faults["not in English"], name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(originals)) {
		text, has := entries[name]
		fault := "missing"
		if has {
			fault = faultOf(text, originals[name], forms)
		}
		if fault != "" && !strings.HasPrefix(name, pluralRule) {
			faults[fault] = append(faults[fault], name)
		}
	}
	seen := map[string]bool{}
	for _, found := range entryStart.FindAllStringSubmatch(translation, -1) {
		if seen[found[1]] {
			faults["there twice"] = append(faults["there twice"], found[1])
		}
		seen[found[1]] = true
	}
	return faults
}

var (
	entryStart   = regexp.MustCompile(`(?m)^([^#\s=]+) *=`)
	specialToICU = regexp.MustCompile(`'['{}]|\{#|[^,.#]#[^,#}]|\\`) // its quoting, its shorthand for a count, and unknown escapes
)

// faultOf lets a translation add a select or a plural on a value. A plural of only "=1" and "other" needs no forms.
func faultOf(text, original string, forms []string) string {
	got, parses := shapeOf(text)
	want, _ := shapeOf(original)
	switch {
	case !parses || text == "" || specialToICU.MatchString(text):
		return "not well formed"
	case !maps.Equal(got.values, want.values):
		return "with other values or number patterns than in English"
	case slices.ContainsFunc(got.plurals, func(named []string) bool { return !slices.Equal(named, forms) }):
		return "with a plural whose forms are not the language's"
	}
	for value, labels := range want.labels {
		if !maps.Equal(got.labels[value], labels) {
			return "with other select labels than in English"
		}
	}
	return ""
}

func TestEveryLanguageHasTheEnglishEntriesAndValues(t *testing.T) {
	files, _ := filepath.Glob("*.properties")
	if len(files) < 2 {
		t.Fatalf("found only %v", files)
	}
	for _, file := range files {
		for fault, names := range faultsOf(catalogueIn(t, file), catalogueIn(t, "en.properties")) {
			t.Errorf("%s has entries that are %s:\n%s", file, fault, strings.Join(names, "\n"))
		}
	}
}

func TestAWrongTranslationIsNamedWithItsFault(t *testing.T) {
	const original = "a = {n, plural, one {x} other {y}} {on, select, true {x} other {y}}\n"
	const rules, on = "language.plural.one = i = 1\nlanguage.plural.few = i = 2\n", " {on, select, true {} other {}}\n"
	for translation, want := range map[string]string{
		"a = {n}" + on:                                 "",
		"a = {n, plural, =1 {} other {}}" + on:         "",
		"a = {n, plural, one {} few {} other {}}" + on: "",
		"":                                      "missing: a",
		"b = x\na = {n}" + on:                   "not in English: b",
		"a = x\na = {n}" + on:                   "there twice: a",
		"a = {n" + on:                           "not well formed: a",
		"a = } {n}" + on:                        "not well formed: a",
		"a = {n, number, 0,0}" + on:             "not well formed: a",
		"a = {n, plural, one {} few {}}" + on:   "not well formed: a",
		"a = {n, number, 0}" + on:               "with other values or number patterns than in English: a",
		"a = {m}" + on:                          "with other values or number patterns than in English: a",
		"a = {n, plural, one {} other {}}" + on: "with a plural whose forms are not the language's: a",
		"a = {n} {on, select, yes {} other {}}": "with other select labels than in English: a",
	} {
		got := ""
		for fault, names := range faultsOf(rules+translation, original) {
			got += fault + ": " + strings.Join(names, " ")
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", translation, got, want)
		}
	}
}

func TestRussianCountsTakeTheirForms(t *testing.T) {
	defer Use(catalogueIn(t, "ru.properties"))()
	for count, want := range map[float64]string{
		0: "0 прыжков", 1: "1 прыжок", 2: "2 прыжка", 5: "5 прыжков", 11: "11 прыжков", 12: "12 прыжков", 21: "21 прыжок",
		22: "22 прыжка", 111: "111 прыжков", 1.5: "1,5 прыжка",
	} {
		expect(t, Say("setting.count.hops", "count", count), want)
	}
	expect(t, pluralForm(1.5), "other")
}

func TestRussianNumbersHaveACommaAndSpacedThousands(t *testing.T) {
	defer Use(catalogueIn(t, "ru.properties"))()
	for _, c := range []struct {
		x             float64
		pattern, want string
	}{
		{1, "0", "1"}, {1.5, "0.00", "1,50"}, {1.5, "0.###", "1,5"}, {21, "0.###", "21"}, {-1.5, "+0.0;-0.0", "-1,5"},
		{999, "#,##0", "999"}, {12345.6, "#,##0", "12\u00a0346"}, {12345.6, "#,##0.0", "12\u00a0345,6"},
	} {
		expect(t, byPattern(c.x, c.pattern), c.want)
	}
}
