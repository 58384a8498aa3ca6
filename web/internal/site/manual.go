package site

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"

	"fuser2/app"
)

const manualMarker = "@manual@"

var (
	markdown = goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithAutoHeadingID()))
	docLink  = regexp.MustCompile(`<a href="([\w-]+)\.md(#[^"]*)?">(.*?)</a>`)
	// What scrolls sideways must take the focus, or a keyboard cannot scroll it.
	scrollers = strings.NewReplacer(
		"<table>", `<div class="scroller" tabindex="0"><table>`, "</table>", "</table></div>", "<pre>", `<pre tabindex="0">`)
)

// manualPage is a page of the site, and the HTML that takes the place of its marker.
type manualPage struct {
	app.Page
	text string
}

// manual returns docs/index.md and the docs that it lists. A link to any other doc becomes plain text.
func (c Config) manual() (pages []manualPage, err error) {
	_, index, err := c.readDoc("index")
	if err != nil {
		return nil, err
	}
	names := []string{"index"}
	for _, found := range docLink.FindAllStringSubmatch(index, -1) {
		names = append(names, found[1])
	}
	for _, name := range names {
		title, html, err := c.readDoc(name)
		if err != nil {
			return nil, err
		}
		html = docLink.ReplaceAllStringFunc(html, func(link string) string {
			if slices.Contains(names, docLink.FindStringSubmatch(link)[1]) {
				return docLink.ReplaceAllString(link, `<a href="$1.html$2">$3</a>`)
			}
			return docLink.ReplaceAllString(link, "$3")
		})
		pages = append(pages, manualPage{app.ManualPage(name+".html", title, manualMarker), scrollers.Replace(html)})
	}
	return pages, nil
}

func (c Config) readDoc(name string) (title, html string, err error) {
	source, err := os.ReadFile(filepath.Join(c.Project, "docs", name+".md"))
	if err != nil {
		return "", "", fmt.Errorf("the manual: %w", err)
	}
	var written bytes.Buffer
	err = markdown.Convert(source, &written)
	heading, _, _ := strings.Cut(string(source), "\n")
	return strings.TrimPrefix(heading, "# "), written.String(), err
}
