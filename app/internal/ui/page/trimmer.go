package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/review"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/words"
)

// trimmer moves an end of a run to the moment on the stage.
type trimmer struct {
	clock   func() review.Clock
	nowMs   func() float64 // in the run's own game time
	set     func(review.Clock)
	reset   func()
	problem *string // with the last press, which changed nothing
}

// trimming folds the trimmers away, since few need them.
func trimming(trimmers ...app.UI) app.HTMLDetails {
	return app.Details().Class("trim").Body(append([]app.UI{
		app.Summary().Text(words.Say("page.trim")), widget.Help(words.Say("page.trim.help"))}, trimmers...)...)
}

// render takes the run's letter, if there are two.
func (t trimmer) render(letter string) app.UI {
	button := func(end string, trim func(review.Clock, int) (review.Clock, bool)) app.UI {
		return widget.Button(end+letter, words.Say("page.trim.button", "end", end, "named", letter != "", "run", letter), func() {
			*t.problem = words.Say("page.trim.empty")
			if trimmed, ok := trim(t.clock(), int(t.nowMs())); ok {
				*t.problem = ""
				t.set(trimmed)
			}
		})
	}
	return app.Div().Class("actions").Body(
		button("start", review.Clock.StartingAt), button("end", review.Clock.EndingAt),
		widget.Button("untrim"+letter, words.Say("page.trim.undo"), func() {
			*t.problem = ""
			t.reset()
		}).Hidden(t.clock().By != review.ByTrim),
		app.P().Class("mistake").Role("alert").Hidden(*t.problem == "").Text(*t.problem))
}
