//go:build !js

package browsertest

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image/png"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"fuser2/web/internal/site"
)

// slowHost holds back the page's program until something is sent on the channel.
func slowHost(t *testing.T) (string, chan<- bool) {
	return hostThatHolds(t, "/assets/page-", "/assets/jump-")
}

func hostThatHolds(t *testing.T, assets ...string) (string, chan<- bool) {
	release := make(chan bool)
	defer t.Cleanup(func() { close(release) }) // deferred so that it runs before the server's cleanup, which waits for held requests
	return otherHost(t, func(w http.ResponseWriter, r *http.Request, files http.Handler) {
		w.Header().Set("Cache-Control", "no-store")
		if slices.ContainsFunc(assets, func(asset string) bool { return strings.Contains(r.URL.Path, asset) }) {
			select {
			case <-release:
			case <-r.Context().Done():
			}
		}
		files.ServeHTTP(w, r)
	}), release
}

func hostWithout(t *testing.T, asset string) string { return hostThatAnswers(t, asset, http.NotFound) }

func hostThatAnswers(t *testing.T, asset string, answer http.HandlerFunc) string {
	return otherHost(t, func(w http.ResponseWriter, r *http.Request, files http.Handler) {
		if strings.Contains(r.URL.Path, asset) {
			files = answer
		}
		files.ServeHTTP(w, r)
	})
}

func presetPages(t *testing.T) (pages []string) {
	files, _ := filepath.Glob(filepath.Join(built, "presets", "*.html"))
	if len(files) < 14 {
		t.Fatalf("only %d presets have pages", len(files))
	}
	for _, file := range files {
		if name := filepath.Base(file); name != "how-far.html" { // which shows no link
			pages = append(pages, "presets/"+name)
		}
	}
	return pages
}

func TestPagesShowChartsAndAnswersAtOnceAndDoNotMoveWhenTheyComeAlive(t *testing.T) {
	const layout = `$$("h1, .answer, .picture, .sliders, .scene, .stack, .course, .grid, .panel-tabs, section").map((e) => {
		const r = e.getBoundingClientRect();
		return [r.left, r.top, r.width, r.height].map(Math.round) + (e.matches("h1, .answer") ? e.textContent : "") }).join("\n")`
	host, release := slowHost(t)
	v := newVisitor(t)
	for i, page := range append([]string{"", "", "learn.html", "learn.html", "jump.html", "jump.html"}, presetPages(t)...) {
		v.Resize([]int{1280, 390}[i%2], 850)
		v.Go(host + page)
		v.sees("#loading", "Loading")
		v.expect(`$$(".stack .stills, .scene-stills").length > 0 &&
			$$(".stack .stills, .scene-stills").every((e) => [...e.children].filter((svg) => svg.checkVisibility()).length === 1)`)
		v.expect(`$$(".stills path, .scene path").some((path) => path.getAttribute("stroke") === "var(--series-a)") &&
			/\d/.test($(".answer:not([hidden]), .grid-answer").innerText)`)
		still := v.text(layout)
		release <- true
		v.WaitLive()
		v.Wait(`$$(".stack canvas").length === $$(".stack").length && !$(".stills, .scene-stills") && !$("#loading").checkVisibility()`)
		if live := v.text(layout); live != still {
			t.Errorf("%q moved from\n%s\nto\n%s", page, still, live)
		}
	}
}

func TestEachPresetPageHasTagsAndAnImageForChatApps(t *testing.T) {
	v := newVisitor(t)
	images := map[string]bool{}
	v.disableScripts() // chat apps run none
	for _, page := range presetPages(t) {
		v.Go(home + page)
		tag := func(name string) string { return v.text(fmt.Sprintf(`$("meta[property='og:%s']").content`, name)) }
		if tag("title") != v.text(`$("h1").textContent`) || tag("description") != v.text(`$(".answer").textContent`) ||
			tag("url") != site.TestURL+"/"+page {
			t.Errorf("%s has the tags %q, %q and %q", page, tag("title"), tag("description"), tag("url"))
		}
		file, _ := os.ReadFile(filepath.Join(built, strings.TrimPrefix(tag("image"), site.TestURL)))
		size, err := png.DecodeConfig(bytes.NewReader(file))
		if err != nil || size.Width != 1200 || size.Height != 630 || images[tag("image")] {
			t.Errorf("%s has the image %s: %v, %v", page, tag("image"), size, err)
		}
		images[tag("image")] = true
	}
}

func TestThePageItselfStartsTheOneDownloadOfTheProgram(t *testing.T) {
	v := visit(t, "presets/countjump.html")
	v.expect(`Object.keys(headStart).some((name) => name.includes(".wasm")) &&
		Object.keys(headStart).every((name) => performance.getEntriesByName(name).length === 1)`)
	v.expect(`performance.getEntriesByType("resource").filter((e) => e.name.includes(".wasm")).length === 1`)
	v.expect(looked)
	v.askedOnlyFor("countjump.html", "loader.js", "style.css", "decoder.js.gz", "charts.js.xz", "page.wasm.xz", "words-en.txt.xz")
}

func TestAFailedLoadSaysSo(t *testing.T) {
	for want, answer := range map[string]http.HandlerFunc{
		"404":                 http.NotFound,
		"could not be loaded": func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("\x1f\x8b cut short")) },
	} {
		v := newVisitor(t)
		v.Go(hostThatAnswers(t, "/assets/page-", answer))
		v.sees("#failure", want)
		v.audit("a failed load")
	}
}

func TestGoStoppingSaysSo(t *testing.T) {
	tab := browserOf(t).NewTab(1280, 900, func(err error) { t.Fatal(err) }) // exceptions are expected here
	defer tab.Close()
	v := visitor{tab, t}
	v.Go(home)
	v.WaitLive()
	v.Run(`fuser2.setAddress = () => { throw new Error("a bug") }`)
	v.set(slider("fps"), "200")
	v.sees("#failure", "has stopped")
}

// worksFully checks the page and its worker.
func (v visitor) worksFully(address string) {
	v.Go(address + "#hops=4&air=best&ground=none&duck=200&panel=solve")
	v.WaitLive()
	v.sees(".finding", "n2s2s2n1")
	v.expect(`$("canvas")`)
}

func TestAHostMayInflateTheGzippedFilesItself(t *testing.T) {
	newVisitor(t).worksFully(otherHost(t, func(w http.ResponseWriter, r *http.Request, files http.Handler) {
		if strings.HasSuffix(r.URL.Path, ".gz") {
			w.Header().Set("Content-Encoding", "gzip")
		}
		files.ServeHTTP(w, r)
	}))
}

func TestTheDocumentedSecurityPolicyIsEnough(t *testing.T) {
	docs, _ := os.ReadFile("../../../docs/embedding.md")
	_, policy, found := strings.Cut(string(docs), "Content-Security-Policy: default-src")
	if !found {
		t.Fatal("docs/embedding.md gives no policy")
	}
	policy, _, _ = strings.Cut("default-src"+policy, "\n")
	under := func(policy string) string {
		return otherHost(t, func(w http.ResponseWriter, r *http.Request, files http.Handler) {
			w.Header().Set("Content-Security-Policy", policy)
			files.ServeHTTP(w, r)
		})
	}
	v := newVisitor(t)
	v.BeforeLoad(`window.violations = []; addEventListener("securitypolicyviolation", (e) => violations.push(e.violatedDirective))`)
	v.opensTheExample(under(policy))
	v.expect(`violations.length === 0`)
	v.worksFully(under(policy))
	v.click("Export")
	v.download("Save as PNG", "fuser2-charts.png")
	v.click("Close")
	v.click("Embed")
	v.Wait(`$("iframe").contentDocument?.querySelector("canvas") && violations.length === 0`)
	v.worksFully(under(regexp.MustCompile(` blob:| 'sha256-.*?'`).ReplaceAllString(policy, "")))
}

func TestTheArchiveRunsFromAFolder(t *testing.T) {
	archive, folder := filepath.Join(t.TempDir(), "site.zip"), t.TempDir()
	if err := site.Archive(built, archive); err != nil {
		t.Fatal(err)
	}
	packed, err := zip.OpenReader(archive)
	if err == nil {
		err = os.CopyFS(folder, packed)
		_ = packed.Close()
	}
	if err != nil {
		t.Fatal(err)
	}
	notices, _ := os.ReadFile(filepath.Join(folder, "licenses.txt"))
	for _, name := range []string{"go-app", "go-echarts", "uuid", "Go: LICENSE", "echarts: NOTICE", "zrender", "tslib", "xz-decompress"} {
		if !bytes.Contains(notices, []byte(name)) {
			t.Errorf("licenses.txt lacks %s", name)
		}
	}
	v := newVisitor(t)
	v.opensTheExample("file://" + folder + "/")
	v.worksFully("file://" + folder + "/index.html")
	v.click("Questions")
	v.click("What does a countjump gain?")
	v.Wait(`location.pathname.endsWith("/presets/countjump.html") && $("canvas")`)
	v.click("Русский")
	v.Wait(`location.pathname.endsWith("/ru/presets/countjump.html") && $("canvas") && !$("html.loading")`)
}

func TestAReloadAfterARedeployGetsTheNewVersion(t *testing.T) {
	var redeployed atomic.Bool
	page, _ := os.ReadFile(filepath.Join(built, "index.html"))
	v := newVisitor(t)
	v.Go(otherHost(t, func(w http.ResponseWriter, r *http.Request, files http.Handler) {
		w.Header().Set("Cache-Control", "max-age=600") // as GitHub Pages sends
		if redeployed.Load() && r.URL.Path == subPath {
			_, _ = w.Write(bytes.Replace(page, []byte("<title>"), []byte(`<meta name="new"><title>`), 1))
			return
		}
		files.ServeHTTP(w, r)
	}))
	v.WaitLive()
	requests, _ := v.Log()
	for _, request := range requests {
		if _, name, isAsset := strings.Cut(request, "/assets/"); isAsset && len(name)-strings.Index(name, "-") < len("-0123456789.js") {
			t.Errorf("%s has no hash in its name", name)
		}
	}
	redeployed.Store(true)
	v.Do(chromedp.Reload())
	v.WaitLive()
	v.expect(`$("meta[name=new]") && !navigator.serviceWorker.controller`)
}
