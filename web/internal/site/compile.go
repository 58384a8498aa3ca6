package site

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// leastBrowsers are the oldest supported: the last Chrome and Firefox for Windows 7, and the first Safari with
// DecompressionStream. The catalogue names the same versions to visitors.
const leastBrowsers = "chrome109,firefox115,safari16.4"

// wasm compiles a program of the project for the browser.
func (c Config) wasm(program string, flags ...string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "fuser2-wasm")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	path := filepath.Join(folder, "program.wasm")
	flags = append(flags, "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", path, program)
	if _, err := output(c.goForBrowser("build", flags...)); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// goForBrowser is a go command whose target is WebAssembly. Its tag leaves the English catalogue out of package words.
func (c Config) goForBrowser(verb string, args ...string) *exec.Cmd {
	cmd := c.command(".", "go", append([]string{verb, "-tags=fuser2site"}, args...)...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	return cmd
}

// Bundle runs esbuild on a file under web/.
func (c Config) Bundle(entry string, flags ...string) ([]byte, error) {
	goRoot, err := c.goRoot()
	if err != nil {
		return nil, err
	}
	flags = append(flags, entry, "--bundle", "--minify", "--legal-comments=none", "--log-level=warning", "--target="+leastBrowsers,
		"--alias:wasm-exec="+filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	return output(c.command("web", "./node_modules/.bin/esbuild", flags...))
}

// runNode runs a script of web/src under Node.js, and returns what it prints.
func (c Config) runNode(name string, input []byte) ([]byte, error) {
	script, err := c.Bundle("src/"+name+".ts", "--platform=node", "--format=esm", "--external:@resvg/resvg-js", "--external:node-liblzma")
	if err != nil {
		return nil, err
	}
	// Node.js looks for the external packages from the script's folder upwards, so the script must lie in node_modules.
	folder, err := os.MkdirTemp(filepath.Join(c.Project, "web", "node_modules"), "."+name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	if err := os.WriteFile(filepath.Join(folder, "script.mjs"), script, 0o644); err != nil {
		return nil, err
	}
	node := c.command("web", "node", filepath.Join("node_modules", filepath.Base(folder), "script.mjs"))
	node.Stdin = bytes.NewReader(input)
	return output(node)
}

func (c Config) goRoot() (string, error) {
	printed, err := output(c.command(".", "go", "env", "GOROOT"))
	return strings.TrimSpace(string(printed)), err
}
