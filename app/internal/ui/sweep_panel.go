package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/chart"
	"fuser2/physics/sweep"
	"fuser2/physics/table"
)

// sweepPanel charts a result against one key or two. The worker computes it.
type sweepPanel struct {
	*view
	canvas *canvas

	requested *sweep.Sweep // nil when nothing is asked for
	shown     chart.Sweep  // the last picture stays until the next comes
	pictures  int
	done      float64
	failure   string
	pointedAt string
	listed    bool // the values are unfolded
}

func newSweepPanel(v *view) *sweepPanel {
	p := &sweepPanel{view: v}
	p.canvas = &canvas{id: v.id + "-sweep", draw: p.draw, stamp: func() string { return fmt.Sprint(p.pictures, v.stamp()) }}
	return p
}

func (p *sweepPanel) draw(size chart.Size) (chart.Drawing, bool) {
	if p.shown.Values == nil || p.Results() == nil {
		return chart.Drawing{}, false
	}
	if p.shown.Current = p.Results(); p.shown.IsMap() {
		p.shown.Current = p.shown.Current[p.Link().Edited():]
	}
	return p.shown.Draw(size), true
}

func (p *sweepPanel) picture() (*canvas, []string) {
	if p.shown.IsMap() {
		return p.canvas, nil
	}
	return p.canvas, p.names()
}

func (p *sweepPanel) tables() []table.Table {
	if p.done < 1 || p.shown.Values == nil {
		return nil
	}
	return []table.Table{table.Sweep(&p.shown.Sweep, p.shown.Values)}
}

func (p *sweepPanel) rendered() {
	wanted, err := sweep.FromLink(p.Link())
	if err == nil && (p.requested == nil || !p.requested.Equal(&wanted)) {
		p.requested, p.done, p.failure = &wanted, 0, ""
		browser.Work("sweep", p.Link().String(), p.onProgress)
		p.update()
	} else if err != nil && p.failure != err.Error() {
		p.closed()
		p.onProgress(browser.Progress{Done: 1, Error: err.Error()})
	}
	p.canvas.refresh()
}

func (p *sweepPanel) onProgress(news browser.Progress) {
	p.done, p.failure = news.Done, news.Error
	if news.Error != "" {
		p.shown = chart.Sweep{}
		p.pictures++
	} else if news.Numbers != nil {
		p.shown = chart.Sweep{Sweep: *p.requested, Values: news.Numbers}
		p.pictures++
	}
	p.update()
}

func (p *sweepPanel) closed() {
	browser.CancelWork()
	p.requested = nil
}

func (p *sweepPanel) render() app.UI {
	isMap := p.Link().Option("sweep.y") != "none"
	options := func(hidden bool, keys ...string) app.UI {
		return app.Div().Class("cluster").Hidden(hidden).Body(each(keys, func(_ int, key string) app.UI {
			return p.optionField(key, "").render()
		})...)
	}
	summary := p.summary()
	pointed := p.pointedAt
	if pointed == "" {
		pointed = "The ring marks the current value. Click to adopt another."
	}
	return app.Div().Body(
		memo("sweep-settings", fmt.Sprint(p.sweepOptions(), p.Problem), func() app.UI {
			return p.toolSettings(options(false, "sweep"),
				app.Div().Class("cluster").Body(options(false, "sweep.x"), options(false, "sweep.xmin", "sweep.xmax")),
				app.Div().Class("cluster").Body(options(false, "sweep.y"), options(p.Link().Option("sweep.y") == "none", "sweep.ymin", "sweep.ymax")))
		}),
		app.P().Class("finding", textIf(p.failure != "", "mistake")).Role("status").Text(summary),
		app.Div().Hidden(isMap).Body(legend(p.names())),
		progressBar("Sweeping", p.done),
		app.Div().Class("tool-chart pickable", textIf(isMap, "map")).
			OnClick(p.onClick).On("pointermove", p.onMove).On("pointerleave", p.onLeave).Body(p.canvas.render("Sweep. "+summary)),
		app.P().Class("help").Text(pointed),
		app.Details().Hidden(p.compact).OnToggle(p.onToggle).Body(
			app.Summary().Text("The values"),
			memo("sweep-values", fmt.Sprint(p.listed, p.pictures, p.done == 1), func() app.UI {
				if !p.listed {
					return app.Div()
				}
				return renderTables(p.tables())
			})))
}

func (p *sweepPanel) sweepOptions() (values []string) {
	for _, suffix := range []string{"", ".x", ".xmin", ".xmax", ".y", ".ymin", ".ymax"} {
		values = append(values, p.Link().Option("sweep"+suffix))
	}
	return values
}

func (p *sweepPanel) onToggle(_ app.Context, e app.Event) {
	p.listed = e.Get("target").Get("open").Bool()
}
