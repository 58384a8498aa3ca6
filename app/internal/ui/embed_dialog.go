package ui

import (
	"cmp"
	"fmt"
	"html"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/story"
	"fuser2/physics/scenario"
)

const (
	previewID = "embed-preview"
	unset     = "unset" // an <option> cannot have an empty value in go-app
)

// embedDialog sets up an embed of the current state, without changing the page's own link.
type embedDialog struct {
	*share
	link   scenario.Link
	height int // of the preview, in pixels
}

func (d *embedDialog) fresh() dialog {
	d.link, d.height = d.Link(), 600
	return d
}

func (d *embedDialog) title() string { return "Embed in a page" }

func (d *embedDialog) address() string {
	return browser.SiteURL("embed.html") + "#" + d.link.String()
}

func (d *embedDialog) code() string {
	slack := d.height / 15 // for other fonts and widths than the preview's
	title := "Counter-Strike 1.6 stamina calculator"
	if preset, found := story.PresetOf(d.Scenarios()); found {
		title = preset.Question
	}
	return fmt.Sprintf(`<iframe src="%s" title="%s" loading="lazy" width="100%%" height="%d" style="border: 0"></iframe>`,
		html.EscapeString(d.address()), html.EscapeString(title), d.height+slack)
}

func (d *embedDialog) content() app.UI {
	const firstSliders = 3
	sliders := option("sliders").Choices
	return app.Div().Class("embed-dialog").Body(
		app.Div().OnChange(d.onChange).Body(
			app.FieldSet().Body(app.Legend().Text("Charts"), d.checkboxes("charts", option("charts").Choices)),
			app.FieldSet().Body(app.Legend().Text("Sliders"), d.checkboxes("sliders", sliders[:firstSliders]),
				app.Details().Body(app.Summary().Text("More sliders"), d.checkboxes("sliders", sliders[firstSliders:]))),
			d.choice("panel", "Under the charts", scenario.Choice{Value: unset, Label: "Nothing"}),
			d.choice("theme", "Theme"),
			codeBox("Embed code", d.code(), 5),
			d.copyButton("Copy code", d.code),
			app.P().Class("help").Text("If your wiki takes no iframes, use Export for an image and a table.")),
		app.IFrame().ID(previewID).Title("Preview of the embed").Style("height", fmt.Sprint(d.height, "px")))
}

func (d *embedDialog) checkboxes(key string, choices []scenario.Choice) app.UI {
	return app.Div().Class("checks").Body(each(choices, func(_ int, c scenario.Choice) app.UI {
		return toggle("checkbox", key, c.Value, c.Label, slices.Contains(d.link.OptionList(key), c.Value))
	})...)
}

func (d *embedDialog) choice(key, label string, first ...scenario.Choice) app.UI {
	f := field{id: "embed-" + key, key: key, label: label, value: cmp.Or(d.link.Option(key), unset)}
	f.Choices = slices.Concat(first, option(key).Choices)
	return f.render()
}

func (d *embedDialog) onChange(_ app.Context, e app.Event) {
	key, value, kind := control(e)
	if kind == "checkbox" {
		var kept []string
		for _, c := range option(key).Choices {
			if slices.Contains(d.link.OptionList(key), c.Value) != (c.Value == value) {
				kept = append(kept, c.Value)
			}
		}
		value = cmp.Or(strings.Join(kept, ","), "none")
	}
	d.link, _ = d.link.Set(key, textIf(value != unset, value)) // the controls offer only what is allowed
}
