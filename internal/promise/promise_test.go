//go:build !js

package promise

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheLibraryDocsModulePrintsWhatTheDocSays(t *testing.T) {
	doc := read(t, "../../docs/library.md")
	module := besideCheckout(t)
	for name, language := range map[string]string{"go.mod": "go.mod", "main.go": "go"} {
		must(t, os.WriteFile(filepath.Join(module, name), []byte(codeBlock(t, doc, language)), 0o644))
	}
	expectOutput(t, module, codeBlock(t, doc, "text"))
}

// The program and its output date from the first release. If this fails, mend the library, not them.
func TestAProgramWrittenForTheFirstReleasePrintsWhatItDidThen(t *testing.T) {
	module := besideCheckout(t)
	must(t, os.CopyFS(module, os.DirFS("testdata/old")))
	expectOutput(t, module, read(t, "testdata/old/output.txt"))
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
