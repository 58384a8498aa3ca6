package site

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// shippedPackages are the npm packages whose code is in the site.
var shippedPackages = []string{"echarts", "zrender", "tslib"}

// licences gathers the notices of everything that the site holds code of.
func (b *builder) licences() ([]byte, error) {
	goRoot, err := b.goRoot()
	if err != nil {
		return nil, err
	}
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	printed, err := output(b.goForBrowser("list", "-deps", "-f", format, "./wasm/...", lookProgram))
	if err != nil {
		return nil, err
	}
	sources := slices.Compact(slices.Sorted(strings.Lines(string(printed))))
	sources = append(sources, "Go\t"+goRoot)
	for _, name := range shippedPackages {
		sources = append(sources, name+"\t"+filepath.Join(b.Project, "web", "node_modules", name))
	}

	notices := bytes.NewBufferString("fuser2's pages include the following software.\n")
	for _, source := range sources {
		if name, folder, found := strings.Cut(strings.TrimSpace(source), "\t"); found {
			if err := appendNotices(notices, name, folder); err != nil {
				return nil, err
			}
		}
	}
	// xz-decompress ships no licence file. Its notices are the comment at the top of its code.
	code, err := os.ReadFile(filepath.Join(b.Project, "web", "node_modules", "xz-decompress", "dist", "package", "xz-decompress.js"))
	credits, _, _ := bytes.Cut(code, []byte("*/"))
	fmt.Fprintf(notices, "\n\n======== xz-decompress, by HTTP Toolkit, under the MIT licence ========\n\n%s*/\n", credits)
	return notices.Bytes(), err
}

func appendNotices(notices *bytes.Buffer, name, folder string) error {
	var paths []string
	for _, pattern := range []string{"LICENSE*", "NOTICE*", "licenses/*"} {
		found, _ := filepath.Glob(filepath.Join(folder, pattern))
		paths = append(paths, found...)
	}
	for _, elsewhere := range []string{"../LICENSE", "src/vendor/golang.org/x/net/LICENSE"} {
		if name == "Go" && paths == nil { // some distributions move Go's licence; golang.org/x/net has the same text
			paths, _ = filepath.Glob(filepath.Join(folder, elsewhere))
		}
	}
	if paths == nil {
		return fmt.Errorf("found no licence of %s in %s", name, folder)
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		fmt.Fprintf(notices, "\n\n======== %s: %s ========\n\n%s", name, filepath.Base(path), text)
	}
	return nil
}
