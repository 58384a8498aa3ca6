package site

import (
	"strings"
	"testing"
	"testing/fstest"
)

var checkout = Config{Project: "../../.."}

// pinned returns a module's real source, in a form that a test can change.
func pinned(t *testing.T, s *slimming) fstest.MapFS {
	source, err := checkout.source(s.module)
	if err != nil {
		t.Fatal(err)
	}
	whole, _ := (&slimming{keep: s.keep}).apply(source)
	module := fstest.MapFS{}
	for name, content := range whole {
		module[name] = &fstest.MapFile{Data: content}
	}
	if _, err := s.apply(module); err != nil {
		t.Fatal(err)
	}
	return module
}

func TestALibraryThatLacksADroppedFileIsRefused(t *testing.T) {
	for _, s := range slimmings {
		for _, name := range s.drop {
			module := pinned(t, &s)
			delete(module, name)
			if _, err := s.apply(module); err == nil || !strings.Contains(err.Error(), name) {
				t.Errorf("without %s: got %v", name, err)
			}
		}
	}
}

func TestALibraryThatChangesOrRepeatsAnEditedLineIsRefused(t *testing.T) {
	for _, s := range slimmings {
		module := pinned(t, &s)
		for _, e := range s.edits {
			source := string(module[e.file].Data)
			for _, changed := range []string{e.line + " // changed", e.line + "\n" + e.line} {
				module[e.file].Data = []byte(strings.Replace(source, e.line+"\n", changed+"\n", 1))
				if _, err := s.apply(module); err == nil || !strings.Contains(err.Error(), e.line) {
					t.Errorf("with %q: got %v", changed, err)
				}
			}
			module[e.file].Data = []byte(source)
		}
	}
}

func TestAProgramThatStillReachesAnUnwantedPackageIsRefused(t *testing.T) {
	// With no -modfile, the page has the libraries as they come.
	if err := checkout.checkImports([]string{"net/http"}, "./wasm/page"); err == nil || !strings.Contains(err.Error(), "/pkg/app imports net/http") {
		t.Errorf("got %v", err)
	}
	if err := checkout.checkImports(unwanted, "./wasm/worker"); err != nil {
		t.Error(err)
	}
}
