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
	"fuser2/physics/words"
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

func (d *embedDialog) open(l scenario.Link, modal *widget.Modal) {
	d.link, d.height = l, 600
	modal.ShowWide(d)
}

// followPreview keeps the dialog in step with the frame inside it.
func (d *embedDialog) followPreview(update func()) {
	browser.OnPreview(func(pixels int) {
		d.height = pixels
		update()
	}, func(fragment string) {
		d.link, _, _ = scenario.Link{}.Visit(fragment) // the preview has just written it
		update()
	})
}

func (d *embedDialog) Title() string { return words.Say("page.embed.title") }

func (d *embedDialog) address() string { return pageURL("embed.html", d.link.Fragment()) }

func (d *embedDialog) frameHeight() int {
	if d.listens {
		return d.height
	}
	return max(d.height, leastHeight)
}

func (d *embedDialog) code() string {
	title := words.Say("page.embed.frame")
	if lesson, found := story.LessonOf(d.link); found {
		title = lesson.Title()
	} else if preset, found := story.PresetOf(d.link); found {
		title = preset.Question()
	}
	return frameCode(d.address(), cmp.Or(d.link.Option("title"), title), d.frameHeight()) + widget.TextIf(d.listens, "\n"+listener)
}

func frameCode(address, title string, height int) string {
	return fmt.Sprintf(`<iframe src="%s" title="%s" loading="lazy" width="100%%" height="%d" style="border: 0"></iframe>`,
		html.EscapeString(address), html.EscapeString(title), height)
}

// syncDialog runs after each render: it opens a new dialog, and loads the preview of one that makes an embed.
func syncDialog(modal *widget.Modal) {
	modal.Rendered()
	if d, previews := modal.Showing.(interface{ address() string }); previews {
		browser.Preview(previewID, d.address())
	}
}

func previewFrame(height int) app.UI {
	return app.IFrame().ID(previewID).Name(previewID).Title(words.Say("page.embed.preview")).Style("height", fmt.Sprint(height, "px"))
}

func (d *embedDialog) Content() app.UI {
	charts, sliders := link.Lookup("charts").Labelled().Choices, link.Lookup("sliders").Labelled().Choices
	main, more := sliders[:len(content.MainSliders)], sliders[len(content.MainSliders):]
	fit := words.Say("page.embed.fits")
	if d.link.Option("panel") != "" {
		fit = words.Say("page.embed.scrolls")
	}
	return app.Div().Class("embed-dialog").Body(
		app.Div().OnChange(d.onChange).Body(
			app.FieldSet().Body(app.Legend().Text(words.Say("key.charts.label")), d.checkboxes("charts", charts)),
			app.FieldSet().Body(app.Legend().Text(words.Say("key.sliders.label")), d.checkboxes("sliders", main),
				app.Details().Body(app.Summary().Text(words.Say("page.embed.more")), d.checkboxes("sliders", more))),
			d.choice("panel", words.Say("page.embed.panel"), link.Choice{Label: words.Say("page.embed.nothing")}),
			d.choice("theme", words.Say("page.embed.theme")),
			app.Div().Body(
				app.Div().Class("checks").Body(
					widget.Toggle("checkbox", "listener", "1", words.Say("page.embed.listener"), d.listens)),
				widget.Help(fit)),
			widget.CodeBox(words.Say("page.embed.code"), d.code(), 5),
			d.clipboard.Button("copy-code", words.Say("page.copy-code"), d.code),
			app.P().Class("help").Body(app.Text(words.Say("page.embed.help")+"\u00a0"),
				manualLink(browser.SiteURL("./"), "embedding", words.Say("page.embed.manual")))),
		previewFrame(d.frameHeight()))
}

func (d *embedDialog) checkboxes(name string, choices []link.Choice) app.UI {
	return app.Div().Class("checks").Body(widget.Each(choices, func(_ int, c link.Choice) app.UI {
		return widget.Toggle("checkbox", name, c.Value, c.Label, slices.Contains(d.link.OptionList(name), c.Value))
	})...)
}

func (d *embedDialog) choice(name, label string, first ...link.Choice) app.UI {
	f := widget.Field{ID: "embed-" + name, Name: name, Label: label, Value: d.link.Option(name)}
	f.Choices = slices.DeleteFunc(slices.Concat(first, link.Lookup(name).Labelled().Choices), func(c link.Choice) bool {
		return c.Value != f.Value && (c.Value == "jumps" || c.Value == "replay") // other names for the hops and the stage
	})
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
