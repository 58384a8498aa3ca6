//go:build !js

package promise

import (
	"os"
	"path/filepath"
	"regexp"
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
			expectOutput(t, module, corrected(t, read(t, filepath.Join(program, "output.txt"))))
		})
	}
}

// corrected puts right the results that a release got wrong, which is no break.
func corrected(t *testing.T, output string) string {
	t.Helper()
	for _, pair := range regexp.MustCompile(`(?m)^- (.*\n)\+ (.*\n)`).FindAllStringSubmatch(read(t, "corrections.txt"), -1) {
		output = strings.ReplaceAll(output, "\n"+pair[1], "\n"+pair[2])
	}
	return output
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
