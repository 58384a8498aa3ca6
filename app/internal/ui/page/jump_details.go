package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/story/recap"
	"fuser2/app/internal/ui/widget"
	"fuser2/app/internal/viewer"
	"fuser2/physics/table"
	"fuser2/physics/words"
)

type jumpDetails struct{ *viewer.Jump }

func (j jumpDetails) tables() []table.Table {
	v, jump := j.Review, j.Jump.Jump
	tables := []table.Table{recap.Strafes(v, jump)}
	stretches := []recap.Stretch{{Name: words.Say("page.causes.jump"), From: jump.Frame, To: jump.Landing + 1}}
	if jump.Before != nil && jump.Before.Last+1 < jump.Frame {
		ground := recap.Stretch{Name: words.Say("page.causes.ground"), From: jump.Before.Last + 1, To: jump.Frame}
		stretches = []recap.Stretch{ground, stretches[0]}
	}
	if v.Recording.Complete {
		tables = append(tables, recap.Causes(v, stretches...))
	}
	return tables
}

func (j jumpDetails) Render() app.UI {
	tables := j.tables()
	return app.Div().Class("stacked").Body(
		app.Div().Class("side-by-side").Body(
			widget.Tables(tables[:1]).Render(),
			app.Div().Body(
				app.Div().Class("top-view").Role("img").Aria("label", words.Say("page.top")).Body(app.Raw(topView(j.Jump))),
				app.P().Class("help").Text(words.Say("page.top.help", "changed", j.Changed != nil)))),
		widget.Tables(tables[1:]).Render())
}
