package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/review"
	"fuser2/app/internal/story/recap"
	"fuser2/app/internal/ui/widget"
	"fuser2/app/internal/viewer"
	"fuser2/physics/link"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// jumpCard shows the chosen jump: its strafes, its path, and a what-if.
func (p *demoPage) jumpCard() app.UI {
	j := p.demo.Jump
	if j == nil {
		return app.Div().Hidden(true)
	}
	address := func() string { return pageURL("demo.html", p.demo.Jump.Link) }
	openEmbed := func() { p.modal.Show(clipEmbedDialog{p.demo.Jump, &p.clipboard}) }
	return app.Section().Class("card jump stacked").Body(
		app.H2().TabIndex(-1).Text(recap.JumpTitle(j.Clip)),
		app.P().Text(recap.JumpFigures(j.Clip)),
		p.whatIf(j),
		strafeLikeThis(j.Fit),
		app.Div().Class("actions").Body(
			p.clipboard.Button("copy-link", words.Say("page.copy-link"), address).Disabled(j.Link == ""),
			widget.Button("embed", words.Say("page.embed"), openEmbed).Disabled(j.Link == ""),
			widget.Help(j.AboutLink)),
		widget.Bullets("surprises", linkWarnings(address())),
		widget.Pure("jump-details", jumpDetails{j}))
}

func linkWarnings(address string) []string {
	const chatLimit = 2000 // characters in a message on Discord
	if len(address) <= chatLimit {
		return nil
	}
	return []string{words.Say("page.clip.long", "length", len(address), "limit", chatLimit)}
}

// strafeLikeThis leads to the calculator, with the same jump made by a fitted human strafer.
func strafeLikeThis(f *review.Fit) app.UI {
	if f == nil {
		return widget.Help(words.Say("page.fit.none"))
	}
	if !f.Near() {
		return widget.Help(words.Paragraph(words.Say("page.fit.far"), recap.Fitted(f)))
	}
	l, _ := scenario.Link{}.WithScenarios(f.Scenario).Set("panel", "jumps")
	return app.P().Class("fitted").Body(
		linkToNewTab("index.html#"+l.Fragment(), words.Say("page.fit.open")),
		app.Span().Class("help").Text("\u00a0 "+recap.Fitted(f)))
}

func (p *demoPage) whatIf(j *viewer.Jump) app.UI {
	if !j.Replayable() {
		return widget.Help(words.Say("page.if.none"))
	}
	kinds := widget.Field{ID: "demo-if", Name: "if", Label: words.Say("page.if"), Value: string(j.Change.What)}
	for _, o := range review.ChangeOptions {
		if o.What.AppliesTo(j.Review, j.Jump) {
			kinds.Choices = append(kinds.Choices, link.Choice{Value: string(o.What), Label: o.Label()})
		}
	}
	option := j.Change.What.Option()
	value := widget.Field{Domain: option.Domain, ID: "demo-to", Name: "to", Label: words.Say("page.if.to")}
	value.Value, value.Remark, value.Mistaken = link.FormatNumber(j.Change.To), p.demo.Refusal, p.demo.Refusal != ""
	controls := []app.UI{widget.Pure(kinds.ID, kinds)}
	if option.Numeric() {
		controls = append(controls, widget.Pure(value.ID, value))
	}
	return app.Div().Class("what-if").Body(
		app.Div().Class("tool-settings").OnChange(p.onWhatIf).Body(controls...),
		app.P().Class("finding").Role("status").Text(j.Outcome))
}

func (p *demoPage) onWhatIf(_ app.Context, e app.Event) {
	if name, value, _ := widget.Control(e); name == "if" {
		p.demo.Suppose(review.What(value))
	} else {
		p.demo.SupposeValue(value)
	}
	if p.demo.FromLink && p.demo.Jump.Link != "" {
		browser.SetAddress(browser.ThisPage, p.demo.Jump.Link, true)
	}
}
