package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/chart"
	"fuser2/app/internal/graph"
	"fuser2/app/internal/job"
	"fuser2/app/internal/session"
	"fuser2/app/internal/story"
	"fuser2/physics/sweep"
	"fuser2/physics/table"
)

// sweepPanel charts a result against one key or two. The worker computes it.
type sweepPanel struct {
	task    task
	canvas  canvas
	asked   *sweep.Sweep // nil when nothing is asked for
	shown   *chart.Sweep // the last picture stays until the next comes; nil for none
	pointed cell
	listed  bool // the values are unfolded
}

func (p *sweepPanel) rendered(s scene) {
	wanted, err := sweep.FromLink(s.Link)
	if err != nil {
		p.closed()
	} else if p.asked == nil || !p.asked.Equal(&wanted) {
		p.asked = &wanted
		p.task.start(job.Request{Kind: job.Sweep, Link: s.Link.Fragment()}, func(news job.News) {
			if news.Swept.Values != nil {
				p.shown = &chart.Sweep{Sweep: wanted, Swept: news.Swept}
			}
		})
	}
	if p.task.stopped != "" {
		p.shown = nil
	}
	drawn, _ := p.picture(s)
	p.canvas.showSoon(drawn)
}

func (p *sweepPanel) closed() {
	p.task.abandon()
	p.asked, p.shown, p.pointed = nil, nil, cell{}
}

func (p *sweepPanel) complete() bool {
	return p.shown != nil && !p.task.running && p.task.stopped == ""
}

func (p *sweepPanel) picture(s scene) (picture, []string) {
	switch {
	case p.shown == nil:
		return nil, nil
	case p.shown.IsMap():
		return sweepPicture{p.shown, s.Results, s.Link.Edited()}, nil
	default:
		return sweepPicture{p.shown, s.Results, 0}, s.Names()
	}
}

// sweepPicture marks the current runs on a sweep, from the first that it is about.
type sweepPicture struct {
	sweep   *chart.Sweep
	results *session.Results
	first   int
}

func (p sweepPicture) draw(size graph.Size) chart.Drawing {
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

func (p *sweepPanel) contents(s scene) contents {
	if !p.complete() {
		return contents{}
	}
	return contents{tables: sweepValues{p.shown, s.subject()}.tables()}
}

type sweepValues struct {
	sweep   *chart.Sweep // nil for none
	subject string
}

func (v sweepValues) tables() (tables []table.Table) {
	if v.sweep != nil {
		tables = append(tables, table.SweepOf(&v.sweep.Sweep, v.sweep.Values, v.subject))
	}
	return tables
}

func (v sweepValues) render() app.UI { return tableList(v.tables()).render() }

func (p *sweepPanel) summary(s scene) (text string, failed bool) {
	if _, err := sweep.FromLink(s.Link); err != nil {
		return "No sweep: " + err.Error() + ".", true
	} else if p.task.stopped != "" {
		return "No sweep. " + p.task.stopped, true
	} else if p.shown == nil {
		return "Sweeping…", false
	}
	if text = story.Sweep(&p.shown.Sweep, p.shown.Values, p.shown.Fatal); p.shown.IsMap() {
		text = s.forScenario(text)
	}
	return text + textIf(!p.complete(), " (Still sweeping.)"), false
}

func (p *sweepPanel) render(s scene) app.UI {
	isMap := s.Link.Option("sweep.y") != "none"
	summary, failed := p.summary(s)
	values := sweepValues{subject: s.subject()}
	if p.listed && p.complete() {
		values.sweep = p.shown
	}
	return app.Div().Body(
		s.toolSettings(s.cluster("sweep"),
			app.Div().Class("cluster").Body(s.cluster("sweep.x"), s.cluster("sweep.xmin", "sweep.xmax")),
			app.Div().Class("cluster").Body(s.cluster("sweep.y"), s.cluster("sweep.ymin", "sweep.ymax").Hidden(!isMap))),
		app.Div().Class("outcome").Body(app.P().Class("finding", textIf(failed, "mistake")).Role("status").Text(summary), p.task.controls()),
		app.Div().Hidden(isMap).Body(legend(s.Names())),
		p.task.progress("Sweeping"),
		p.pickable(s.editor, isMap, p.canvas.render("Sweep. "+summary)),
		p.readout(s),
		app.Details().Hidden(s.compact).OnToggle(p.onToggle).Body(app.Summary().Text("The values"), pure("sweep-values", values)))
}

func (p *sweepPanel) onToggle(_ app.Context, e app.Event) {
	p.listed = e.Get("target").Get("open").Bool()
}
