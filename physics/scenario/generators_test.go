package scenario_test

import (
	"flag"
	"log"
	"net/url"
	"os"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fuser2/physics/scenario"
)

// TestMain fixes the seed. The command line, which is parsed later, can still choose another.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "16", "rapid.checks": "300", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			log.Fatal(err)
		}
	}
	os.Exit(m.Run())
}

func spelled(x float64) string {
	return strconv.FormatFloat(x, 'g', -1, 64)
}

// anyValue draws from the whole of a domain, its ends included.
func anyValue(t *rapid.T, key string, d scenario.Domain) string {
	choice := rapid.Custom(func(t *rapid.T) string { return rapid.SampledFrom(d.Choices).Draw(t, "choice").Value })
	switch {
	case key == "pattern":
		return rapid.StringMatching(`([nsdt]([1-3]|[1-9][0-9]|100)?){1,100}|`+
			`([nsdtw][0-9]?e?(c[1-9][0-9]{0,3})?(b[1-9][0-9]{0,2})?(v[1-9][0-9]{0,3})?(j[1-9][0-9]{0,2})?){1,20}`).Draw(t, key)
	case key == "course":
		return rapid.StringMatching(`none|(g1?[0-9]{1,2}l[1-9][0-9]{0,2}(\.5)?(r-?[1-9][0-9]?)?){1,12}|`+
			`(g(0|2000)l(1|2000)(r-?1000)?){1,100}`).Draw(t, key)
	case d.Text > 0:
		return url.QueryEscape(rapid.StringMatching(`[A-Za-zЯ跳 &#=?+.]{1,12}`).Draw(t, key))
	case d.List:
		return rapid.OneOf(rapid.Just("none"), rapid.Map(rapid.SliceOfN(choice, 1, 5), func(words []string) string {
			return strings.Join(words, ",")
		})).Draw(t, key)
	case d.Choices != nil:
		return choice.Draw(t, key)
	}
	// Float64Range favours tiny numbers, so an even spread is drawn as well.
	even := rapid.Map(rapid.Uint64(), func(n uint64) float64 {
		return d.Min + (d.Max-d.Min)*float64((n*0x9e3779b97f4a7c15)>>11)/(1<<53)
	})
	x := rapid.OneOf(even, rapid.SampledFrom([]float64{d.Min, d.Max}), rapid.Float64Range(d.Min, d.Max)).Draw(t, key)
	return spelled(d.Nearest(x))
}

// anyKeys leaves some keys at their defaults, or ordinary runs would hardly come up.
func anyKeys(t *rapid.T, index int) (parts []string) {
	for _, p := range scenario.Params() {
		if rapid.Bool().Draw(t, "has "+p.Key) {
			parts = append(parts, scenario.Key(index, p.Key)+"="+anyValue(t, p.Key, p.Domain))
		}
	}
	return parts
}

// linkOf allows only the notice that no single range can rule out.
func linkOf(t *rapid.T, parts []string) scenario.Link {
	address := strings.Join(parts, "&")
	t.Log(address)
	link, notices, err := scenario.Parse(address)
	if err != nil {
		t.Fatal(err)
	}
	for _, notice := range notices {
		if !strings.Contains(notice.Allowed, "later than duck") {
			t.Fatal(notice)
		}
	}
	return link
}

func anyScenario(t *rapid.T) scenario.Scenario {
	return linkOf(t, anyKeys(t, 0)).Scenarios()[0]
}

func anyLink(t *rapid.T) scenario.Link {
	var parts []string
	for i := range rapid.IntRange(1, scenario.MaxScenarios).Draw(t, "scenarios") {
		parts = append(parts, anyKeys(t, i)...)
	}
	for _, o := range scenario.Options() {
		if rapid.Bool().Draw(t, "has "+o.Key) {
			parts = append(parts, o.Key+"="+anyValue(t, o.Key, o.Domain))
		}
	}
	return linkOf(t, parts)
}
