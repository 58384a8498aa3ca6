package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/content"
	"fuser2/app/internal/story"
)

// learn is the teaching page. Each lesson has a view of its own.
type learn struct {
	lessons []story.Lesson
	figures []*view
}

// Learn returns the teaching page.
func Learn() Screen {
	l := &learn{lessons: slices.Concat(story.Lessons, story.Departures)}
	for _, lesson := range l.lessons {
		v := newView(lesson.ID, lesson.Link)
		v.timeline.byLink = true
		l.figures = append(l.figures, v)
	}
	return l
}

func (l *learn) views() []*view { return l.figures }
func (l *learn) start()         {}
func (l *learn) rendered() bool { return true }

func (l *learn) render() app.UI {
	sections := each(l.figures, func(i int, v *view) app.UI {
		return &island{ID: v.id, content: func() app.UI { return l.lesson(i) }}
	})
	rules := len(story.Lessons)
	return app.Div().Class("page").Body(
		pure("header", masthead{current: "learn.html"}),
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
		pure("footer", footer{}))
}

func (l *learn) lesson(i int) app.UI {
	lesson, v := l.lessons[i], l.figures[i]
	s := v.scene()
	title, finding := lesson.Title, lesson.Finding(s.Studies)
	if i < len(story.Lessons) {
		title = fmt.Sprint(i+1, ". ", title)
	}
	return app.Section().ID(lesson.ID).Body(
		app.H3().Text(title),
		app.P().Text(lesson.Text),
		bullets("formula", strings.Split(lesson.Formula, "\n")),
		v.form("figure card",
			v.timeline.render(s.State, finding), s.sliders(content.Page{}, s.Link.OptionList("sliders")), answerText(s.State, finding),
			app.A().Href(content.InFull(s.Link)).Text("Open this in the calculator")))
}
