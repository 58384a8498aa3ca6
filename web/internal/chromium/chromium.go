//go:build !js

// Package chromium drives a headless Chromium, for the browser tests and the benchmarks.
package chromium

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/chromedp/chromedp"
)

// Browser is a running Chromium with a new profile, which blocks third-party storage.
type Browser struct {
	ctx   context.Context
	Close func()
}

func find() (string, error) {
	if path := os.Getenv("CHROME"); path != "" {
		return exec.LookPath(path)
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "google-chrome-stable"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("found no Chromium: install it (on Debian: apt-get install chromium), or set CHROME to its path")
}

func newProfile() (string, error) {
	profile, err := os.MkdirTemp("", "fuser2-chromium")
	if err == nil {
		err = os.Mkdir(filepath.Join(profile, "Default"), 0o755)
	}
	if err == nil {
		// Blocking third-party cookies only partitions storage, so 127.0.0.1 inside localhost is refused it outright.
		preferences := `{"profile": {"cookie_controls_mode": 1, "block_third_party_cookies": true,
			"content_settings": {"exceptions": {"cookies": {"127.0.0.1,localhost": {"setting": 2}}}},
			"default_content_setting_values": {"automatic_downloads": 1}}}`
		err = os.WriteFile(filepath.Join(profile, "Default", "Preferences"), []byte(preferences), 0o644)
	}
	return profile, err
}

// Start starts the Chromium that CHROME names, or else one on PATH.
func Start() (*Browser, error) {
	path, err := find()
	if err != nil {
		return nil, err
	}
	return start(path)
}

// StartLight is for many short visits. It keeps a site's tabs in one process, and prefers Chromium's headless
// shell, which loads a page with a quarter less work but does not block third-party storage.
func StartLight() (*Browser, error) {
	path, err := exec.LookPath("chromium-headless-shell")
	if err != nil || os.Getenv("CHROME") != "" {
		path, err = find()
	}
	if err != nil {
		return nil, err
	}
	return start(path, chromedp.Flag("process-per-site", true))
}

func start(path string, more ...chromedp.ExecAllocatorOption) (*Browser, error) {
	profile, err := newProfile()
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.UserDataDir(profile), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		// Every iframe stays in its tab's process, where one connection can look into it.
		chromedp.Flag("disable-site-isolation-trials", true), chromedp.Flag("disable-features", "Translate,IsolateSandboxedIframes"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium refuses to start as root with its sandbox on
	)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(options, more...)...)
	ctx, closeFirstTab := chromedp.NewContext(allocator)
	b := &Browser{ctx: ctx, Close: func() {
		_ = chromedp.Cancel(ctx)
		closeFirstTab()
		stop()
		_ = os.RemoveAll(profile)
	}}
	if err := chromedp.Do(ctx, chromedp.Navigate("about:blank")); err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}
