package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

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
		v.timeline.chooseByLink()
		l.figures = append(l.figures, v)
	}
	return l
}

func (l *learn) views() []*view { return l.figures }
func (l *learn) start()         {}
func (l *learn) rendered()      {}

func (l *learn) render() app.UI {
	sections := each(l.figures, func(i int, v *view) app.UI {
		from, to, _ := v.Window()
		stamp := fmt.Sprint(v.Revision, v.Problem, v.Cursor, from, to, v.timeline.probe.dragging)
		return memo(v.id, stamp, func() app.UI { return l.lesson(i) })
	})
	rules := len(story.Lessons)
	return app.Div().Class("page").Body(
		site("").header("learn.html"),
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
		site("").footer())
}

func (l *learn) lesson(i int) app.UI {
	lesson, v := l.lessons[i], l.figures[i]
	title, finding := lesson.Title, lesson.Finding(v.Results())
	if i < len(story.Lessons) {
		title = fmt.Sprint(i+1, ". ", title)
	}
	return app.Section().ID(lesson.ID).Body(
		app.H3().Text(title),
		app.P().Text(lesson.Text),
		bullets("formula", strings.Split(lesson.Formula, "\n")),
		v.form("figure card",
			v.timeline.render(finding), v.sliders(v.Link().OptionList("sliders")...), v.answer(finding),
			app.A().Href("index.html#"+withoutEmbedOptions(v.Link()).String()).Text("Open this in the calculator")))
}
