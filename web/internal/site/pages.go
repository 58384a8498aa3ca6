package site

import (
	"bytes"
	"cmp"
	_ "embed"
	"html/template"
	"strings"

	"fuser2/app"
	"fuser2/physics/words"
)

//go:embed page.html
var pageSource string

var pageTemplate = template.Must(template.New("page").Funcs(template.FuncMap{"say": words.Form}).Parse(pageSource))

// filledPage is what page.html is filled in with.
type filledPage struct {
	app.Page
	Assets  assets
	Content template.HTML
	Top     string // leads from the page to the top of the site, as its data-root does to that of its language
	// Image and Address are for chat apps. Live and Look are what head-start.ts asks for.
	Image, Address, Live, Look string
	// Versions are the page in every language, and Others the same without its own.
	Versions, Others []version
	Translated       bool // false for the manual
}

// version is a page in some language, as another page links to it.
type version struct {
	language
	Top, Href string // of the language and of the page, from the page that links
	Address   string // for search engines: whole, if the site's address is known
}

// addressOf returns the whole address of a file of the site, or "" if the site's own is not known.
func (c Config) addressOf(path string) string {
	if c.URL == "" {
		return ""
	}
	return strings.TrimSuffix(c.URL, "/") + "/" + strings.TrimSuffix(path, "index.html")
}

// buildPages builds those of one language. The manual is in English alone.
func (b *builder) buildPages(a assets, l language) error {
	defer words.Use(l.catalogue)()
	pages, texts := app.Pages(), map[string]string{}
	if l.Tag == english {
		manual, err := b.manual()
		if err != nil {
			return err
		}
		for _, doc := range manual {
			pages, texts[doc.Path] = append(pages, doc.Page), doc.text
		}
	}
	stills, previews, err := b.drawPictures(pages)
	if err != nil {
		return err
	}
	for i, page := range pages {
		content, err := tidyHTML(page.Body)
		if err != nil {
			return err
		}
		content = strings.Replace(content, manualMarker, texts[page.Path], 1)
		for marker, svgs := range stills[i] {
			content = strings.Replace(content, marker, svgs, 1)
		}
		preview := previews[i]
		if preview == nil {
			preview = previews[0]
		}
		filled := b.frame(a, l, page, assetFolder+b.addAsset("preview.png", preview))
		filled.Translated = texts[page.Path] == ""
		if b.files[l.folder()+page.Path], err = filled.write(content); err != nil {
			return err
		}
	}
	return nil
}

// frame works out the addresses that a page names.
func (b *builder) frame(a assets, own language, page app.Page, imagePath string) filledPage {
	top := strings.Repeat("../", strings.Count(own.folder()+page.Path, "/"))
	addresses := func(names ...string) string {
		for i, name := range names {
			names[i] = top + assetFolder + a.packed[name].File
		}
		return strings.Join(names, " ")
	}
	filled := filledPage{
		Page: page, Assets: a, Top: top,
		Image: cmp.Or(b.addressOf(imagePath), top+imagePath), Address: b.addressOf(own.folder() + page.Path),
		Live: addresses("decoder", "charts", cmp.Or(page.Data["wasm"], "page"), own.words()),
		Look: addresses("decoder", "charts", "look", own.lookWords()),
	}
	for _, l := range b.languages {
		path := l.folder() + page.Path
		v := version{language: l, Top: top + l.folder(), Href: top + path, Address: cmp.Or(b.addressOf(path), top+path)}
		filled.Versions = append(filled.Versions, v)
		if l.Tag != own.Tag {
			filled.Others = append(filled.Others, v)
		}
	}
	return filled
}

func (p filledPage) write(content string) ([]byte, error) {
	var links, html bytes.Buffer
	if err := pageTemplate.ExecuteTemplate(&links, "languages", p); err != nil {
		return nil, err
	}
	p.Content = template.HTML(strings.Replace(content, app.LanguagesMarker, links.String(), 1))
	err := pageTemplate.Execute(&html, p)
	return html.Bytes(), err
}
