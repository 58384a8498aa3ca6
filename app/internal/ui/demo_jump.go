package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/review"
	"fuser2/app/internal/story/recap"
	"fuser2/app/internal/viewer"
	"fuser2/physics/link"
	"fuser2/physics/scenario"
	"fuser2/physics/table"
	"fuser2/physics/words"
)

// jumpCard shows the chosen jump: its strafes, its path, and a what-if.
func (p *demoPage) jumpCard() app.UI {
	j := p.demo.Jump
	if j == nil {
		return app.Div().Hidden(true)
	}
	return app.Section().Class("card jump stacked").Body(
		app.H2().TabIndex(-1).Text(recap.JumpTitle(j.Clip)),
		app.P().Text(recap.JumpFigures(j.Clip)),
		p.whatIf(j),
		strafeLikeThis(j.Fit),
		app.Div().Class("actions").Body(
			p.clipboard.button("Copy link", func() string { return clipURL("demo.html", p.demo.Jump) }).Disabled(j.Link == ""),
			button("Embed", func() { p.modal.show(clipEmbedDialog{p.demo.Jump, &p.clipboard}) }).Disabled(j.Link == ""),
			app.P().Class("help").Text(j.AboutLink)),
		pure("jump-details", jumpDetails{j}))
}

// strafeLikeThis leads to the calculator, with the same jump made by a fitted human strafer.
func strafeLikeThis(f *review.Fit) app.UI {
	if f == nil {
		return app.P().Class("help").Text("No strafer is fitted: that needs a whole jump that touched nothing, strafed with A or D.")
	}
	if !f.Near() {
		return app.P().Class("help").Text("No strafer comes near this jump. " + recap.Fitted(f))
	}
	l, _ := scenario.Link{}.WithScenarios(f.Scenario).Set("panel", string(jumpstat))
	return app.P().Class("fitted").Body(
		app.A().Href("index.html#"+l.Fragment()).Target("_blank").Rel("noopener").Text("Strafe like this in the calculator ↗"),
		app.Span().Class("help").Text("\u00a0 "+recap.Fitted(f)))
}

func (p *demoPage) whatIf(j *viewer.Jump) app.UI {
	if !j.Replayable() {
		return app.P().Class("help").Text("There is no what-if: it needs every command of a jump, up to its landing.")
	}
	kinds := field{ID: "demo-if", Name: "if", Label: "What if you change", Value: string(j.Change.What)}
	for _, o := range review.ChangeOptions {
		if o.What.AppliesTo(j.Review, j.Jump) {
			kinds.Choices = append(kinds.Choices, link.Choice{Value: string(o.What), Label: o.Label})
		}
	}
	option := j.Change.What.Option()
	value := field{Domain: option.Domain, ID: "demo-to", Name: "to", Label: "To", Value: words.Shortest(j.Change.To), Remark: p.demo.Refusal, Mistaken: p.demo.Refusal != ""}
	controls := []app.UI{pure(kinds.ID, kinds)}
	if option.Numeric() {
		controls = append(controls, pure(value.ID, value))
	}
	return app.Div().Class("what-if").Body(
		app.Div().Class("tool-settings").OnChange(p.onWhatIf).Body(controls...),
		app.P().Class("finding").Role("status").Text(j.Outcome))
}

func (p *demoPage) onWhatIf(_ app.Context, e app.Event) {
	if name, value, _ := control(e); name == "if" {
		p.demo.Suppose(review.What(value))
	} else {
		p.demo.SupposeValue(value)
	}
	if p.demo.FromLink && p.demo.Jump.Link != "" {
		browser.SetAddress(browser.ThisPage, p.demo.Jump.Link, true)
	}
}

func clipURL(page string, j *viewer.Jump) string {
	return browser.SiteURL(page) + "#" + j.Link
}

type jumpDetails struct{ *viewer.Jump }

func (j jumpDetails) tables() []table.Table {
	v, jump := j.Review, j.Jump.Jump
	tables := []table.Table{recap.Strafes(v, jump)}
	stretches := []recap.Stretch{{Name: "The jump", From: jump.Frame, To: jump.Landing + 1}}
	if jump.Before != nil && jump.Before.Last+1 < jump.Frame {
		stretches = append([]recap.Stretch{{Name: "On the ground before it", From: jump.Before.Last + 1, To: jump.Frame}}, stretches...)
	}
	if v.Recording.Complete {
		tables = append(tables, recap.Causes(v, stretches...))
	}
	return tables
}

func (j jumpDetails) render() app.UI {
	tables := j.tables()
	return app.Div().Class("stacked").Body(
		app.Div().Class("side-by-side").Body(
			tableList(tables[:1]).render(),
			app.Div().Body(
				app.Div().Class("top-view").Role("img").Aria("label", "The jump's path from above. The table has its strafes.").Body(app.Raw(topView(j.Jump))),
				app.P().Class("help").Text("From above, flying to the right. A dot starts each strafe"+textIf(j.Changed != nil, "; the dashed line is the what-if")+"."))),
		tableList(tables[1:]).render())
}

// clipEmbedDialog gives the code for a jump, beside a frame made from the same address and height.
type clipEmbedDialog struct {
	jump      *viewer.Jump
	clipboard *clipboard
}

const clipHeight = 440

func (d clipEmbedDialog) title() string { return "Embed in a page" }

func (d clipEmbedDialog) code() string {
	return frameCode(clipURL(ClipEmbedPath, d.jump), recap.JumpTitle(d.jump.Clip), clipHeight)
}

func (d clipEmbedDialog) content() app.UI {
	return app.Div().Class("stacked clip-dialog").Body(
		codeBox("Embed code", d.code(), 4), d.clipboard.button("Copy code", d.code), previewFrame(clipHeight))
}
