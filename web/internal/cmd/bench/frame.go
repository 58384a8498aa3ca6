//go:build !js

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

var frameResult = regexp.MustCompile(`([\d.]+) (\w+)-ns/frame`)

// frame runs BenchmarkFrame of physics/scenario and BenchmarkCourse of physics, natively and as WebAssembly under Node.js.
func (b *bench) frame() {
	goRoot := strings.TrimSpace(string(must(exec.Command("go", "env", "GOROOT").Output())))
	for _, target := range []struct {
		name      string
		env, args []string
	}{
		{"native", nil, nil},
		{"WebAssembly", []string{"GOOS=js", "GOARCH=wasm"}, []string{"-exec", filepath.Join(goRoot, "lib", "wasm", "go_js_wasm_exec")}},
	} {
		ns := map[string]float64{}
		args := strings.Fields("test -p 1 ./physics ./physics/scenario -run ^$ -bench (Frame|Course)$ -benchtime 15s")
		cmd := exec.Command("go", append(args, target.args...)...)
		cmd.Env, cmd.Stderr = append(os.Environ(), target.env...), os.Stderr
		for _, match := range frameResult.FindAllStringSubmatch(string(must(cmd.Output())), -1) {
			ns[match[2]] = must(strconv.ParseFloat(match[1], 64))
		}
		tuned, plain := ns["tuned"], ns["plain"]
		report("A frame with air=best, "+target.name, "%.0f ns; plain %.0f ns; %.2f× faster", tuned, plain, plain/tuned)
		report("A step over 100 blocks, "+target.name, "%.0f ns; level %.0f ns; %.2f×", ns["course"], ns["level"], ns["course"]/ns["level"])
	}
}
