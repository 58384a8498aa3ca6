package page

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/review"
	"fuser2/app/internal/story/recap"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/words"
)

// advise starts to work out the advice, once for each review.
func (p *demoPage) advise() {
	v := p.demo.Review
	if v == p.advised {
		return
	}
	p.advised = v
	p.advising.Abandon()
	if v == nil || p.demo.FromLink {
		return
	}
	adviser := review.NewAdviser(v)
	p.advising.Start(func(goesOn func(float64) bool) {
		for done := 0.0; done < 1 && goesOn(done); {
			done = adviser.Step()
		}
	}, func() { p.demo.Advice = new(recap.AdviceOf(v, adviser.Advice())) })
}

func (p *demoPage) advice() app.UI {
	var advice recap.Advice
	if p.demo.Advice != nil {
		advice = *p.demo.Advice
	}
	return app.Div().Class("advice").Body(
		app.H3().Text(words.Say("page.advice")),
		p.advising.Render(words.Say("page.advice.work")),
		app.Ol().Class("costs").Hidden(len(advice.Tips) == 0).Body(widget.Each(advice.Tips, func(i int, tip recap.Tip) app.UI {
			return finding(tip.Text, widget.Button("tip-"+strconv.Itoa(i), words.Say("page.advice.replay"), func() {
				p.demo.Follow(p.demo.Advice.Tips[i])
				browser.ScrollTo(".charts")
			}))
		})...),
		app.Ul().Class("habits").Hidden(len(advice.Habits) == 0).Body(widget.Each(advice.Habits, func(_ int, habit recap.Habit) app.UI {
			return finding(habit.Text, linkToNewTab("learn.html#"+habit.Lesson, words.Say("page.advice.lesson")))
		})...),
		widget.Help(advice.Basis))
}
