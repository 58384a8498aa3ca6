package site

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"fuser2/app"
)

func TestTheHeaviestPageDecidesTheBudget(t *testing.T) {
	noise := func(size int) []byte {
		content := make([]byte, size)
		_, _ = rand.NewChaCha8([32]byte{}).Read(content)
		return content
	}
	for _, c := range []struct {
		page, wasm, look int
		fits             bool
	}{{90_000, 2_700_000, 650_000, true}, {90_000, 2_700_001, 1, false}, {95_000, 1, 1, false}, {90_000, 1, 650_001, false}} {
		site := files{"index.html": noise(10), "presets/a.html": noise(c.page), assetFolder + "loader.js": noise(5_000)}
		copy(site["presets/a.html"], `<html data-program="calculator">`)
		weight := site.weigh(assets{Loader: "loader.js", packed: map[string]packedAsset{
			"page": {Bytes: c.wasm}, "look": {Bytes: c.look}, "decoder": {Bytes: 10_000}, "charts": {Bytes: 195_000},
		}})
		if err := weight.check(); (err == nil) != c.fits {
			t.Errorf("%+v: %v", weight, err)
		}
	}
}

func TestAPageWeighsWithItsOwnLanguagesCatalogue(t *testing.T) {
	const page = `<html lang="ru" data-program="calculator">`
	weigh := func(packed map[string]packedAsset) Weight {
		return files{"ru/index.html": []byte(page)}.weigh(assets{packed: packed})
	}
	without := weigh(nil)
	with := weigh(map[string]packedAsset{
		"words-en": {Bytes: 1}, "look-words-en": {Bytes: 2}, "words-ru": {Bytes: 40}, "look-words-ru": {Bytes: 8},
	})
	if with.Live-without.Live != 40 || with.Look-without.Look != 8 {
		t.Errorf("%+v with the catalogues, and %+v without", with, without)
	}
}

func TestPrerenderedHTMLMeansWhatTheLiveElementsDo(t *testing.T) {
	got, err := tidyHTML(`<p hidden="false" class="a" aria-hidden>` + "\n  <b>&lt;1</b>\n  " + `<input name="fps" hidden></p>`)
	if want := `<p aria-hidden="true" class="a"><b>&lt;1</b><input disabled="" hidden="" name="fps"></p>`; err != nil || got != want {
		t.Errorf("got %s (%v), want %s", got, err, want)
	}
}

func TestARebuildDropsOldAssetsAndKeepsOtherFiles(t *testing.T) {
	folder := t.TempDir()
	for _, build := range []files{{"CNAME": nil, "assets/old.js": nil}, {"assets/new.js": nil}} {
		if err := build.write(folder, "assets"); err != nil {
			t.Fatal(err)
		}
	}
	for name, wanted := range map[string]bool{"CNAME": true, "assets/new.js": true, "assets/old.js": false} {
		if _, err := os.Stat(filepath.Join(folder, name)); (err == nil) != wanted {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAProgramThatReachesABarredPackageIsRefused(t *testing.T) {
	checkout := Config{Project: "../../.."}
	if err := checkout.refuseImport("net/http", "./wasm/page"); err == nil || !strings.Contains(err.Error(), "go-app/v10/pkg/app") {
		t.Errorf("got %v", err)
	}
	if err := checkout.refuseImport("net/http", "./wasm/worker"); err != nil {
		t.Error(err)
	}
}

func TestWithoutTheSitesAddressAPreviewImageIsRelative(t *testing.T) {
	page := app.Page{Path: "presets/a.html", Data: map[string]string{"root": "../"}}
	for tag, want := range map[string]string{"en": "../assets/a.png", "ru": "../../assets/a.png"} {
		if filled := new(builder).frame(assets{}, language{Tag: tag}, page, "assets/a.png"); filled.Image != want || filled.Address != "" {
			t.Errorf("%s: got %q and %q", tag, filled.Image, filled.Address)
		}
	}
}

func TestEverySourceButNoTestOrOutputOutdatesTheTestsSite(t *testing.T) {
	for path, outdates := range map[string]bool{
		"go.sum": true, "app/a.go": true, "app/build/a.txt": true, "web/style/a.css": true, "web/package-lock.json": true,
		"app/a_test.go": false, "app/testdata/a": false, "build/a": false, "web/node_modules/a": false, ".git/a": false, "ci.log": false,
	} {
		before, _ := hashSources(fstest.MapFS{path: {Data: []byte("old")}})
		after, err := hashSources(fstest.MapFS{path: {Data: []byte("new")}})
		if err != nil || (before != after) != outdates {
			t.Errorf("a change to %s takes the hash from %s to %s: %v", path, before, after, err)
		}
	}
}

func TestAnAddressWithNoSchemeIsRefused(t *testing.T) {
	if _, err := Build(Config{URL: "example.org/fuser2"}); err == nil || !strings.Contains(err.Error(), "https://") {
		t.Errorf("got %v", err)
	}
}

func TestTheFirstLookKeepsWholeEntriesOfTheSectionsThatItNames(t *testing.T) {
	const catalogue = "# A comment\nanswer.a = One \\\n  two.\nlesson.a = Three \\\n  answer.b = no entry\nanswer.c = Four.\n"
	if got, want := sectionsNamedIn([]byte("xanswer.ay"), catalogue), "answer.a = One \\\n  two.\nanswer.c = Four.\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestJoinedSegmentsHoldTheSameMemory(t *testing.T) {
	const before, after = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01", "\x00\x02\x01x"
	const two = "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"
	const one = "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c"
	if got, err := joinSegments([]byte(before + two + after)); err != nil || string(got) != before+one+after {
		t.Errorf("got %q, %v", got, err)
	}
	for _, damaged := range []string{before, before + two[:9], before + strings.Replace(two, "\x41", "\x23", 1)} {
		if _, err := joinSegments([]byte(damaged)); err == nil {
			t.Errorf("%q passes", damaged)
		}
	}
}
