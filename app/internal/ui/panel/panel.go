// Package panel holds what is shown under the charts: the tables and the tools, one at a time.
package panel

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/job"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
	"fuser2/physics/scenario"
	"fuser2/physics/table"
	"fuser2/physics/words"
)

// panel is one of the things that can be shown under the charts. Its scene always has runs.
type panel interface {
	render(view.Scene) app.UI
	contents(view.Scene) Contents
	// rendered runs in the browser after each render while it is open.
	rendered(view.Scene)
	// closed stops whatever it has running.
	closed()
}

// Contents are what a panel has found, to show or to export. They are empty while it is working.
type Contents struct {
	Tables     []table.Table
	Findings   []string
	Picture    widget.Picture // nil for none
	Lines      []string       // the names of the picture's lines
	Caption    string         // of the picture
	Staged     *view.View     // plays what it has found; nil if it has no stage of its own
	AboutStage string
}

// subject names the edited scenario in the title of a table, if there are several.
func subject(s view.Scene) string { return table.Subject(s.Runs, s.Link.Edited()) }

// toolSettings holds the controls of a panel, which an embed leaves out.
func toolSettings(s view.Scene, clusters ...app.UI) app.UI {
	return app.Div().Class("tool-settings").Hidden(s.Compact).Body(clusters...)
}

// cluster is controls that belong together: options, or settings repeated beside the tool that they matter most to.
func cluster(s view.Scene, names ...string) app.HTMLDiv {
	return app.Div().Class("cluster").Body(widget.Each(names, func(_ int, name string) app.UI {
		place := "option"
		if link.IsParam(name) {
			place = "tool"
		}
		f := s.Field(place, name)
		if f.Remark == "" && (name == "strafes" || name == "insync") && s.Edited().Air != scenario.AirHuman {
			f.Remark = words.Say("ui.human-only")
		}
		return widget.Pure(f.ID, f)
	})...)
}

// inquiry is a task whose answer depends on a question alone, and is asked for once.
type inquiry[Q comparable] struct {
	widget.Task
	asked Q
	news  *job.News // nil until the answer to asked has come, or a plan ahead of the rest of it
}

func (i *inquiry[Q]) ask(question Q, kind job.Kind, l scenario.Link) {
	if i.asked != question {
		i.asked, i.news = question, nil
		i.Start(job.Request{Kind: kind, Link: l.Fragment()}, func(news job.News) {
			if news.Done == 1 || i.news == nil && news.Route.Makes {
				i.news = &news
			}
		})
	}
}

// answer is nil until the worker has answered this very question.
func (i *inquiry[Q]) answer(question Q) *job.News {
	if i.asked != question {
		return nil
	}
	return i.news
}

// partial reports whether the rest of the answer is still to come.
func (i *inquiry[Q]) partial() bool { return i.news != nil && i.news.Done < 1 }

// close stops the work. A whole answer is kept.
func (i *inquiry[Q]) close() {
	i.Abandon()
	if i.news == nil || i.partial() {
		i.asked, i.news = *new(Q), nil
	}
}
