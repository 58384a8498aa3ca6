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

// go-app keeps its web server in the same package as its components, and the
// linker cannot drop net/http or the cryptography that it starts up. They would
// be a fifth of the download, and put it over budget. So the page is compiled
// against a scratch copy of the pinned version without them.
const goAppModule = "github.com/maxence-charriere/go-app/v10"

// goAppMixedFile holds LocalDir's file server, and things that the browser needs too.
const goAppMixedFile = "pkg/app/resource.go"

var (
	goAppServerFiles = []string{"pkg/app/http.go", "pkg/app/static.go", "pkg/app/wasm.go"}
	goAppServerLines = []string{`"net/http"`, "Handler:   http.FileServer(http.Dir(directory)),", "http.Handler"}
	// serverPackages are what the copy is made to be rid of.
	serverPackages = []string{"net/http", "crypto/tls"}
)

// withoutGoAppServer makes that copy, and returns the flag that has "go build" use it.
func (c Config) withoutGoAppServer() (flag string, err error) {
	const scratch = "build/wasm"
	original, err := c.goAppSource()
	if err != nil {
		return "", err
	}
	copied, err := goAppForBrowser(original)
	if err != nil {
		return "", fmt.Errorf("go-app is not as web/internal/site/goapp.go expects: %w", err)
	}
	for _, name := range []string{"go.mod", "go.sum"} {
		if copied[name], err = os.ReadFile(filepath.Join(c.Project, name)); err != nil {
			return "", err
		}
	}
	copied["go.mod"] = fmt.Appendf(copied["go.mod"], "\nreplace %s => ./%s/go-app\n", goAppModule, scratch)
	if err := copied.write(filepath.Join(c.Project, scratch), "go-app"); err != nil {
		return "", err
	}
	flag = "-modfile=" + scratch + "/go.mod"
	return flag, c.checkNoServer(flag, "./wasm/...")
}

func (c Config) goAppSource() (fs.FS, error) {
	if _, err := output(c.command(".", "go", "mod", "download", goAppModule)); err != nil {
		return nil, err
	}
	folder, err := output(c.command(".", "go", "list", "-m", "-f", "{{.Dir}}", goAppModule))
	return os.DirFS(string(bytes.TrimSpace(folder))), err
}

// goAppForBrowser fails unless every edit finds just what it is meant to remove.
func goAppForBrowser(module fs.FS) (copied files, err error) {
	names, _ := fs.Glob(module, "pkg/*/*.go")
	for _, name := range append([]string{goAppMixedFile}, goAppServerFiles...) {
		if !slices.Contains(names, name) {
			return nil, fmt.Errorf("it has no %s", name)
		}
	}
	copied = files{}
	for _, name := range append(names, "go.mod") {
		if slices.Contains(goAppServerFiles, name) || strings.HasSuffix(name, "_test.go") {
			continue
		}
		source, err := fs.ReadFile(module, name)
		if err == nil && name == goAppMixedFile {
			source, err = withoutServerLines(source)
		}
		if err != nil {
			return nil, err
		}
		copied[path.Join("go-app", name)] = source
	}
	return copied, nil
}

func withoutServerLines(source []byte) ([]byte, error) {
	lines := slices.Collect(bytes.Lines(source))
	for _, unwanted := range goAppServerLines {
		before := len(lines)
		lines = slices.DeleteFunc(lines, func(line []byte) bool { return string(bytes.TrimSpace(line)) == unwanted })
		if found := before - len(lines); found != 1 {
			return nil, fmt.Errorf("%s has the line `%s` %d times, not once", goAppMixedFile, unwanted, found)
		}
	}
	return slices.Concat(lines...), nil
}

// checkNoServer fails if programs for the browser reach a server package by any
// way at all. Its arguments are those of "go list".
func (c Config) checkNoServer(args ...string) error {
	printed, err := output(c.goForBrowser(append([]string{"list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`}, args...)...))
	if err != nil {
		return err
	}
	// Importers are listed after their imports, so the last is the nearest to our code.
	for _, line := range slices.Backward(slices.Collect(strings.Lines(string(printed)))) {
		importer, imports, _ := strings.Cut(line, " ")
		for imported := range strings.FieldsSeq(imports) {
			if slices.Contains(serverPackages, imported) {
				return fmt.Errorf("%s imports %s, which is too large to send to the browser: see web/internal/site/goapp.go", importer, imported)
			}
		}
	}
	return nil
}
