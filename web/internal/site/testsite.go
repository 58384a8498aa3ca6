package site

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// TestURL is the public address that the tests' site is built for.
const TestURL = "https://example.org/fuser2"

// ForTests returns the folder of a site built from the project's present sources, and builds it if there is none.
// The folder is named after a hash of the sources, so all the browser tests share one build and none gets a stale one.
func ForTests(project string) (string, error) {
	hash, err := hashSources(os.DirFS(project))
	if err != nil {
		return "", err
	}
	sites := filepath.Join(project, "build", "_test-sites") // the underscore keeps "go vet ./..." out of a folder that changes under it
	folder := filepath.Join(sites, "site-"+hash)
	if isFolder(folder) {
		return folder, nil
	}
	outdated, _ := filepath.Glob(filepath.Join(sites, "site-*"))
	for _, old := range outdated {
		_ = os.RemoveAll(old)
	}

	// The build gets its name only when it is whole. Another process may have finished the same build first.
	draft := filepath.Join(sites, fmt.Sprint("draft-", os.Getpid()))
	defer func() { _ = os.RemoveAll(draft) }()
	weight, err := Build(Config{Project: project, Out: draft, URL: TestURL})
	if err != nil {
		return "", err
	}
	if err := os.Rename(draft, folder); err != nil && !isFolder(folder) {
		return "", err
	}
	fmt.Printf("Built the tests' site: %s.\n", weight)
	return folder, nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// hashSources covers Go's version, go.mod, go.sum and every file in a project's folders, but for tests, hidden
// files and what a build writes.
func hashSources(project fs.FS) (string, error) {
	hash := sha256.New()
	_, _ = fmt.Fprintln(hash, runtime.Version())
	err := fs.WalkDir(project, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == "." {
			return err
		}
		name := entry.Name()
		leftOut := slices.Contains([]string{"build", "dist", "web/node_modules"}, path) ||
			name == "testdata" || strings.HasPrefix(name, ".") || strings.HasSuffix(name, "_test.go")
		if leftOut && entry.IsDir() {
			return fs.SkipDir
		}
		isLooseFile := path == name && !strings.HasPrefix(name, "go.")
		if leftOut || isLooseFile || entry.IsDir() {
			return nil
		}
		content, err := fs.ReadFile(project, path)
		_, _ = fmt.Fprintf(hash, "%s %x\n", path, sha256.Sum256(content))
		return err
	})
	return fmt.Sprintf("%x", hash.Sum(nil)[:8]), err
}
