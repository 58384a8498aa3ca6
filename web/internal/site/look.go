package site

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"
)

// compileLook compiles the first look as small as it can be.
func (c Config) compileLook() ([]byte, error) {
	if err := cmp.Or(c.refuseImport("fmt", lookProgram), c.refuseImport("time", lookProgram)); err != nil {
		return nil, err
	}
	// Inlining would be 6% of the size. Only the physics needs it.
	return c.wasm(lookProgram, "-gcflags=all=-l", "-gcflags=fuser2/physics=", "-gcflags=fuser2/physics/internal/angle=")
}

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

// refuseImport fails if a program for the browser imports a package, directly or through others.
func (c Config) refuseImport(barred, program string) error {
	format := fmt.Sprintf(`{{range .Imports}}{{if eq . %q}}{{$.ImportPath}} {{end}}{{end}}`, barred)
	printed, err := output(c.goForBrowser("list", "-deps", "-f", format, program))
	if importers := strings.Fields(string(printed)); len(importers) > 0 {
		return fmt.Errorf("%s is too large for the first look, but these import it: %v", barred, importers)
	}
	return err
}
