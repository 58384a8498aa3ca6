package site

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// slimming makes a copy of a module with less in it. Paths are from the module's top.
type slimming struct {
	module string
	keep   []string // patterns
	drop   []string
	edits  []edit
	add    map[string]string
}

// edit replaces a line, which must stand in its file just once.
type edit struct{ file, line, with string }

// withSlimLibraries makes the copies, and returns the flag that has "go build" use them.
func (c Config) withSlimLibraries() (flag string, err error) {
	const scratch = "build/wasm"
	all := files{}
	for _, name := range []string{"go.mod", "go.sum"} {
		if all[name], err = os.ReadFile(filepath.Join(c.Project, name)); err != nil {
			return "", err
		}
	}
	for _, s := range slimmings {
		original, err := c.source(s.module)
		if err != nil {
			return "", err
		}
		copied, err := s.apply(original)
		if err != nil {
			return "", fmt.Errorf("%s is not as web/internal/site/slim_edits.go expects: %w", s.module, err)
		}
		for name, content := range copied {
			all[path.Join("modules", s.module, name)] = content
		}
		all["go.mod"] = fmt.Appendf(all["go.mod"], "\nreplace %s => ./%s/modules/%[1]s\n", s.module, scratch)
	}
	if err := all.write(filepath.Join(c.Project, scratch), "modules"); err != nil {
		return "", err
	}
	flag = "-modfile=" + scratch + "/go.mod"
	return flag, c.checkImports(unwanted, flag, "./wasm/...")
}

func (c Config) source(module string) (fs.FS, error) {
	if _, err := output(c.command(".", "go", "mod", "download", module)); err != nil {
		return nil, err
	}
	folder, err := output(c.command(".", "go", "list", "-m", "-f", "{{.Dir}}", module))
	return os.DirFS(string(bytes.TrimSpace(folder))), err
}

// apply fails unless every edit finds just what it is meant to change.
func (s *slimming) apply(module fs.FS) (copied files, err error) {
	copied = files{}
	for _, pattern := range append([]string{"go.mod"}, s.keep...) {
		names, _ := fs.Glob(module, pattern)
		for _, name := range slices.DeleteFunc(names, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
			if copied[name], err = fs.ReadFile(module, name); err != nil {
				return nil, err
			}
		}
	}
	for _, name := range s.drop {
		if copied[name] == nil {
			return nil, fmt.Errorf("it has no %s", name)
		}
		delete(copied, name)
	}
	for _, e := range s.edits {
		lines, found := slices.Collect(bytes.Lines(copied[e.file])), 0
		for i, line := range lines {
			if string(bytes.TrimSpace(line)) == e.line {
				lines[i], found = []byte(e.with+"\n"), found+1
			}
		}
		if copied[e.file] = slices.Concat(lines...); found != 1 {
			return nil, fmt.Errorf("%s has the line `%s` %d times, not once", e.file, e.line, found)
		}
	}
	for name, source := range s.add {
		copied[name] = []byte(source)
	}
	return copied, nil
}

// checkImports fails if programs for the browser reach a barred package by any
// way at all. args are those of "go list".
func (c Config) checkImports(barred []string, args ...string) error {
	printed, err := output(c.goForBrowser(append([]string{"list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`}, args...)...))
	if err != nil {
		return err
	}
	// Importers are listed after their imports, so the last is the nearest to our code.
	for _, line := range slices.Backward(slices.Collect(strings.Lines(string(printed)))) {
		importer, imports, _ := strings.Cut(line, " ")
		for imported := range strings.FieldsSeq(imports) {
			if slices.Contains(barred, imported) {
				return fmt.Errorf("%s imports %s, which is too large to send to the browser: see docs/architecture.md", importer, imported)
			}
		}
	}
	return nil
}
