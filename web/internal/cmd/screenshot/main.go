//go:build !js

// Command screenshot saves a picture of the first screen of dist/, for the README.
package main

import (
	"log"
	"net/http"
	"net/http/httptest"
	"os"

	"fuser2/web/internal/chromium"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: screenshot FILE.png")
	}
	fail := func(err error) {
		if err != nil {
			log.Panic(err)
		}
	}
	server := httptest.NewServer(http.FileServer(http.Dir("dist")))
	defer server.Close()
	browser, err := chromium.Start()
	fail(err)
	defer browser.Close()

	tab := browser.NewTab(1280, 780, fail)
	tab.Go(server.URL)
	tab.WaitLive()
	fail(os.WriteFile(os.Args[1], tab.Screenshot(), 0o644))
}
