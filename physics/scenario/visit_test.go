package scenario_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"fuser2/physics/link"
	"fuser2/physics/scenario"
)

func visit(t testing.TB, address string) scenario.Link {
	t.Helper()
	l, notices, err := scenario.Link{}.Visit(address)
	if err != nil || len(notices) > 0 {
		t.Errorf("%s: %v %v", address, notices, err)
	}
	return l
}

func TestWhatFollowsALinkIsNotPartOfIt(t *testing.T) {
	for _, keys := range []string{"v=1&b.pattern=n", "v=1&fps=99.5", "v=1&air=best", "v=1&sweep=air_ms", "v=1&charts=speed,vz", "v=1&b=a"} {
		for _, tail := range []string{
			"_", "__", "~~", "||", "/", "。", "）", "」", "！", "—", "—look", "|text", "|my jump & yours?", "|2 hops]]", "[/url]",
			"]see this[/url]",
			`">link</a>`, "😀", "👍🏽", "❤️", "\u200e", "\u202c", "%E2%80%8E", "%7Ctext", "**.", "&quot;", "?trk=x", "?from=app", "#_=_",
			"[/td]", "</s>", "|standup", "—standup", "'s", ":D", "...look", "--look",
			" test", " lol", "%20lol", " see this, ok?", "\nпривет", " (new)",
		} {
			if got := visit(t, "https://example.org/#"+keys+tail).Fragment(); got != keys {
				t.Errorf("%s with %q gives %s", keys, tail, got)
			}
		}
	}
}

func TestOtherSpellingsEqualTheCleanLink(t *testing.T) {
	for written, clean := range map[string]string{
		"fps&#61;60&amp;hops&#x3D;2&#38;fog&equals;2":     "fps=60&hops=2&fog=2",
		"||fps&amp;#061;60||":                             "fps=60",
		"cap=off&autohop=ON&penalty=false&air=off":        "cap=0&autohop=1&penalty=0",
		"fps=144fps&duck=0.35s&interval=1,32s&tail=80 ms": "fps=144&duck=350&interval=1320&tail=80",
		"sync=80%&speed=275u/s&rise=-18u&gravity=600u/s²": "sync=80&speed=275&rise=-18&gravity=600",
		`fps=125;duck=300\u0026rise=–20&b.pattern=nです`:    "fps=125&duck=300&rise=-20&b.pattern=n",
		"pattern=n2 s ns":                                 "pattern=n2sns",
		"air=under the cap lol":                           "air=cap",
		"duck=0.35 s lol":                                 "duck=350",
		"fps_max=99.5&b.fps_max=250":                      "b.fps=250",
		"pattern=n2,s-d/t&b.pattern=n|s":                  "pattern=n2sdt&b.pattern=ns",
		"pattern=standup&game=Half-Life":                  "pattern=s&game=hl",
		"gravity=1&sv_gravity=600&b.sv_airaccelerate=100": "gravity=600&b.airaccelerate=100",
		"sv_enablebunnyhopping=1&mp_jump_height=48":       "cap=0&jumpheight=48",
		"https://example.org/?page=2&v=20240&fps=60":      "fps=60",
	} {
		if got, want := visit(t, written), visit(t, clean); got != want {
			t.Errorf("%s gives %s, want %s", written, got, want)
		}
	}
}

func TestADoubtfulValueIsNotGuessedAt(t *testing.T) {
	for _, address := range []string{
		"interval=1’320", "interval=1'320", "duck=2min", "duck=2 min", "fps=60ms", "pattern=n2,3", "pattern=n2x3s", "pattern=n,s,x",
		"fps=125:duck=300", "duck=0.4秒",
	} {
		if l, notices, _ := (scenario.Link{}).Visit(address); len(notices) != 1 || l != (scenario.Link{}) {
			t.Errorf("%s gives %s, %v", address, l, notices)
		}
	}
}

func TestANearMissSuggestsTheKey(t *testing.T) {
	for name, meant := range map[string]string{
		"fsp": "fps", "gravty": "gravity", "b.patern": "b.pattern", "b_fps": "b.fps", "a.fps": "fps", "hop": "hops",
		"sv_gravty": "gravity", "air_accelerate": "airaccelerate", "framerate": "fps", "thme": "theme", "banana": "", "e.fps": "",
	} {
		_, notices, _ := scenario.Link{}.Visit("#" + name + "=1")
		if text := notices[0].String(); strings.Contains(text, "did you mean") != (meant != "") ||
			meant != "" && !strings.Contains(text, "mean "+meant+"?") {
			t.Errorf("%s: %s", name, text)
		}
	}
}

func TestOnlyAScenariosKeysReplaceWhatAPageShows(t *testing.T) {
	const home = "v=1&hops=2&b.fog=2&panel=budget"
	for address, want := range map[string]string{
		"": home, "?trk=x": home, "?anything=else": home, "#_=_": home, "#theme=dark": home + "&theme=dark",
		"?panel=sweep": "v=1&hops=2&b.fog=2&panel=sweep", "#fps=60": "v=1&fps=60", "#v=1": "v=1", "#b=a": "v=1&b=a",
	} {
		if got, notices, _ := visit(t, home).Visit(address); got.Fragment() != want || len(notices) > 0 {
			t.Errorf("%s gives %s, %v", address, got, notices)
		}
	}
}

func TestTypedCommasAreReadAsThePagePrintsThem(t *testing.T) {
	for _, c := range []struct{ key, typed, want string }{
		{"interval", "1,320", "1320"}, {"interval", "1,320 ms", "1320ms"}, {"interval", "1,320 s", "1,320s"},
		{"stamina", "1,315.79", "1315.79"},
		{"interval", "5,000", "5000"}, {"rise", "-1,000", "-1000"}, {"fps", "1,000", "1000"},
		{"fps", "99,5", "99,5"}, {"fps", "142,857", "142,857"}, {"friction", "0,125", "0,125"}, {"friction", "4,125", "4,125"},
	} {
		if got := link.Lookup(c.key).Ungrouped(c.typed); got != c.want {
			t.Errorf("%s typed as %s is %s, want %s", c.key, c.typed, got, c.want)
		}
	}
}

func checkReadsBack(t testing.TB, l scenario.Link) {
	t.Helper()
	if again := visit(t, l.Fragment()); again != l {
		t.Fatalf("%s came back as %s", l, again)
	}
}

// Equal links do the same next, so nothing can hide outside the address.
func TestAnyEditedLinkReadsBackEqual(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	edits := strings.Fields(`pattern=n pattern=s duck=100 duck=400 duck=550 release=0 release=500 release=600
		game=hl game=cs maxspeed=250 maxspeed=320 fps=100 fps=142.857 name=Ab&c%20 name=Я name=`)
	var l scenario.Link
	for range 5000 {
		switch slot := random.IntN(l.Count()); random.IntN(8) {
		case 0:
			l = l.WithCopyOf(slot)
		case 1:
			l = l.Without(slot)
		case 2:
			l = l.Swapped(slot, random.IntN(l.Count()))
		default:
			name, text, _ := strings.Cut(edits[random.IntN(len(edits))], "=")
			l, _ = l.Set(link.NameIn(slot, name), text)
		}
		l, _ = l.Mend()
		checkReadsBack(t, l)
	}
}

func FuzzVisit(f *testing.F) {
	for _, seed := range []string{
		"?a=1#fps&#61;60fps&c=a&d.sv_gravity=600|x", "release=500&b.duck=600&maxspeed=250&c.game=hl&edit=c", "pattern=n2-s。",
		"?title=Wiki#v=1&amp;title=A%2520b+%&c.name=%F0%9F%98%80%25%32%30&c.fps=60", "%23name%3DA%2526b",
	} {
		f.Add(seed)
	}
	home := visit(f, "hops=2&b.fog=2")
	f.Fuzz(func(t *testing.T, address string) {
		l, _, _ := home.Visit(address)
		checkReadsBack(t, l)
	})
}

func TestAnSvMaxspeedOverTheKnifesIsKeptWithAWarning(t *testing.T) {
	for address, warns := range map[string]bool{
		"sv_maxspeed=320": true, "b.sv_maxspeed=251": true, "game=hl&sv_maxspeed=320&b.game=cs": true,
		"maxspeed=221&sv_maxspeed=240": true, "sv_maxspeed=200&maxspeed=250": true, "maxspeed=260&sv_maxspeed=260": false,
		"sv_maxspeed=250": false, "maxspeed=320": false, "game=hl&sv_maxspeed=400": false, "sv_maxspeed=320&maxspeed=300": false,
	} {
		l, notices, _ := scenario.Link{}.Visit(address)
		warned := len(notices) == 1 && notices[0].Kept && strings.Contains(notices[0].String(), "The game uses the lower")
		if warned != warns {
			t.Errorf("%s gets %v", address, notices)
		}
		// Programs take any notice from Parse for an error.
		if parse(t, address).String() != l.String() || l.String() != parse(t, strings.ReplaceAll(address, "sv_", "")).String() {
			t.Errorf("%s reads as %s", address, l)
		}
	}
}
