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

// previewAddresses returns a page's og:image and og:url. Without the site's address, the first is relative and the second empty.
func (c Config) previewAddresses(page app.Page, imagePath string) (image, address string) {
	if c.URL == "" {
		return page.Data["root"] + imagePath, ""
	}
	top := strings.TrimSuffix(c.URL, "/") + "/"
	return top + imagePath, top + strings.TrimSuffix(page.Path, "index.html")
}

func (b *builder) buildPages(a assets) error {
	pages := app.Pages()
	manual, err := b.manual()
	if err != nil {
		return err
	}
	texts := map[string]string{}
	for _, doc := range manual {
		pages, texts[doc.Path] = append(pages, doc.Page), doc.text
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
		image, address := b.previewAddresses(page, assetFolder+b.addAsset("preview.png", preview))

		addresses := func(names ...string) string {
			for i, name := range names {
				names[i] = page.Data["root"] + assetFolder + a.packed[name].File
			}
			return strings.Join(names, " ")
		}
		live := addresses("decoder", "charts", cmp.Or(page.Data["wasm"], "page"))
		var html bytes.Buffer
		if err := pageTemplate.Execute(&html, struct {
			app.Page
			Assets                     assets
			Content                    template.HTML
			Image, Address, Live, Look string
		}{page, a, template.HTML(content), image, address, live, addresses("decoder", "charts", "look")}); err != nil {
			return err
		}
		b.files[page.Path] = html.Bytes()
	}
	return nil
}
