//go:build !js

// Package layout holds the tree to the order in docs/architecture.md.
package layout

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// order lists the folders. Each may import only those before it. wasm and web stand for all under them.
var order = strings.Fields(`
	physics/internal/angle physics/internal/hull physics physics/words physics/bsp physics/internal/bsptest
	physics/run physics/link physics/internal/pilot physics/internal/chain
	physics/scenario physics/solve physics/reach physics/sweep physics/trace physics/table
	app/internal/dem app/internal/dem/demotest app/internal/maptest app/internal/dem/writedemo
	app/internal/survey app/internal/review app/internal/race
	app/internal/sketch app/internal/story app/internal/story/recap app/internal/job app/internal/job/serve
	app/internal/session app/internal/viewer
	app/internal/graph app/internal/chart app/internal/content app/internal/browser app/internal/look
	app/internal/ui/widget app/internal/ui/view app/internal/ui/panel app/internal/ui/page app/internal/ui/uitest
	app app/cli app/worker app/worker/reader physics/cmd/fuser2 wasm web`)

func placeOf(t *testing.T, pkg string) int {
	folder := strings.TrimPrefix(pkg, "fuser2/")
	if top, _, _ := strings.Cut(folder, "/"); top == "wasm" || top == "web" {
		folder = top
	}
	place := slices.Index(order, folder)
	if place < 0 {
		t.Errorf("%s has no place in the order", pkg)
	}
	return place
}

// imports returns a line for each package: its path, and then those of its imports.
func imports(t *testing.T, env []string) string {
	cmd := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")
	cmd.Dir = "../../.."
	cmd.Env = append(cmd.Environ(), env...)
	printed, err := cmd.Output()
	if err != nil || len(printed) == 0 {
		t.Fatalf("go list: %v", err)
	}
	return string(printed)
}

func TestImportsRunOneWay(t *testing.T) {
	for _, platform := range [][]string{nil, {"GOOS=js", "GOARCH=wasm"}} {
		for line := range strings.Lines(imports(t, platform)) {
			names := strings.Fields(line)
			place := placeOf(t, names[0])
			for _, imported := range names[1:] {
				if strings.HasPrefix(imported, "fuser2/") && placeOf(t, imported) > place {
					t.Errorf("%s imports %s, which comes after it", names[0], imported)
				}
			}
		}
	}
}
