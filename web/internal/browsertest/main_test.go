//go:build !js

// Package browsertest uses the built site in a real Chromium.
package browsertest

import (
	"flag"
	"log"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"sync"
	"testing"

	"fuser2/web/internal/chromium"
	"fuser2/web/internal/site"
)

// subPath shows that the site does not need the top of its host.
const subPath = "/some/wiki/tools/"

var (
	built string // the site's folder
	home  string // its address, on a plain file server that sends no CORS headers
)

// A browser is lent to one test at a time, because its tabs share the focus and the download folder.
var (
	idleBrowsers = make(chan *chromium.Browser, 1000)
	lentBrowsers sync.Map // by *testing.T
)

func TestMain(m *testing.M) {
	flag.DurationVar(&chromium.Patience, "patience", chromium.Patience, "how long to wait for what a test expects")
	project, err := filepath.Abs("../../..")
	if err == nil {
		built, err = site.ForTests(project)
	}
	if err != nil {
		log.Fatalf("%v\n\"make test-chromium\" fetches what these tests need, and runs them.", err)
	}
	server := httptest.NewServer(siteFiles())
	defer server.Close()
	home = server.URL + subPath
	m.Run()
	close(idleBrowsers)
	for browser := range idleBrowsers {
		browser.Close()
	}
}

// browserOf returns a test's own browser. The first call makes the test a parallel one.
func browserOf(t *testing.T) (browser *chromium.Browser) {
	if lent, found := lentBrowsers.Load(t); found {
		return lent.(*chromium.Browser)
	}
	t.Parallel()
	select {
	case browser = <-idleBrowsers:
	default:
		browser = startBrowser(t)
	}
	lentBrowsers.Store(t, browser)
	t.Cleanup(func() { idleBrowsers <- browser })
	return browser
}

// useWholeBrowser gives a test a Chromium that obeys its profile. It comes before the test's first visit.
func useWholeBrowser(t *testing.T) {
	t.Parallel()
	browser, err := chromium.Start()
	if err != nil {
		t.Fatal(err)
	}
	lentBrowsers.Store(t, browser)
	t.Cleanup(browser.Close)
}

// startBrowser leaves a tab open that holds the site's programs. Chromium shares compiled WebAssembly within a process
// for as long as any page holds it, so with one process for the site, later tabs need not compile it again.
func startBrowser(t *testing.T) *chromium.Browser {
	browser, err := chromium.StartLight()
	if err != nil {
		t.Fatal(err)
	}
	keeper := browser.NewTab(400, 300, func(err error) { browser.Close(); t.Fatal(err) })
	keeper.BeforeLoad(`{ const real = WebAssembly.instantiateStreaming, kept = [];
		WebAssembly.instantiateStreaming = (...a) => real(...a).then((r) => { kept.push(r.module); return r }) }`)
	keeper.Go(home + "#hops=1&panel=sweep")
	keeper.WaitLive()
	return browser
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
