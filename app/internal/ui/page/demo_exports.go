package page

import (
	"fuser2/app/internal/story/recap"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/table"
	"fuser2/physics/words"
)

func (p *demoPage) exports() *exports {
	d := p.demo
	e := exports{charts: chartsImage(p.View, false), aboutFrames: words.Say("page.export.no-trace")}
	e.document = table.Document{
		Warnings: recap.Warnings(d.Review),
		Sources:  []table.Source{{Settings: recap.About(d.Review), Data: map[string]any{"about": recap.About(d.Review)}}},
	}
	if !d.FromLink {
		e.document.Tables = append([]table.Table{p.jumpTable().table()}, demoCauses{review: d.Review}.tables()...)
	}
	if j := d.Jump; j != nil {
		e.document.Tables = append(e.document.Tables, jumpDetails{j}.tables()...)
		about := words.Paragraph(words.Say("page.export.jump", "title", recap.JumpTitle(j.Clip)), recap.JumpFigures(j.Clip), j.Outcome)
		e.document.Sources = append(e.document.Sources, table.Source{Settings: about, Data: j.Jump})
		e.document.Link = widget.TextIf(j.Link != "", clipURL("demo.html", j))
	}
	if d.Review.Recording.Complete {
		from, to, _ := p.Session.Time.Window()
		e.frames = d.Review.Stretch(from, to)
		e.aboutFrames = words.Say("page.export.demo-trace")
	}
	return &e
}
