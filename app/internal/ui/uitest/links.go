package uitest

import (
	"math"
	"math/rand/v2"
	"strings"

	"fuser2/physics/link"
)

// SeededLinks returns the same short runs every time. Many fail, and some have values or keys that cannot be used.
func SeededLinks(count int) (links []string) {
	random := rand.New(rand.NewPCG(1, 6))
	oneOf := func(values ...string) string { return values[random.IntN(len(values))] }
	for range count {
		pairs := []string{"hops=" + oneOf("1", "2", "4")}
		for range 1 + random.IntN(6) {
			key := link.Params()[random.IntN(len(link.Params()))]
			var value string
			switch {
			case key.Name == "hops":
				continue
			case random.IntN(12) == 0:
				value = oneOf("-99999", "ерунда", "1e99")
			case key.Pattern:
				value = oneOf("s", "d", "t", "w", "n2s", "tn", "n0", "sc650", "nb200", "nens3")
			case key.Course:
				value = oneOf("g200l64", "g400l32", "g150l32g170l32", "g100l64g900l64")
			case key.Choices != nil:
				value = key.Choices[random.IntN(len(key.Choices))].Value
			default:
				x := key.Min + (key.Max-key.Min)*math.Pow(random.Float64(), 3)
				value = link.FormatNumber(key.Nearest(math.Round(x*10) / 10))
			}
			pairs = append(pairs, oneOf("", "", "", "b.")+key.Name+"="+value)
		}
		pairs = append(pairs, oneOf("v=1", "air=human", "air=best", "pattern=s", "pattern=tn2", "course=g230l64", "ключ=1", "rise=60"))
		links = append(links, strings.Join(pairs, "&"))
	}
	return links
}
