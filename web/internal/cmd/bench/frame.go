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

var frameResult = regexp.MustCompile(`BenchmarkFrame/(\w+).*\s([\d.]+) ns/frame`)

// frame runs BenchmarkFrame of physics/scenario natively, and as WebAssembly under Node.js.
func (b *bench) frame() {
	const rounds = 9
	goRoot := strings.TrimSpace(string(must(exec.Command("go", "env", "GOROOT").Output())))
	for _, target := range []struct {
		name      string
		env, args []string
	}{
		{"native", nil, nil},
		{"WebAssembly", []string{"GOOS=js", "GOARCH=wasm"}, []string{"-exec", filepath.Join(goRoot, "lib", "wasm", "go_js_wasm_exec")}},
	} {
		samples := map[string][]float64{}
		for range rounds { // one round at a time, so that both versions meet the same noise
			cmd := exec.Command("go", append([]string{"test", "./physics/scenario", "-run", "^$", "-bench", "Frame$", "-benchtime", "0.5s"}, target.args...)...)
			cmd.Env, cmd.Stderr = append(os.Environ(), target.env...), os.Stderr
			for _, match := range frameResult.FindAllStringSubmatch(string(must(cmd.Output())), -1) {
				samples[match[1]] = append(samples[match[1]], must(strconv.ParseFloat(match[2], 64)))
			}
		}
		tuned, plain := median(samples["tuned"]), median(samples["plain"])
		report("A frame with air=best, "+target.name, "%.0f ns; plain %.0f ns; %.2f× faster", tuned, plain, plain/tuned)
	}
}
