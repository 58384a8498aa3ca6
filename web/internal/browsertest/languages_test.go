//go:build !js

package browsertest

import (
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"strings"
	"testing"

	"fuser2/web/internal/site"
)

// preferring sets the browser's languages. Its host is the test's own, and so is that host's storage.
func preferring(t *testing.T, languages string) (v visitor, host string) {
	v = newVisitor(t)
	v.BeforeLoad(fmt.Sprintf(`Object.defineProperty(navigator, "languages", {value: %q.split(",")})`, languages))
	return v, otherHost(t, func(w http.ResponseWriter, r *http.Request, files http.Handler) { files.ServeHTTP(w, r) })
}

func (v visitor) isAt(address string) {
	v.Wait(fmt.Sprintf(`location.href === %q && document.readyState === "complete" && !$("html.loading")`, address))
}

const offered = `$$(".offer").some((e) => e.checkVisibility())`

func TestEveryPageButTheManualHasARussianTwinAndNamesIt(t *testing.T) {
	pages, _ := fs.Glob(os.DirFS(built), "*.html")
	presets, _ := fs.Glob(os.DirFS(built), "presets/*.html")
	if len(pages) < 8 || len(presets) < 20 {
		t.Fatalf("found only %v and %v", pages, presets)
	}
	for _, path := range append(pages, presets...) {
		address := strings.TrimSuffix(path, "index.html")
		for tag, folder := range map[string]string{"en": "", "ru": "ru/"} {
			page, err := fs.ReadFile(os.DirFS(built), folder+path)
			for _, want := range []string{
				`<html lang="` + tag + `"`, `"og:url" content="` + site.TestURL + "/" + folder + address + `"`,
				`hreflang="en" href="` + site.TestURL + "/" + address + `"`, `hreflang="ru" href="` + site.TestURL + "/ru/" + address + `"`,
			} {
				if !strings.Contains(string(page), want) {
					t.Errorf("%s lacks %s (%v)", folder+path, want, err)
				}
			}
		}
	}
}

func TestTheSwitchKeepsThePageAndItsLink(t *testing.T) {
	v := visit(t, "presets/countjump.html")
	v.click("Русский")
	v.isAt(home + "ru/presets/countjump.html")
	v.set(slider("fps"), "250") // which takes the address out of the preset's folder
	v.Wait(`location.hash.includes("fps=250")`)
	link := v.text("location.hash")
	v.click("English")
	v.isAt(home + link)
	v.expect(fmt.Sprintf(`document.documentElement.lang === "en" && $(%q).value === "250"`, box("fps")))

	v.Go(home + "glossary.html#fog")
	v.click("Русский")
	v.isAt(home + "ru/glossary.html#fog")
	v.Go(home + "manual/links.html")
	v.click("Русский")
	v.isAt(home + "ru/#" + firstScreen)
}

func TestTheSwitchKeepsAnOpenDemoAndAClip(t *testing.T) {
	v := withJumpChosen(t)
	v.Run(`navigator.clipboard.writeText = async (text) => { window.copied = text }`)
	v.clickAt(`$(".jump .copy")`, 0.5, 0.5)
	v.Wait(`window.copied`)
	clip := strings.TrimPrefix(v.text("copied"), home)
	v.click("Русский")
	v.Wait(`document.documentElement.lang === "ru" && $$(".jumps tbody tr").length === 10`)
	v.Run(`history.back()`)
	v.Wait(`document.documentElement.lang === "en" && $$(".jumps tbody tr").length === 10`)

	v.Go(home + clip)
	v.WaitLive()
	v.click("Русский")
	v.isAt(home + "ru/" + clip)
	v.sees(".jump h2", "0:04,84")
}

func TestTheSwitchKeepsADemosMapAndAPairOfRuns(t *testing.T) {
	v := visit(t, "demo.html")
	v.drop(droppedFile{"mine.dem", demoFile(t, "-trace", "course-slips.csv")}, fromTestbed(t, "testbed.bsp"))
	v.sees(".verdict", "from the start button to the finish button")
	v.click("Русский")
	v.isAt(home + "ru/demo.html")
	v.click("English")
	v.isAt(home + "demo.html")
	v.sees(".verdict", "from the start button to the finish button")

	v.click("Compare two runs")
	v.sees(".slots", "mine.dem", "testbed.bsp")
	v.drop(fromTestbed(t, "course-clean.csv"))
	v.sees(".verdict", "B is 5.13 s behind A")
	v.click("Swap A and B")
	v.sees(".verdict", "A is 5.13 s behind B")
	v.click("Русский")
	v.isAt(home + "ru/demo.html#compare")
	v.sees(".slots", "mine.dem", "course-clean.csv", "testbed.bsp")
	v.sees(".verdict", "A отстаёт от B на 5,13")
}

func TestARussianBrowserIsOfferedRussianOnceAndNeverSentThere(t *testing.T) {
	v, host := preferring(t, "uk,ru-RU,en")
	v.Resize(320, 640)
	v.Go(host + "embed.html")
	v.WaitLive()
	v.expect("!" + offered)
	v.Go(host + "#v=1&hops=2")
	v.isAt(host + "#v=1&hops=2")
	v.expect(offered + ` && $(".offer").getBoundingClientRect().bottom <= $("header").getBoundingClientRect().top`)
	v.expect(`document.documentElement.scrollWidth <= 320`)
	v.audit("the offer")
	v.clickAt(`$(".offer a")`, 0.5, 0.5)
	v.isAt(host + "ru/#v=1&hops=2")
	v.Go(host + "learn.html")
	v.isAt(host + "learn.html")
	v.expect("!" + offered)
}

func TestTheOfferCanBeDeclinedAndIsNotMadeToABrowserThatPrefersThePagesLanguage(t *testing.T) {
	v, host := preferring(t, "en-GB,ru")
	v.Go(host + "glossary.html")
	v.isAt(host + "glossary.html")
	v.expect("!" + offered)
	v.Go(host + "ru/glossary.html")
	v.click("No, thanks")
	v.Wait("!" + offered)
}

func TestAVisitorDownloadsOnlyTheirOwnLanguageAndAtOnce(t *testing.T) {
	for tag, folder := range map[string]string{"en": "", "ru": "ru/"} {
		v := visit(t, folder+"embed.html#hops=2&panel=solve")
		v.Wait(`$(".work.finished")`)
		v.askedOnlyFor("embed.html", "loader.js", "style.css", "decoder.js.gz", "charts.js.xz", "look.wasm.xz", "page.wasm.xz",
			"worker.js", "worker.wasm.gz", "look-words-"+tag+".txt.xz", "words-"+tag+".txt.xz")
		v.expect(`Object.keys(headStart).some((name) => name.includes("look-words-"))`)
	}
}
