//go:build !js

package promise

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheLibraryDocsModulePrintsWhatTheDocSays(t *testing.T) {
	doc := read(t, "../../../docs/library.md")
	module := besideCheckout(t)
	for name, language := range map[string]string{"go.mod": "go.mod", "main.go": "go"} {
		must(t, os.WriteFile(filepath.Join(module, name), []byte(codeBlock(t, doc, language)), 0o644))
	}
	expectOutput(t, module, codeBlock(t, doc, "text"))
}

// Each program and its output date from the release that names its folder. If one fails, mend the library, not them.
func TestAProgramWrittenForAReleasePrintsWhatItDidThen(t *testing.T) {
	releases, err := os.ReadDir("testdata/programs")
	must(t, err)
	for _, release := range releases {
		t.Run(release.Name(), func(t *testing.T) {
			program, module := filepath.Join("testdata/programs", release.Name()), besideCheckout(t)
			must(t, os.CopyFS(module, os.DirFS(program)))
			expectOutput(t, module, read(t, filepath.Join(program, "output.txt")))
		})
	}
}

// codeBlock insists on just one block in a language, so that the doc holds none that is not run.
func codeBlock(t *testing.T, doc, language string) string {
	t.Helper()
	parts := strings.Split(doc, "\n```"+language+"\n")
	if len(parts) != 2 {
		t.Fatalf("the doc has %d %s blocks, want 1", len(parts)-1, language)
	}
	code, _, _ := strings.Cut(parts[1], "```")
	return code
}
