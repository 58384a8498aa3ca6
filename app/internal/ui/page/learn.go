package page

import (
	"fmt"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/content"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
)

// learn is the teaching page. Each lesson has a view of its own.
type learn struct {
	lessons []story.Lesson
	figures []*view.View
}

// Learn returns the teaching page.
func Learn() Screen {
	l := &learn{lessons: slices.Concat(story.Lessons, story.Departures)}
	for _, lesson := range l.lessons {
		v := view.New(lesson.ID, lesson.Link)
		v.Timeline.ByLink = true
		l.figures = append(l.figures, v)
	}
	return l
}

func (l *learn) views() []*view.View { return l.figures }

func (l *learn) start() {}

func (l *learn) rendered() bool { return true }

func (l *learn) render() app.UI {
	sections := widget.Each(l.figures, func(i int, v *view.View) app.UI {
		return widget.Island(v.ID, 0, func() app.UI { return l.lesson(i) })
	})
	rules := len(story.Lessons)
	return app.Div().Class("page").Body(
		widget.Pure("header", masthead{current: "learn.html"}),
		app.Main().Class("article").Body(
			app.H1().Text("How stamina works"),
			app.P().Class("lede").Text("Counter-Strike 1.6 punishes jumping with one number, which its code calls fuser2. "+
				"Here is what that number does, in seven steps. Every figure is the simulation itself: move its slider."),
			app.P().Body(
				app.Text("The rules were set out by Jiangwei Chong in\u00a0"),
				app.A().Href("https://jwchong.com/posts/counter-strike-stamina").Text("Stamina in Counter-Strike 1.6"),
				app.Text(". The last two sections show where the game differs from that article, or goes beyond it.")),
			app.H2().Text("The rules"), app.Div().Body(sections[:rules]...),
			app.H2().Text("Beyond the article"), app.Div().Body(sections[rules:]...)),
		widget.Pure("footer", footer{}))
}

func (l *learn) lesson(i int) app.UI {
	lesson, v := l.lessons[i], l.figures[i]
	s := v.Scene()
	title, finding := lesson.Title, lesson.Finding(s.Studies)
	if i < len(story.Lessons) {
		title = fmt.Sprint(i+1, ". ", title)
	}
	return app.Section().ID(lesson.ID).Body(
		app.H3().Text(title),
		app.P().Text(lesson.Text),
		widget.Bullets("formula", strings.Split(lesson.Formula, "\n")),
		v.Form("figure card",
			v.Timeline.Render(s.State, finding), s.Sliders(content.Page{}, s.Link.OptionList("sliders")), s.Answer(finding),
			app.A().Href(content.InFull(s.Link)).Text("Open this in the calculator")))
}
