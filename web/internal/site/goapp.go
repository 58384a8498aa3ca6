package site

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// go-app keeps its web server in the same package as its components, and the
// linker cannot drop net/http or the cryptography that it starts up. They would
// be a fifth of the download, and put it over budget. So the page is compiled
// against a scratch copy of the pinned version without them.
const goAppModule = "github.com/maxence-charriere/go-app/v10"

var (
	goAppServerFiles = []string{"pkg/app/http.go", "pkg/app/static.go", "pkg/app/wasm.go"}
	// goAppServerLines are LocalDir's file server, in the one file that the browser needs too.
	goAppServerLines = regexp.MustCompile(`(?m)^.*("net/http"|http\.FileServer|\thttp\.Handler$).*\n`)
)

// withoutGoAppServer makes that copy, and returns the flag that has "go build" use it.
func (c Config) withoutGoAppServer() (flag string, err error) {
	const scratch = "build/wasm"
	if _, err := output(c.command(".", "go", "mod", "download", goAppModule)); err != nil {
		return "", err
	}
	folder, err := output(c.command(".", "go", "list", "-m", "-f", "{{.Dir}}", goAppModule))
	if err != nil {
		return "", err
	}
	copied, err := goAppForBrowser(os.DirFS(string(bytes.TrimSpace(folder))))
	if err != nil {
		return "", err
	}
	for _, name := range []string{"go.mod", "go.sum"} {
		if copied[name], err = os.ReadFile(filepath.Join(c.Project, name)); err != nil {
			return "", err
		}
	}
	copied["go.mod"] = fmt.Appendf(copied["go.mod"], "\nreplace %s => ./%s/go-app\n", goAppModule, scratch)
	return "-modfile=" + scratch + "/go.mod", copied.write(filepath.Join(c.Project, scratch), "go-app")
}

func goAppForBrowser(module fs.FS) (copied files, err error) {
	names, _ := fs.Glob(module, "pkg/*/*.go")
	copied = files{}
	for _, name := range append(names, "go.mod") {
		if slices.Contains(goAppServerFiles, name) || strings.HasSuffix(name, "_test.go") {
			continue
		}
		source, err := fs.ReadFile(module, name)
		if err != nil {
			return nil, err
		}
		if name == "pkg/app/resource.go" {
			source = goAppServerLines.ReplaceAll(source, nil)
		}
		copied[path.Join("go-app", name)] = source
	}
	return copied, nil
}
