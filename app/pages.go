package app

import (
	"encoding/json"

	"fuser2/app/internal/chart"
	"fuser2/app/internal/session"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/page"
	"fuser2/physics/words"
)

// LanguagesMarker stands in a Body for the links to the page's other languages.
const LanguagesMarker = page.LanguagesMarker

// Page is one HTML file of the site, before any script runs.
type Page struct {
	Path               string // from the top of its language's pages
	Title, Description string
	// Data is the data attributes of the root element. A page with no "program" needs no script.
	Data map[string]string
	// Body is HTML as go-app writes it, with a marker for each key of Stills.
	Body    string
	Stills  map[string][]Picture
	Preview *Picture // for chat apps; nil to use the first page's
}

// Picture is a chart for web/src/drawing.ts to draw, or else SVG.
type Picture struct {
	Width, Height int
	Options       string
	Numbers       []float64
	SVG           string // takes the place of the two before it, if it is drawn already
}

// Pages returns every page of the site in the present language, the first screen first.
func Pages() []Page {
	first := presetPage(story.FirstScreen(), "index.html", "")
	first.Title, first.Description = words.Say("page.title"), words.Say("page.about")
	howFar, howFarBody := page.HowFar()
	pages := []Page{
		first,
		prerendered(page.Jump(page.JumpHome, ""), Page{
			Path: page.JumpPath, Title: words.Say("page.jump.title"), Description: words.Say("page.jump.about"),
			Data: map[string]string{"program": jump, "wasm": jump, "home": page.JumpHome, "root": ""},
		}),
		{
			Path: "embed.html", Title: first.Title, Description: first.Description,
			Data: map[string]string{"program": embed, "root": ""}, Body: page.EmbedShell(),
		},
		prerendered(page.Learn(), Page{
			Path: "learn.html", Title: words.Say("page.learn.title"), Description: words.Say("page.learn.about"),
			Data: map[string]string{"program": learn, "root": ""},
		}),
		prerendered(page.DemoPage(), Page{
			Path: "demo.html", Title: words.Say("page.demo.title"), Description: words.Say("page.demo.about"),
			Data: map[string]string{"program": demo, "wasm": demo, "root": ""},
		}),
		{
			Path: page.ClipEmbedPath, Title: words.Say("page.clip.title"), Description: words.Say("page.clip.about"),
			Data: map[string]string{"program": embed, "wasm": demo, "root": ""},
		},
		{Path: "presets.html", Title: words.Say("page.gallery.title"), Description: words.Say("page.gallery.about"), Body: page.Gallery()},
		{Path: page.HowFarPath, Title: words.Say("page.how-far"), Description: howFar, Data: map[string]string{"root": "../"},
			Body: howFarBody},
		{Path: page.GlossaryPath, Title: words.Say("page.glossary"), Description: words.Say("page.glossary.lede"), Body: page.Glossary()},
	}
	for _, preset := range story.Presets {
		pages = append(pages, presetPage(preset, preset.Path(), "../"))
	}
	return pages
}

// ManualPage returns the frame for a page of the manual, whose file has some name. Its Body holds the marker once.
func ManualPage(name, title, marker string) Page {
	return Page{
		Path: page.ManualFolder + name, Title: words.Say("page.manual.title", "title", title), Description: words.Say("page.manual.about"),
		Data: map[string]string{"root": "../"}, Body: page.Manual(marker),
	}
}

// ChartStyles returns what the first look needs of the chart definitions, as a JSON object.
func ChartStyles() string {
	styles, _ := json.Marshal(chart.Styles()) // a map of strings cannot fail
	return string(styles)
}

func presetPage(preset story.Preset, path, root string) Page {
	question, answer, svg := page.Preview(preset.Link)
	screen, data := page.Calculator, map[string]string{"program": calculator, "home": preset.Link, "root": root}
	if session.AsksAboutAJump(preset.Parsed()) {
		screen, data["program"], data["wasm"] = page.Jump, jump, jump
	}
	return prerendered(screen(preset.Link, root), Page{
		Path: path, Title: question, Description: answer, Preview: &Picture{SVG: svg}, Data: data,
	})
}

func prerendered(screen page.Screen, p Page) Page {
	body, stills := page.Prerender(screen)
	p.Body, p.Stills = body, map[string][]Picture{}
	for marker, drawings := range stills {
		for _, drawing := range drawings {
			p.Stills[marker] = append(p.Stills[marker], picture(drawing))
		}
	}
	return p
}

func picture(d chart.Drawing) Picture {
	return Picture{Width: d.Size.Width, Height: d.Size.Height, Options: d.Options(), Numbers: d.Numbers()}
}
