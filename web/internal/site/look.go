package site

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// compileLook compiles the first look as small as it can be. Its catalogue is cut to the sections that it can name,
// and is a constant, since package embed would bring time and io/fs with it.
func (c Config) compileLook() ([]byte, error) {
	catalogue, err := os.ReadFile(filepath.Join(c.Project, "physics", "words", "en.properties"))
	if err != nil {
		return nil, err
	}
	wordless, err := c.compileLookWith("")
	if err != nil {
		return nil, err
	}
	return c.compileLookWith(sectionsNamedIn(wordless, string(catalogue)))
}

func (c Config) compileLookWith(catalogue string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "fuser2-look")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	overlay := files{
		"builtin.go":   fmt.Appendf(nil, "package words\nvar builtIn = %q", catalogue),
		"overlay.json": fmt.Appendf(nil, `{"Replace": {"physics/words/builtin.go": %q}}`, filepath.Join(folder, "builtin.go")),
	}
	if err := overlay.write(folder); err != nil {
		return nil, err
	}
	overlaid := "-overlay=" + filepath.Join(folder, "overlay.json")
	if err := cmp.Or(c.refuseImport("fmt", overlaid, lookProgram), c.refuseImport("time", overlaid, lookProgram)); err != nil {
		return nil, err
	}
	// Inlining would be 6% of the size. Only the physics needs it.
	return c.wasm(lookProgram, overlaid, "-gcflags=all=-l", "-gcflags=fuser2/physics=", "-gcflags=fuser2/physics/internal/angle=")
}

var catalogueEntry = regexp.MustCompile(`(?m)^([a-z]+\.)(.*\\\n)*.*\n`)

// sectionsNamedIn keeps the entries that a program can ask for. A test in package words sees that every call spells out its section.
func sectionsNamedIn(program []byte, catalogue string) string {
	program = bytes.ReplaceAll(program, []byte(".go\x00"), nil) // the names of source files, such as route.go, ask for nothing
	var kept strings.Builder
	for _, entry := range catalogueEntry.FindAllStringSubmatch(catalogue, -1) {
		if bytes.Contains(program, []byte(entry[1])) {
			kept.WriteString(entry[0])
		}
	}
	return kept.String()
}

// refuseImport fails if a program for the browser imports a package, directly or through others. args are those of "go list".
func (c Config) refuseImport(barred string, args ...string) error {
	format := fmt.Sprintf(`{{range .Imports}}{{if eq . %q}}{{$.ImportPath}} {{end}}{{end}}`, barred)
	printed, err := output(c.goForBrowser(append([]string{"list", "-deps", "-f", format}, args...)...))
	if importers := strings.Fields(string(printed)); len(importers) > 0 {
		return fmt.Errorf("%s is too large for the first look, but these import it: %v", barred, importers)
	}
	return err
}
