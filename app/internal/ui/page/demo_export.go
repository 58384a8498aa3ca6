package page

import (
	"slices"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/story/recap"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/scenario"
	"fuser2/physics/table"
	"fuser2/physics/trace"
	"fuser2/physics/words"
)

func (p *demoPage) openExport() {
	p.modal.Show(newExportDialog(p.exports, scenario.Link{}.OptionList("charts"), &p.clipboard))
}

func (p *demoPage) exports() *exports {
	d := p.demo
	if d.Review == nil {
		return nil
	}
	fromMs, toMs, _ := p.Session.Time.Window()
	about, answer := recap.About(d.Review), recap.Answer(d.Costs, d.Summary)
	if !d.FromLink {
		answer = slices.Insert(answer, 0, recap.RunTime(d.Review))
	}
	if d.Advice != nil {
		answer = append(answer, d.Advice.Lines(browser.SiteURL("./"))...)
	}
	if p.fileName != "" {
		answer = slices.Insert(answer, 0, words.Say("page.demo.file", "name", p.fileName))
	}
	e := exports{aboutFrames: words.Say("page.export.no-trace")}
	e.image = image{view: p.View, title: about, lane: keyLane{d.Review, fromMs, toMs}.rows}
	e.document = table.Document{
		Findings: answer, Warnings: recap.Warnings(d.Review),
		Sources: []table.Source{{Settings: about, Data: map[string]any{"about": about}}},
	}
	if !d.FromLink {
		e.document.Tables = append([]table.Table{p.jumpTable().table()}, demoCauses{review: d.Review}.tables()...)
	}
	if d.Costs != nil {
		e.findingsAsTables = []table.Table{recap.Ranking(d.Costs)}
	}
	if j := d.Jump; j != nil {
		e.document.Tables = append(e.document.Tables, jumpDetails{j}.tables()...)
		about := words.Paragraph(words.Say("page.export.jump", "title", recap.JumpTitle(j.Clip)), recap.JumpFigures(j.Clip), j.Outcome)
		data := recap.DataOf(j.Review, j.Jump)
		if !d.FromLink { // a clip cuts a long stay on the ground short
			data = recap.DataOf(d.Review, &d.Review.Jumps[d.Chosen])
		}
		e.document.Sources = append(e.document.Sources, table.Source{Settings: about, Data: data})
		e.document.Link = widget.TextIf(j.Link != "", pageURL("demo.html", j.Link))
	}
	exact := d.Review.ExactShare() > 0
	if exact {
		e.trace = func() trace.Trace {
			if d.Jump == nil {
				return d.Review.Trace(0, float64(d.Review.Run.Summary.GameMs))
			}
			return d.Review.Trace(fromMs, toMs)
		}
		e.aboutFrames = words.Say("page.export.demo-trace", "whole", d.Jump == nil)
	}
	lane := words.Say("page.export.lane", "complete", exact)
	e.image.notes = slices.Concat([]string{lane}, answer, e.document.Settings()[1:],
		e.document.Warnings) // a clip's link would bury the chart
	return &e
}
