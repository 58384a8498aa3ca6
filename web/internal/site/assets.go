package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"fuser2/app"
)

const (
	assetFolder = "assets/"
	lookProgram = "./app/internal/look"
)

// examples are the files that a visitor who has none of their own can open.
var examples = []string{"testbed.bsp", "course-clean.csv", "course-slips.csv"}

// assets are the names of the files in assetFolder. Each holds a hash of its
// content, so a page never gets a stale one from a cache.
type assets struct {
	Loader, Terms, Style, OtherStyle, Icon string
	HeadStart                              template.JS // the one inline script
	packed                                 map[string]packedAsset
}

// packedAsset is PackedAsset of web/src/globals.d.ts.
type packedAsset struct {
	File          string `json:"file"`
	Script        string `json:"script"`
	Bytes         int    `json:"bytes"`
	InflatedBytes int    `json:"inflatedBytes"`
}

// program is a WebAssembly program of the site.
type program struct {
	name, path string
	// xz takes a quarter less than gzip. The workers keep gzip: they load into a live page, which unpacking xz would pause.
	xz bool

	wasm, packed []byte
}

func (c Config) compileAndPack(p *program) (err error) {
	if p.path == lookProgram {
		p.wasm, err = c.compileLook()
	} else {
		p.wasm, err = c.wasm(p.path)
	}
	if err != nil {
		return err
	}
	if p.wasm, err = joinSegments(p.wasm); err != nil {
		return fmt.Errorf("%s: %w", p.path, err)
	}
	if hasReader := bytes.Contains(p.wasm, []byte("clientdata_t")); hasReader != (p.name == "reader") {
		return fmt.Errorf("the reader of demos belongs in its own worker and nowhere else, but %s has it: %v", p.path, hasReader)
	}
	if readsMaps := bytes.Contains(p.wasm, []byte("physics/bsp.Parse")); readsMaps != (p.name == "demo" || p.name == "jump") {
		return fmt.Errorf("the reader of maps belongs in the pages that open them and nowhere else, but %s has it: %v", p.path, readsMaps)
	}
	if bytes.Contains(p.wasm, []byte("language.tag =")) {
		return fmt.Errorf("a visitor downloads only their own language, but %s holds a catalogue", p.path)
	}
	if p.xz {
		p.packed, err = c.runNode("xz", p.wasm)
	} else {
		p.packed = gzipped(p.wasm)
	}
	return err
}

func (b *builder) buildPrograms(a assets) error {
	look := &program{name: "look", path: lookProgram, xz: true}
	programs := []*program{
		{name: "page", path: "./wasm/page", xz: true},
		{name: "demo", path: "./wasm/demo", xz: true},
		{name: "jump", path: "./wasm/jump", xz: true},
		look,
		{name: "worker", path: "./wasm/worker"},
		{name: "reader", path: "./wasm/reader"},
	}
	// Builds that run side by side would each compile the packages that they share.
	if _, err := output(b.goForBrowser("list", "-export", "-trimpath", "-buildvcs=false", "./wasm/...")); err != nil {
		return err
	}
	var running sync.WaitGroup
	failures := make([]error, len(programs))
	for i, p := range programs {
		running.Go(func() { failures[i] = b.compileAndPack(p) })
	}
	running.Wait()
	if err := errors.Join(failures...); err != nil {
		return err
	}
	for _, p := range programs {
		name := hashedName(p.name+".wasm", p.wasm) + ".gz"
		if p.xz {
			name = hashedName(p.name+".wasm", p.packed) + ".xz"
		}
		b.files[assetFolder+name] = p.packed
		a.packed[p.name] = b.withBase64(packedAsset{File: name, Bytes: len(p.packed), InflatedBytes: len(p.wasm)})
	}
	return b.packCatalogues(a, look.wasm)
}

func (b *builder) buildAssets() (a assets, err error) {
	a.packed = map[string]packedAsset{}
	if err := b.buildPrograms(a); err != nil {
		return a, err
	}
	if err := b.buildScripts(a); err != nil {
		return a, err
	}
	for _, name := range examples {
		content, err := os.ReadFile(filepath.Join(b.Project, "physics", "testdata", "maps", name))
		if err != nil {
			return a, err
		}
		a.packed[name] = b.withBase64(b.pack(name, content))
	}
	worker, err := b.Bundle("src/worker.ts")
	if err != nil {
		return a, err
	}
	b.addAsset("worker.js", worker)
	a.packed["workerScript"] = b.withBase64(b.pack("worker.js", worker))

	err = b.buildNamedAssets(&a)
	return a, err
}

// buildScripts builds those that the loader unpacks and runs. Each is also shipped as it is, for where that is barred.
func (b *builder) buildScripts(a assets) error {
	for _, name := range []string{"decoder", "top"} {
		script, err := b.Bundle("src/" + name + "-entry.ts")
		if err != nil {
			return err
		}
		packed := b.pack(name+".js", script)
		packed.Script = b.addAsset(name+".js", script)
		a.packed[name] = packed
	}

	charts, err := b.Bundle("src/charts-entry.ts", "--define:CHART_STYLES="+app.ChartStyles())
	if err != nil {
		return err
	}
	packed, err := b.packXZ("charts.js", charts)
	packed.Script = b.addAsset("charts.js", charts)
	a.packed["charts"] = packed
	return err
}

// buildNamedAssets builds the files that a page's HTML names. The loader names the others.
func (b *builder) buildNamedAssets(a *assets) error {
	names, err := json.Marshal(a.packed)
	if err != nil {
		return err
	}
	loader, err := b.Bundle("src/loader.ts", "--define:ASSETS="+string(names))
	if err != nil {
		return err
	}
	headStart, err := b.Bundle("src/head-start.ts")
	if err != nil {
		return err
	}
	a.HeadStart = template.JS(headStart)
	for _, file := range []struct {
		name, source string
		hashed       *string
	}{
		{"terms.js", "src/terms-entry.ts", &a.Terms}, {"style.css", "style/index.css", &a.Style},
		{"others.css", "style/others.css", &a.OtherStyle},
	} {
		content, err := b.Bundle(file.source)
		if err != nil {
			return err
		}
		*file.hashed = b.addAsset(file.name, content)
	}
	icon, err := os.ReadFile(filepath.Join(b.Project, "web", "icon.svg"))
	a.Loader, a.Icon = b.addAsset("loader.js", loader), b.addAsset("icon.svg", icon)
	return err
}

func hashedName(name string, content []byte) string {
	extension, hash := path.Ext(name), sha256.Sum256(content)
	return fmt.Sprintf("%s-%x%s", strings.TrimSuffix(name, extension), hash[:5], extension)
}

func (b *builder) addAsset(name string, content []byte) string {
	name = hashedName(name, content)
	b.files[assetFolder+name] = content
	return name
}

func (b *builder) pack(name string, content []byte) packedAsset {
	name, zipped := hashedName(name, content)+".gz", gzipped(content)
	b.files[assetFolder+name] = zipped
	return packedAsset{File: name, Bytes: len(zipped), InflatedBytes: len(content)}
}

func (b *builder) packXZ(name string, content []byte) (packedAsset, error) {
	xz, err := b.runNode("xz", content)
	name = hashedName(name, xz) + ".xz"
	b.files[assetFolder+name] = xz
	return packedAsset{File: name, Bytes: len(xz), InflatedBytes: len(content)}, err
}

// withBase64 adds the script that stands in for the file where it cannot be fetched.
func (b *builder) withBase64(asset packedAsset) packedAsset {
	asset.Script = strings.ReplaceAll(asset.File, ".", "-") + ".js"
	encoded := base64.StdEncoding.EncodeToString(b.files[assetFolder+asset.File])
	b.files[assetFolder+asset.Script] = fmt.Appendf(nil, "fuser2.packed[%q]=%q\n", asset.File, encoded)
	return asset
}

func gzipped(content []byte) []byte {
	var zipped bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression)
	_, _ = writer.Write(content) // a Buffer cannot fail
	_ = writer.Close()
	return zipped.Bytes()
}
