package panel

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/chart"
	"fuser2/app/internal/graph"
	"fuser2/app/internal/job"
	"fuser2/app/internal/session"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/sweep"
	"fuser2/physics/table"
	"fuser2/physics/words"
)

// sweepPanel charts a result against one key or two. The worker computes it.
type sweepPanel struct {
	editor  *view.Editor
	task    widget.Task
	canvas  widget.Canvas
	asked   *sweep.Sweep // nil when nothing is asked for
	shown   *chart.Sweep // the last picture stays until the next comes; nil for none
	pointed cell
	listed  bool // the values are unfolded
}

func (p *sweepPanel) rendered(s view.Scene) {
	wanted, err := sweep.FromLink(s.Link)
	if err != nil {
		p.closed()
	} else if p.asked == nil || !p.asked.Equal(&wanted) {
		p.asked = &wanted
		p.task.Start(job.Request{Kind: job.Sweep, Link: s.Link.Fragment()}, func(news job.News) {
			if news.Swept.Values != nil {
				p.shown = &chart.Sweep{Sweep: wanted, Swept: news.Swept}
			}
		})
	}
	if p.task.Stopped != "" {
		p.shown = nil
	}
	drawn, _ := p.picture(s)
	p.canvas.ShowSoon(drawn)
}

func (p *sweepPanel) closed() {
	p.task.Abandon()
	p.asked, p.shown, p.pointed = nil, nil, cell{}
}

func (p *sweepPanel) complete() bool {
	return p.shown != nil && !p.task.Running && p.task.Stopped == ""
}

func (p *sweepPanel) picture(s view.Scene) (widget.Picture, []string) {
	switch {
	case p.shown == nil:
		return nil, nil
	case p.shown.IsMap():
		return sweepPicture{p.shown, s.Planned, s.Link.Edited()}, nil
	default:
		return sweepPicture{p.shown, s.Planned, 0}, s.Planned.Names()
	}
}

func (p *sweepPanel) contents(s view.Scene) Contents {
	if !p.complete() {
		return Contents{}
	}
	tables := sweepValues{p.shown, subject(s), s.Link.Labels()}.tables()
	picture, lines := p.picture(s)
	return Contents{Tables: tables, Picture: picture, Lines: lines, Caption: tables[0].Title}
}

func (p *sweepPanel) summary(s view.Scene) (text string, failed bool) {
	if _, err := sweep.FromLink(s.Link); err != nil {
		return words.Paragraph(words.Say("ui.sweep.none"), words.Sentence(err)), true
	} else if p.task.Stopped != "" {
		return words.Paragraph(words.Say("ui.sweep.none"), p.task.Stopped), true
	} else if p.shown == nil {
		return words.Say("ui.sweep.wait"), false
	}
	text = story.Sweep(&p.shown.Sweep, p.shown.Values, p.shown.Fatal)
	if p.shown.IsMap() {
		text = s.ForScenario(text)
	}
	return words.Paragraph(text, p.whyLevel(s), widget.TextIf(!p.complete(), words.Say("ui.sweep.still"))), false
}

// whyLevel says of each swept key why it has no effect, if it has none over its whole axis.
func (p *sweepPanel) whyLevel(s view.Scene) (text string) {
	axes := []sweep.Axis{p.shown.X}
	if p.shown.IsMap() {
		axes = append(axes, p.shown.Y)
	}
	for _, axis := range axes {
		idle := s.Idleness(axis.Param.Key)
		if idle.Text != "" && idle.From <= axis.Values[0] && axis.Values[len(axis.Values)-1] <= idle.To {
			text = words.Paragraph(text, words.Say("ui.sweep.idle", "label", axis.Param.Label), idle.Text)
		}
	}
	return text
}

func (p *sweepPanel) render(s view.Scene) app.UI {
	isMap := s.Link.Option("sweep.y") != "none"
	summary, failed := p.summary(s)
	values := sweepValues{subject: subject(s), labels: s.Link.Labels()}
	if p.listed && p.complete() {
		values.sweep = p.shown
	}
	return app.Div().Body(
		toolSettings(s, cluster(s, "sweep"),
			app.Div().Class("cluster").Body(cluster(s, "sweep.x"), cluster(s, "sweep.xmin", "sweep.xmax")),
			app.Div().Class("cluster").Body(cluster(s, "sweep.y"), cluster(s, "sweep.ymin", "sweep.ymax").Hidden(!isMap))),
		app.Div().Class("outcome").Body(
			app.P().Class("finding", widget.TextIf(failed, "mistake")).Role("status").Text(summary), p.task.Controls()),
		app.Div().Hidden(isMap).Body(widget.Legend(s.Planned.Names())),
		p.task.Progress(words.Say("ui.sweep.work")),
		p.pickable(isMap, p.canvas.Render(words.Paragraph(words.Say("ui.sweep.chart"), summary))),
		p.readout(s),
		app.Details().Hidden(s.Compact).OnToggle(p.onToggle).Body(
			app.Summary().Text(words.Say("ui.sweep.values")), widget.Pure("sweep-values", values)))
}

func (p *sweepPanel) onToggle(_ app.Context, e app.Event) {
	p.listed = e.Get("target").Get("open").Bool()
}

// sweepValues is the table of a sweep.
type sweepValues struct {
	sweep   *chart.Sweep // nil for none
	subject string
	labels  []string
}

func (v sweepValues) tables() (tables []table.Table) {
	if v.sweep != nil {
		tables = append(tables, table.LabelledSweep(&v.sweep.Sweep, v.sweep.Values, v.subject, v.labels))
	}
	return tables
}

func (v sweepValues) Render() app.UI { return widget.Tables(v.tables()).Render() }

// sweepPicture marks the current runs on a sweep, from the first that it is about.
type sweepPicture struct {
	sweep   *chart.Sweep
	results *session.Results
	first   int
}

func (p sweepPicture) Draw(size graph.Size) chart.Drawing {
	marked := *p.sweep
	for _, now := range p.results.Studies[p.first:] {
		mark := chart.Mark{X: marked.X.Param.Number(&now.Scenario)}
		if marked.IsMap() {
			mark.Y = marked.Y.Param.Number(&now.Scenario)
		} else {
			mark.Y = marked.Metric.Of(now.Result())
		}
		marked.Marks = append(marked.Marks, mark)
	}
	return marked.Draw(size)
}
