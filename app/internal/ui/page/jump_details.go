package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/story/recap"
	"fuser2/app/internal/ui/widget"
	"fuser2/app/internal/viewer"
	"fuser2/physics/table"
)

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

func (j jumpDetails) Render() app.UI {
	tables := j.tables()
	return app.Div().Class("stacked").Body(
		app.Div().Class("side-by-side").Body(
			widget.Tables(tables[:1]).Render(),
			app.Div().Body(
				app.Div().Class("top-view").Role("img").Aria("label", "The jump's path from above. The table has its strafes.").Body(app.Raw(topView(j.Jump))),
				app.P().Class("help").Text("From above, flying to the right. A dot starts each strafe"+widget.TextIf(j.Changed != nil, "; the dashed line is the what-if")+"."))),
		widget.Tables(tables[1:]).Render())
}
