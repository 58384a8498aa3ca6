package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/review"
	"fuser2/app/internal/story/recap"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/table"
	"fuser2/physics/words"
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
	return []table.Table{recap.Causes(c.review, recap.Stretch{Name: words.Say("page.causes.whole"), To: len(c.review.Notes)})}
}

func (c demoCauses) Render() app.UI {
	tables := c.tables()
	return app.Div().Class("card stacked").Hidden(tables == nil).Body(widget.Tables(tables).Render(),
		app.P().Class("help").Text(words.Say("page.causes.help")))
}
