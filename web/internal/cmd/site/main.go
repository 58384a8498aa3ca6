// Command site builds the static site into dist/, for the Makefile.
package main

import (
	"flag"
	"fmt"
	"os"

	"fuser2/web/internal/site"
)

func main() {
	config := site.Config{Project: ".", Out: "dist"}
	flag.StringVar(&config.URL, "url", "", "the site's public address, for link previews")
	archive := flag.String("archive", "", "also pack the site into this zip file")
	port := flag.Int("serve", -1, "then serve it on this port of loopback")
	forTests := flag.Bool("for-tests", false, "instead, build the browser tests' site in build/, unless it is up to date")
	flag.Parse()
	var err error
	if *forTests {
		_, err = site.ForTests(config.Project)
	} else {
		err = run(config, *archive, *port)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func run(config site.Config, archive string, port int) error {
	weight, err := site.Build(config)
	if err != nil {
		return err
	}
	fmt.Printf("Built %s/: %s.\n", config.Out, weight)
	if archive != "" {
		if err := site.Archive(config.Out, archive); err != nil {
			return err
		}
		fmt.Printf("Packed %s.\n", archive)
	}
	if port >= 0 {
		return site.Serve(config.Out, port, os.Stdout)
	}
	return nil
}
