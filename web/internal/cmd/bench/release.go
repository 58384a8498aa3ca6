//go:build !js

package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
)

// The releases that are the yardsticks for loading, and for sliders.
const firstRelease, secondRelease = "d808227", "3d4a77f"

// serveRelease builds a commit from the repository's history, and returns its address.
func serveRelease(commit string) string {
	folder := "build/release-" + commit
	const script = `mkdir -p "$1"; git archive "$2" | tar -x -C "$1"; make -s -C "$1" build`
	build := exec.Command("sh", "-ec", script, "sh", folder, commit)
	build.Stderr = os.Stderr
	must(build.Output())
	return httptest.NewServer(http.FileServer(http.Dir(folder+"/dist"))).URL + "/"
}
