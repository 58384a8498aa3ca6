package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/review"
	"fuser2/app/internal/story/recap"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/table"
)

// demoCauses is where the speed went in a whole demo.
type demoCauses struct {
	review *review.Review
	isClip bool
}

func (c demoCauses) tables() []table.Table {
	if c.isClip || !c.review.Recording.Complete {
		return nil
	}
	return []table.Table{recap.Causes(c.review, recap.Stretch{Name: "The whole demo", To: len(c.review.Notes)})}
}

func (c demoCauses) Render() app.UI {
	tables := c.tables()
	return app.Div().Class("card stacked").Hidden(tables == nil).Body(widget.Tables(tables).Render(),
		app.P().Class("help").Text("Each recorded frame is stepped through the physics. One that comes out otherwise, by a wall, slope, ladder, teleport or plugin, "+
			"is marked in the lane under the charts and booked as Other, with the recording's own rounding. Running gains and loses in every frame, so those sums are large."))
}
