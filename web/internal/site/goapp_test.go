package site

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

var checkout = Config{Project: "../../.."}

// pinnedGoApp returns the real source, in a form that a test can change.
func pinnedGoApp(t *testing.T) fstest.MapFS {
	source, err := checkout.goAppSource()
	if err != nil {
		t.Fatal(err)
	}
	module := fstest.MapFS{}
	names, _ := fs.Glob(source, "pkg/app/*.go")
	for _, name := range append(names, "go.mod") {
		content, err := fs.ReadFile(source, name)
		if err != nil {
			t.Fatal(err)
		}
		module[name] = &fstest.MapFile{Data: content}
	}
	return module
}

func TestGoAppLosesItsServerAndNoOtherLine(t *testing.T) {
	module := pinnedGoApp(t)
	copied, err := goAppForBrowser(module)
	if err != nil {
		t.Fatal(err)
	}
	for name, content := range copied {
		if strings.Contains(string(content), `"net/http"`) {
			t.Errorf("%s still imports net/http", name)
		}
	}
	before, after := string(module[goAppMixedFile].Data), string(copied["go-app/"+goAppMixedFile])
	if lost := strings.Count(before, "\n") - strings.Count(after, "\n"); lost != len(goAppServerLines) {
		t.Errorf("%s lost %d lines, want %d", goAppMixedFile, lost, len(goAppServerLines))
	}
}

func TestAGoAppThatLacksAnEditedFileIsRefused(t *testing.T) {
	for _, name := range append([]string{goAppMixedFile}, goAppServerFiles...) {
		module := pinnedGoApp(t)
		delete(module, name)
		if _, err := goAppForBrowser(module); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("without %s: got %v", name, err)
		}
	}
}

func TestAGoAppThatChangesOrRepeatsAnEditedLineIsRefused(t *testing.T) {
	module := pinnedGoApp(t)
	source := string(module[goAppMixedFile].Data)
	for _, line := range goAppServerLines {
		for _, changed := range []string{line + " // changed", line + "\n" + line} {
			module[goAppMixedFile].Data = []byte(strings.Replace(source, line+"\n", changed+"\n", 1))
			if _, err := goAppForBrowser(module); err == nil || !strings.Contains(err.Error(), line) {
				t.Errorf("with %q: got %v", changed, err)
			}
		}
	}
}

func TestAProgramThatStillReachesTheServerIsRefused(t *testing.T) {
	// With no -modfile, the page has go-app as it comes.
	const want = goAppModule + "/pkg/app imports net/http"
	if err := checkout.checkNoServer("./wasm/page"); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
	if err := checkout.checkNoServer("./wasm/worker"); err != nil {
		t.Error(err)
	}
}
