//go:build !js

package scenario_test

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"fuser2/physics/scenario"
)

func goTool(t *testing.T, env []string, args ...string) string {
	t.Helper()
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", strings.Join(args, " "), err, out)
	}
	return string(out)
}

// framesInWebAssembly runs testdata/frames under Node.js.
func framesInWebAssembly(t *testing.T, links []string) (runs [][]scenario.Frame) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Fatal("install Node.js, which runs the WebAssembly build: ", err)
	}
	folder := t.TempDir()
	program, output := filepath.Join(folder, "frames.wasm"), filepath.Join(folder, "frames.gob")
	goTool(t, []string{"GOOS=js", "GOARCH=wasm"}, "build", "-buildvcs=false", "-o", program, "./testdata/frames")
	runner := filepath.Join(strings.TrimSpace(goTool(t, nil, "env", "GOROOT")), "lib", "wasm", "go_js_wasm_exec")
	cmd := exec.Command("bash", append([]string{runner, program, output}, links...)...)
	cmd.Env = []string{"PATH=" + os.Getenv("PATH")} // arguments and environment share a few kB
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	data, err := os.ReadFile(output)
	if err == nil {
		err = gob.NewDecoder(bytes.NewReader(data)).Decode(&runs)
	}
	if err != nil || len(runs) != len(links) {
		t.Fatalf("%d runs: %v", len(runs), err)
	}
	return runs
}

// difference names the first field in which two values differ.
func difference(path string, a, b reflect.Value) string {
	if a.Kind() == reflect.Struct {
		for i := range a.NumField() {
			if !a.Field(i).Equal(b.Field(i)) {
				return difference(path+"."+a.Type().Field(i).Name, a.Field(i), b.Field(i))
			}
		}
	}
	return fmt.Sprintf("%s is %v, but natively %v", path, a, b)
}

func TestWebAssemblyGivesIdenticalFrames(t *testing.T) {
	links := []string{
		"air=best&hops=100", "air=best&cap=0&airaccelerate=100&hops=40&maxvelocity=500&pattern=ns2",
		"air=cap&pattern=s2n3&ground=best&speed=276&hops=20&sync=85", "air=cap&game=hl&speed=500&fps=144&pattern=d2st",
		"restorerate=100&fps=250&interval=1100&ground=best&tail=1500", "restorerate=37.3&fps=999.99&fog=100&air=best",
		"pattern=s&release=670&ground=none", "rise=43.5&pattern=s&duck=340", "rise=-300&engine=old&fps=20.5&speed=0&air=best",
		"air=human&hops=30&pattern=ns2t&ease=1&fps=144&runup=300",
		"air=human&course=g200l64r10g150l300r-40g230l32&pattern=sec600b200v320&headroom=30",
	}
	for i, got := range framesInWebAssembly(t, links) {
		want := run(t, links[i]).Frames
		for n := range min(len(got), len(want)) {
			if got[n] != want[n] {
				t.Errorf("%s, frame %d: %s", links[i], n, difference("Frame", reflect.ValueOf(got[n]), reflect.ValueOf(want[n])))
				break
			}
		}
		if len(got) != len(want) {
			t.Errorf("%s: %d frames, but natively %d", links[i], len(got), len(want))
		}
	}
}

// A fused multiply-add rounds once where other processors round twice.
func TestArm64FusesNoMultiplyAndAdd(t *testing.T) {
	listing := goTool(t, []string{"GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0"},
		"build", "-gcflags=-S", "fuser2/physics", "fuser2/physics/internal/angle", "fuser2/physics/scenario",
		"fuser2/physics/internal/pilot", "fuser2/physics/internal/chain", "fuser2/physics/run", "fuser2/physics/link",
		"fuser2/physics/internal/hull", "fuser2/physics/bsp")
	for _, file := range []string{"accelerate", "angle", "steering", "vector", "glide"} {
		if !regexp.MustCompile(file + `\.go:\d+\)\s+FMULD`).MatchString(listing) {
			t.Fatalf("the listing has no arithmetic from %s.go", file)
		}
	}
	for _, fused := range regexp.MustCompile(`\(\S+\)\s+FN?M(ADD|SUB)[SD]`).FindAllString(listing, -1) {
		t.Errorf("%s: wrap the product in float64()", fused)
	}
}
