package scenario_test

import (
	"errors"
	"strings"
	"testing"

	"fuser2/physics/scenario"
)

func TestMangledLinksEqualCleanOnes(t *testing.T) {
	const (
		site = "https://example.org/fuser2/"
		keys = "v=1&fps=100.5&rise=-4&b.pattern=s2"
	)
	for _, address := range []string{
		keys, "#" + keys, "?" + keys, site + "#" + keys, site + "embed.html#" + keys, "file:///tmp/index.html#" + keys,
		site + "#v=1&amp;fps=100.5&amp;rise=-4&AMP;b.pattern=s2",
		site + `#v=1&amp;amp;fps=100.5&#38;rise=-4\&b.pattern=s2`,
		strings.ToUpper(site + "#" + keys),
		"fps=100,5&rise=−4&b.pattern=s2",
		site + "%23v%3D1%26fps%3D100%2C5%26rise%3D%2D4%26b.pattern%3Ds2",
		site + "#fps%253D100.5%2526rise=%E2%88%924&b.pattern=s2",
		" #fps = 100.5 &\n rise=-4%20&+b.pattern=s 2\u200b ",
		site + "#" + keys + ".", site + "#" + keys + ")", site + "#" + keys + "].", site + "#" + keys + "&",
		"<" + site + "#" + keys + ">", "[see](" + site + "#" + keys + "),", `"` + keys + `"`,
		site + "?" + keys, site + "?" + keys + "#", site + "?fps=60&rise=-4#fps=100.5&b.pattern=s2",
		site + "?utm_source=chat&fbclid=Ab_1#" + keys, site + "?title=Bhop#" + keys, site + "?" + keys + "&gclid=x",
		site + "#" + keys + "?utm_medium=x&utm_campaign=y", site + "#" + keys + ":~:text=stamina",
		keys + "?utm_source=chat", keys + "#",
		"fps=nonsense&fps=60&" + keys,
	} {
		if got := parse(t, address).String(); got != keys {
			t.Errorf("%s gives %s", address, got)
		}
		if !scenario.NamesKeys(address) {
			t.Errorf("%s names no keys", address)
		}
	}
}

func TestAnAddressWithoutKeysIsTheDefault(t *testing.T) {
	for _, address := range []string{
		"", "#", "https://example.org/", "index.html", "https://example.org/a=b/?utm_source=x", "example.org#",
	} {
		if got := parse(t, address).String(); got != "v=1" || scenario.NamesKeys(address) {
			t.Errorf("%s gives %s", address, got)
		}
	}
}

func TestANoticeNamesKeyValueAllowedAndUsed(t *testing.T) {
	for _, c := range []struct{ address, key, value, allowed, used string }{
		{"fps=5000", "fps", "5000", "from 20 to 1000", "1000"},

		{"fps=fast", "fps", "fast", "from 20 to 1000", "100"},
		{"speed=nan", "speed", "nan", "from 0 to 2000", "250"},
		{"speed=0x10", "speed", "0x10", "from 0 to 2000", "250"},
		{"speed=", "speed", "", "from 0 to 2000", "250"},
		{"fog=2.4", "fog", "2.4", "a whole number", "2"},
		{"interval=1,320", "interval", "1,320", "no thousands separator", "1.32"},
		{"air=lots", "air", "lots", "none, best, cap or human", "none"},
		{"pattern=s101", "pattern", "s101", "n, s, d, t and w", "n"},
		{"pattern=" + strings.Repeat("s", 101), "pattern", strings.Repeat("s", 101), "up to 100", "n"},
		{"maxspeed=x&game=hl", "maxspeed", "x", "from 50 to 2000", "320"},
		{"c.fps=x&fps=60", "c.fps", "x", "from 20 to 1000", "60"},
		{"release=400", "release", "400", "later than duck (400)", "0"},
		{"release=500&b.duck=600", "b.release", "500", "later than duck (600)", "0"},
		{"theme=pink", "theme", "pink", "auto, light or dark", "auto"},
		{"charts=speed,pie", "charts", "speed,pie", "stamina, speed", "speed"},
		{"v=2", "v", "2", "newer release", "1"},
		{"fsp=60", "fsp", "60", "hops", ""},
		{"e.fps=60", "e.fps", "60", "hops", ""},
	} {
		link, notices, err := scenario.Parse(c.address + "&hops=3")
		if err != nil || len(notices) != 1 || link.Scenarios()[0].Hops != 3 {
			t.Errorf("%s gives %s, %v, %v", c.address, link, notices, err)
			continue
		}
		n := notices[0]
		if n.Key != c.key || n.Value != c.value || !strings.Contains(n.Allowed, c.allowed) || n.Used != c.used {
			t.Errorf("%s gives %#v", c.address, n)
		}
		for _, part := range []string{c.key, c.value[:min(len(c.value), 40)], c.allowed, c.used} {
			if !strings.Contains(n.String(), part) {
				t.Errorf("%q leaves out %q", n, part)
			}
		}
	}
}

func TestALinkHoldsAtMost8kB(t *testing.T) {
	longest := "hops=3" + strings.Repeat("&", 8192-len("hops=3"))
	if got := first(t, longest).Hops; got != 3 {
		t.Errorf("%d hops", got)
	}
	if _, _, err := scenario.Parse(longest + "&"); !errors.Is(err, scenario.ErrLinkTooLong) || !strings.Contains(err.Error(), "8 kB") {
		t.Errorf("one byte more gives %v", err)
	}
}
