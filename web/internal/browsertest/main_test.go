//go:build !js

// Package browsertest uses the built site in a real Chromium.
package browsertest

import (
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"fuser2/web/internal/chromium"
	"fuser2/web/internal/site"
)

// subPath shows that the site does not need the top of its host.
const subPath = "/some/wiki/tools/"

var (
	browser *chromium.Browser
	built   string // the site's folder
	home    string // its address, on a plain file server that sends no CORS headers
)

func TestMain(m *testing.M) {
	status, err := withSiteAndBrowser(m)
	if err != nil {
		log.Fatal(err)
	}
	os.Exit(status)
}

func withSiteAndBrowser(m *testing.M) (int, error) {
	project, err := filepath.Abs("../../..")
	if err != nil {
		return 0, err
	}
	if built, err = os.MkdirTemp("", "fuser2-site"); err != nil {
		return 0, err
	}
	defer func() { _ = os.RemoveAll(built) }()
	if _, err := site.Build(site.Config{Project: project, Out: built, URL: "https://example.org/fuser2"}); err != nil {
		return 0, err
	}
	server := httptest.NewServer(siteFiles())
	defer server.Close()
	home = server.URL + subPath

	if browser, err = chromium.Start(); err != nil {
		return 0, err
	}
	defer browser.Close()
	return m.Run(), nil
}

func siteFiles() http.Handler {
	return http.StripPrefix(subPath, http.FileServer(http.Dir(built)))
}

// otherHost serves the site through a handler of the test's, and returns its address.
func otherHost(t *testing.T, handle func(w http.ResponseWriter, r *http.Request, files http.Handler)) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { handle(w, r, siteFiles()) }))
	t.Cleanup(server.Close)
	return server.URL + subPath
}
