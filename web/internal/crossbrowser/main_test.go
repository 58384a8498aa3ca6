//go:build browsers && linux

// Package crossbrowser takes the main path through the built site in Firefox
// and WebKit. The detailed tests, in Chromium, are in package browsertest.
package crossbrowser

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"

	"fuser2/web/internal/site"
	"fuser2/web/internal/webdriver"
)

type engine struct {
	name  string
	start func() (*webdriver.Browser, error)
	// mayLackTouch lets the touch steps be skipped, once the driver has shown that it sends none.
	mayLackTouch bool
}

var engines = []engine{
	{name: "Firefox", start: webdriver.Firefox},
	{name: "WebKit", start: webdriver.WebKit, mayLackTouch: true},
}

var steps = []struct {
	name string
	take func(visitor)
}{
	{"the first screen comes to life", loadFirstScreen},
	{"a link gives the native numbers", followLinks},
	{"a link answers before the page's program arrives", takeFirstLook},
	{"a slider follows the mouse", dragSlider},
	{"an embed works on another site", useEmbed},
	{"each theme colours the text and the charts", seeColours},
	{"a finger moves a slider and reads a chart", touch},
}

func TestMainPath(t *testing.T) {
	home := serveSite(t)
	for _, engine := range engines {
		t.Run(engine.name, func(t *testing.T) {
			t.Parallel()
			browser, err := engine.start()
			if err != nil {
				t.Fatal(err)
			}
			defer browser.Close()
			t.Log(engine.name, browser.Version)
			for _, step := range steps {
				t.Run(step.name, func(t *testing.T) { step.take(visitor{t, browser, engine, home}) })
			}
			if t.Failed() {
				t.Logf("%s printed:\n%s", engine.name, browser.Log())
			}
		})
	}
}

func serveSite(t *testing.T) (home string) {
	const subPath = "/tools/"
	project, err := filepath.Abs("../../..")
	if err != nil {
		t.Fatal(err)
	}
	built, err := site.ForTests(project)
	if err != nil {
		t.Fatalf("%v\n\"make test-browsers\" fetches what this test needs, and runs it.", err)
	}
	server := httptest.NewServer(http.StripPrefix(subPath, http.FileServer(http.Dir(built))))
	t.Cleanup(server.Close)
	return server.URL + subPath
}
