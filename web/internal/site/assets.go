package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html/template"
	"os"
	"path"
	"path/filepath"
	"strings"
)

const assetFolder = "assets/"

// assets are the names of the files in assetFolder. Each holds a hash of its
// content, so a page never gets a stale one from a cache.
type assets struct {
	Loader, Style, Icon string
	HeadStart           template.JS // the one inline script
	packed              map[string]packedAsset
}

// packedAsset is PackedAsset of web/src/globals.d.ts.
type packedAsset struct {
	Gzip          string `json:"gzip"`
	Script        string `json:"script"`
	Bytes         int    `json:"bytes"`
	InflatedBytes int    `json:"inflatedBytes"`
}

func (b *builder) buildAssets() (a assets, err error) {
	a.packed = map[string]packedAsset{}
	slim, err := b.withSlimLibraries()
	if err != nil {
		return a, err
	}
	for _, program := range []string{"page", "worker", "demo", "reader"} {
		wasm, err := b.Wasm("./wasm/"+program, slim)
		if err != nil {
			return a, err
		}
		a.packed[program] = b.withBase64(b.pack(program+".wasm", wasm))
	}

	charts, err := b.Bundle("src/charts-entry.ts")
	if err != nil {
		return a, err
	}
	packed := b.pack("charts.js", charts)
	packed.Script = b.addAsset("charts.js", charts)
	a.packed["charts"] = packed

	worker, err := b.Bundle("src/worker.ts")
	if err != nil {
		return a, err
	}
	b.addAsset("worker.js", worker)
	a.packed["workerScript"] = b.withBase64(b.pack("worker.js", worker))

	return a, b.buildNamedAssets(&a)
}

// buildNamedAssets builds the files that pages name themselves.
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
	style, err := b.Bundle("style/index.css")
	if err != nil {
		return err
	}
	icon, err := os.ReadFile(filepath.Join(b.Project, "web", "icon.svg"))
	a.Loader, a.Style, a.Icon = b.addAsset("loader.js", loader), b.addAsset("style.css", style), b.addAsset("icon.svg", icon)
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
	name, zipped := hashedName(name, content)+".gz", Gzip(content)
	b.files[assetFolder+name] = zipped
	return packedAsset{Gzip: name, Bytes: len(zipped), InflatedBytes: len(content)}
}

// withBase64 adds the script that stands in for the file where it cannot be fetched.
func (b *builder) withBase64(asset packedAsset) packedAsset {
	asset.Script = strings.ReplaceAll(asset.Gzip, ".", "-") + ".js"
	encoded := base64.StdEncoding.EncodeToString(b.files[assetFolder+asset.Gzip])
	b.files[assetFolder+asset.Script] = fmt.Appendf(nil, "fuser2.packed[%q]=%q\n", asset.Gzip, encoded)
	return asset
}

// Gzip compresses as the site's large files are.
func Gzip(content []byte) []byte {
	var zipped bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression)
	_, _ = writer.Write(content) // a Buffer cannot fail
	_ = writer.Close()
	return zipped.Bytes()
}
