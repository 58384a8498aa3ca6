package page

import (
	"fuser2/app/internal/story/recap"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/table"
)

func (p *demoPage) exports() *exports {
	d := p.demo
	e := exports{charts: chartsImage(p.View, false), aboutFrames: "A demo with missing commands has no trace."}
	e.document = table.Document{
		Warnings: recap.Warnings(d.Review),
		Sources:  []table.Source{{Settings: recap.About(d.Review), Data: map[string]any{"about": recap.About(d.Review)}}},
	}
	if !d.FromLink {
		e.document.Tables = append([]table.Table{p.jumpTable().table()}, demoCauses{review: d.Review}.tables()...)
	}
	if j := d.Jump; j != nil {
		e.document.Tables = append(e.document.Tables, jumpDetails{j}.tables()...)
		e.document.Sources = append(e.document.Sources, table.Source{
			Settings: recap.JumpTitle(j.Clip) + ". " + recap.JumpFigures(j.Clip) + " " + j.Outcome, Data: j.Jump,
		})
		e.document.Link = widget.TextIf(j.Link != "", clipURL("demo.html", j))
	}
	if d.Review.Recording.Complete {
		from, to, _ := p.Session.Time.Window()
		e.frames = d.Review.Stretch(from, to)
		e.aboutFrames = "A CSV file of the commands that the charts show, replayed over the heights of the recorded ground. It has no walls."
	}
	return &e
}
