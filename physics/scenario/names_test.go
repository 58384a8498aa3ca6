package scenario_test

import (
	"html"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fuser2/physics/link"
	"fuser2/physics/scenario"
)

func TestAnyTextSurvivesItsLinkAndWhatIsDoneToIt(t *testing.T) {
	pieces := append(
		strings.Fields(`A z 2 0 25 %20 %2520 %41 & &amp; &fps=60 # = ; ? % + , " ' ( ) [ ] < > | \ / . :~: Я 跳 ﷽ 👩‍👩‍👧 É`), " ",
	)
	unclippable := regexp.MustCompile(`^v=1&title=[%\w]+&b\.name=[%\w]+&b\.fps=60$`)
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 5).Draw(t, "pieces"), "")
		if strings.TrimSpace(text) == "" {
			text += "x"
		}
		l, _ := scenario.Link{}.Set("b.fps", "60")
		l, _ = l.Set("title", link.Lookup("title").Ungrouped(text))
		l, notice := l.Set("b.name", text)
		keys := l.String()
		if notice != nil || l.Option("title") != text || l.Labels()[1] != text || !unclippable.MatchString(keys) {
			t.Fatalf("%q gives %s, %v", text, keys, notice)
		}
		address := "https://example.org/?title=Page&name=x#" + keys
		for _, mangled := range []string{
			keys, address, html.EscapeString(address), html.EscapeString(html.EscapeString(keys)), url.QueryEscape(address),
			url.QueryEscape(url.QueryEscape("#" + keys)), strings.ReplaceAll(keys, "%", "%25"), strings.ReplaceAll(keys, "%20", "+"),
			strings.ReplaceAll(keys, "&", `\&`), strings.ReplaceAll(keys, "&", "&#38;"), strings.ReplaceAll(keys, "&", ";"),
			"(" + address + ").", address + " lol", address + "?utm_source=x",
		} {
			if got, notices, _ := scenario.Parse(mangled); got != l || notices != nil {
				t.Fatalf("%s gives %s, %v", mangled, got, notices)
			}
		}
	})
}

func TestATitleIsReadAsItWasMeant(t *testing.T) {
	for address, want := range map[string]string{
		"#TITLE=My+Jump": "My Jump", "title=100% Sync&fps=60": "100% Sync", "#title=Why? (No. 1; #2)": "Why? (No. 1; #2)",
		"#title=a&title=B": "B", "#title=a&title=": "", "#title=%20%20": "", "#title=%FFa%1B%0A%E2%80%AEb%E2%81%A6": "ab",
		"#title=My%20Jump look": "My Jump", "[x](#title=Jump).": "Jump", "#title=Jump#_=_": "Jump", "#title=Jump?fbclid=1": "Jump",
		"?title=Page": "", "/w?title=Page&name=a&b.name=b&titel=c#fps=60": "", "#fps=60?title=Page": "", "/a&title=b/": "",
	} {
		if l := visit(t, address); l.Option("title") != want || l.Option("name") != "" {
			t.Errorf("%s gives %s, want the title %q", address, l, want)
		}
	}
}

func TestLongTextIsCutWithANotice(t *testing.T) {
	l, notices, _ := scenario.Parse("title=" + strings.Repeat("Я", 81))
	if l.Option("title") != strings.Repeat("Я", 80) || len(notices) != 1 || !strings.Contains(notices[0].String(), "80 characters") {
		t.Errorf("got %s, %v", l, notices)
	}
	l, notice := l.Set("name", strings.Repeat("😀", 41))
	if l.Option("name") != strings.Repeat("😀", 40) || notice == nil || !strings.Contains(notice.String(), "40 characters") {
		t.Errorf("got %s, %v", l, notice)
	}
	if l, _ = l.Set("name", " "); l.Option("name") != "" {
		t.Errorf("a space leaves %s", l)
	}
}

func TestNamesFollowTheirScenarios(t *testing.T) {
	l := visit(t, "name=One&b.fps=60&c.fps=250&c.name=Three")
	for want, got := range map[string]scenario.Link{
		"Three,,One": l.Swapped(0, 2), ",Three": l.Without(0), "One,Three": l.Without(1), "One,,Three,": l.WithCopyOf(2),
		"One,,": l.Without(2).WithCopyOf(0), "One,": l.WithScenarios(l.Scenarios()[1:]...),
		",Four": visit(t, "b.name=Nobody&d.fps=60&d.name=Four"),
	} {
		named := len(strings.FieldsFunc(want, func(r rune) bool { return r == ',' }))
		if strings.Join(got.Names(), ",") != want || strings.Count(got.Fragment(), "name=") != named {
			t.Errorf("got %s, want the names %s", got, want)
		}
	}
	if got, _, _ := l.Visit("#b.name=Two"); !slices.Equal(got.Labels(), []string{"One", "Two", "Three"}) {
		t.Errorf("a name alone gives %s", got)
	}
}

func TestLabelsArePlainWords(t *testing.T) {
	for address, want := range map[string]string{
		"pattern=ts&b.pattern=ttn&c.pattern=n2n3n2n1": "double duck, then standup|double duck twice, then normal|normal, FOG 2, 3, 2, 1",
		"pattern=n1v299s2c580n1s&b.pattern=s2s2":      "mixed hops|standup, FOG 2",
		"pattern=nsns&b.pattern=nsnd":                 "mixed hops, hop 4: standup|mixed hops, hop 4: stay ducked",
		"pattern=s&b.pattern=sc650&c.pattern=s0":      "standup|standup, duck at 650 ms in hop 1|standup with a jumpbug",
		"b.course=g200l32&c.course=g200l32r-20":       "no course|a gap of 200|a gap of 200 to a block 20 lower",
		"course=g1l2g3l4&b.course=g1l2g3l5":           "2 blocks, block 2 is 4 long|2 blocks, block 2 is 5 long",
	} {
		if got := strings.Join(visit(t, address).Labels(), "|"); got != want {
			t.Errorf("%s gives %s, want %s", address, got, want)
		}
	}
}

func TestDifferentHopsHaveDifferentLabelsWithNoLinkSyntax(t *testing.T) {
	syntax := regexp.MustCompile(`[a-z][0-9]|pattern`)
	patterns := rapid.StringMatching(`([ns][0-2]?e?(c[12])?(b[12])?(v[12])?(j[12])?){1,5}`)
	courses := rapid.StringMatching(`none|(g[12]l[12](r-?1)?){1,3}`)
	rapid.Check(t, func(t *rapid.T) {
		var l scenario.Link
		key, values := "pattern", patterns
		if rapid.Bool().Draw(t, "courses") {
			key, values = "course", courses
		}
		for slot := range scenario.MaxScenarios {
			l, _ = l.Set(link.NameIn(slot, key), values.Draw(t, key))
		}
		labels, all := l.Labels(), l.Scenarios()
		for i, label := range labels {
			twin := slices.Index(labels, label)
			if syntax.MatchString(label) || all[i].Course != all[twin].Course || !slices.Equal(all[i].Moves(), all[twin].Moves()) {
				t.Fatalf("%s gives %q", l, labels)
			}
		}
	})
}

func TestConditionsSayTheGameAndWhatIsNotStandard(t *testing.T) {
	const cs, games = "The game is Counter-Strike 1.6", "The game is Counter-Strike 1.6 for A, and Half-Life for B, at 100 fps."
	for address, want := range map[string]string{
		"hops=3&pattern=s&tail=500&game=hl":      "The game is Half-Life, at 100 fps.",
		"b.fps=250&gravity=600&cap=0&b.duck=9":   cs + ". This is not standard: speed cap off, gravity 600 u/s².",
		"b.game=hl":                              games,
		"b.game=hl&maxspeed=250":                 games + " This is not standard: max speed 250 u/s.",
		"course=g200l32":                         cs + ", at 100 fps. This is not standard: a gap of 200.",
		"air=human&insync=81":                    cs + ", at 100 fps. This is not standard: skilled strafing (estimate).",
		"air=human&insync=81&b.insync=50":        cs + ", at 100 fps. This is not standard: air strafing human (estimate).",
		"pattern=s&name=Me&b.pattern=n":          cs + ", at 100 fps. A has these settings: standup.",
		"b=a&b.name=You&name=normal&title=Hello": cs + ", at 100 fps. B is the same as A.",
	} {
		if got := visit(t, address).Conditions(); got != want {
			t.Errorf("%s gives %q, want %q", address, got, want)
		}
	}
}
