package page

import (
	"cmp"
	"fmt"
	"html"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/content"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
	"fuser2/physics/scenario"
)

const (
	previewID   = "embed-preview"
	leastHeight = 400 // in pixels: an embed fits that at any width from 320
)

// listener resizes every embed on a page. docs/embedding.md has the same, and a test runs both.
const listener = `<script>
addEventListener("message", ({ source, data }) => {
  for (const frame of document.querySelectorAll("iframe")) {
    if (frame.contentWindow === source && data?.type === "fuser2:height") frame.height = data.height;
  }
});
</script>`

// embedDialog sets up an embed, without changing the page's own link. The
// preview and the code are both made from its link and its height.
type embedDialog struct {
	clipboard *widget.Clipboard
	link      scenario.Link
	height    int // that the preview asks for, in pixels
	listens   bool
}

func (d *embedDialog) Title() string { return "Embed in a page" }

func (d *embedDialog) address() string {
	return browser.SiteURL("embed.html") + "#" + d.link.Fragment()
}

func (d *embedDialog) frameHeight() int {
	if d.listens {
		return d.height
	}
	return max(d.height, leastHeight)
}

func (d *embedDialog) code() string {
	title := "Counter-Strike 1.6 stamina calculator"
	if preset, found := story.PresetOf(d.link); found {
		title = preset.Question
	}
	return frameCode(d.address(), title, d.frameHeight()) + widget.TextIf(d.listens, "\n"+listener)
}

func frameCode(address, title string, height int) string {
	return fmt.Sprintf(`<iframe src="%s" title="%s" loading="lazy" width="100%%" height="%d" style="border: 0"></iframe>`,
		html.EscapeString(address), html.EscapeString(title), height)
}

func previewFrame(height int) app.UI {
	return app.IFrame().ID(previewID).Name(previewID).Title("Preview of the embed").Style("height", fmt.Sprint(height, "px"))
}

func (d *embedDialog) Content() app.UI {
	sliders := link.Lookup("sliders").Labelled().Choices
	fit := "Without it, the embed fits itself into the height in the code."
	if d.link.Option("panel") != "" {
		fit = "Without it, an embed with a panel scrolls on a narrower page."
	}
	return app.Div().Class("embed-dialog").Body(
		app.Div().OnChange(d.onChange).Body(
			app.FieldSet().Body(app.Legend().Text("Charts"), d.checkboxes("charts", link.Lookup("charts").Labelled().Choices)),
			app.FieldSet().Body(app.Legend().Text("Sliders"), d.checkboxes("sliders", sliders[:len(content.MainSliders)]),
				app.Details().Body(app.Summary().Text("More sliders"), d.checkboxes("sliders", sliders[len(content.MainSliders):]))),
			d.choice("panel", "Under the charts", link.Choice{Label: "Nothing"}),
			d.choice("theme", "Theme"),
			app.Div().Body(
				app.Div().Class("checks").Body(widget.Toggle("checkbox", "listener", "1", "Add a listener script that resizes the frame", d.listens)),
				app.P().Class("help").Text(fit)),
			widget.CodeBox("Embed code", d.code(), 5),
			d.clipboard.Button("Copy code", d.code),
			app.P().Class("help").Text("If your wiki takes no iframes, use Export for an image and a table.")),
		previewFrame(d.frameHeight()))
}

func (d *embedDialog) checkboxes(name string, choices []link.Choice) app.UI {
	return app.Div().Class("checks").Body(widget.Each(choices, func(_ int, c link.Choice) app.UI {
		return widget.Toggle("checkbox", name, c.Value, c.Label, slices.Contains(d.link.OptionList(name), c.Value))
	})...)
}

func (d *embedDialog) choice(name, label string, first ...link.Choice) app.UI {
	f := widget.Field{ID: "embed-" + name, Name: name, Label: label, Value: d.link.Option(name)}
	f.Choices = slices.Concat(first, link.Lookup(name).Labelled().Choices)
	return f.Render()
}

func (d *embedDialog) onChange(_ app.Context, e app.Event) {
	name, value, kind := widget.Control(e)
	if name == "listener" {
		d.listens = !d.listens
		return
	}
	if kind == "checkbox" {
		var kept []string
		for _, c := range link.Lookup(name).Labelled().Choices {
			if slices.Contains(d.link.OptionList(name), c.Value) != (c.Value == value) {
				kept = append(kept, c.Value)
			}
		}
		value = cmp.Or(strings.Join(kept, ","), "none")
	}
	d.link, _ = d.link.Set(name, value) // the controls offer only what is allowed
}
