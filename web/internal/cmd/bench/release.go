//go:build !js

package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
)

// firstReleaseCommit is the yardstick for loading and for sliders.
const firstReleaseCommit = "d808227"

// serveFirstRelease builds that commit from the repository's history, and returns its address.
func serveFirstRelease() string {
	const folder = "build/first-release"
	const script = `mkdir -p "$1"; git archive "$2" | tar -x -C "$1"; make -s -C "$1" build`
	build := exec.Command("sh", "-ec", script, "sh", folder, firstReleaseCommit)
	build.Stderr = os.Stderr
	must(build.Output())
	return httptest.NewServer(http.FileServer(http.Dir(folder+"/dist"))).URL + "/"
}
