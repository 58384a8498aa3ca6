//go:build !js

package promise

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// besideCheckout returns an empty folder from which ../fuser2 is this checkout.
func besideCheckout(t *testing.T) string {
	t.Helper()
	checkout, err := filepath.Abs("../../..")
	must(t, err)
	parent := t.TempDir()
	must(t, os.Symlink(checkout, filepath.Join(parent, "fuser2")))
	module := filepath.Join(parent, "outside")
	must(t, os.Mkdir(module, 0o755))
	return module
}

// expectOutput runs a module with no way to get any other, since the library promises to need none.
func expectOutput(t *testing.T, module, want string) {
	t.Helper()
	var complaints bytes.Buffer
	run := exec.Command("go", "run", ".")
	run.Dir, run.Stderr = module, &complaints
	run.Env = append(run.Environ(), "GOPROXY=off", "GOMODCACHE="+t.TempDir(), "GOWORK=off", "GOFLAGS=-trimpath")
	// A Go that was fetched as a toolchain lies in the real module cache, and "go test" has put it first on PATH.
	run.Env = append(run.Env, "GOTOOLCHAIN=local")
	printed, err := run.Output()
	if err != nil {
		t.Fatalf("go run: %v\n%s", err, &complaints)
	}
	got, wanted := strings.Split(string(printed), "\n"), strings.Split(want, "\n")
	for i := range min(len(got), len(wanted)) {
		if got[i] != wanted[i] {
			t.Errorf("line %d:\n got %s\nwant %s", i+1, got[i], wanted[i])
		}
	}
	if len(got) != len(wanted) {
		t.Errorf("got %d lines, want %d", len(got)-1, len(wanted)-1)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return string(content)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
