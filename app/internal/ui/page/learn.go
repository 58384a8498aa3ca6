package page

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/content"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/words"
)

// learn is the teaching page. Each lesson has a view of its own.
type learn struct {
	lessons   []story.Lesson
	figures   []*view.View
	modal     widget.Modal
	clipboard widget.Clipboard
	embedder  embedDialog
}

// Learn returns the teaching page.
func Learn() Screen {
	l := &learn{lessons: slices.Concat(story.Lessons, story.Departures)}
	for _, lesson := range l.lessons {
		v := view.New(lesson.ID, lesson.Link)
		v.Timeline.ByLink = true
		l.figures = append(l.figures, v)
	}
	l.clipboard = widget.Clipboard{Update: l.figures[0].Update, Modal: &l.modal}
	l.embedder.clipboard = &l.clipboard
	return l
}

func (l *learn) views() []*view.View { return l.figures }

func (l *learn) start() { l.embedder.followPreview(l.figures[0].Update) }

func (l *learn) rendered() bool {
	syncDialog(&l.modal)
	return true
}

func (l *learn) render() app.UI {
	sections := widget.Each(l.figures, func(i int, v *view.View) app.UI {
		return widget.Island(v.ID, 0, func() app.UI { return l.lesson(i) })
	})
	rules := len(story.Lessons)
	return framed(masthead{current: "learn.html"}, app.Main().Class("article").Body(
		app.H1().Text(words.Say("page.learn")),
		app.P().Class("lede").Text(words.Say("page.learn.lede")),
		credit(),
		app.H2().Text(words.Say("page.learn.rules")), app.Div().Body(sections[:rules]...),
		app.H2().Text(words.Say("page.learn.beyond")), app.Div().Body(sections[rules:]...),
		l.modal.Render()))
}

func (l *learn) lesson(i int) app.UI {
	lesson, v := l.lessons[i], l.figures[i]
	s := v.Scene()
	title, finding := lesson.Title(), lesson.Finding(s.Studies)
	if i < len(story.Lessons) {
		title = words.Say("page.learn.step", "number", i+1, "title", title)
	}
	return app.Section().ID(lesson.ID).Body(
		app.H3().Text(title),
		app.P().Body(widget.Glossed(lesson.Text())),
		widget.Bullets("formula", lesson.Formula()),
		v.Form("figure card",
			v.Timeline.Render(s.State, finding), s.Sliders(content.Page{}, s.Link.OptionList("sliders")), s.Answer(finding), s.Conditions(),
			app.Div().Class("actions").Body(
				app.A().Href(content.InFull(s.Link)).Text(words.Say("page.learn.open")),
				widget.Button("embed", words.Say("page.embed"), func() {
					l.embedder.open(v.Session.Link(), &l.modal)
					v.Update()
				}))))
}

// credit is a sentence with a link inside it, wherever the language puts that.
func credit() app.UI {
	const place = "\x00"
	before, after, _ := strings.Cut(words.Say("page.learn.credit", "article", place), place)
	article := app.A().Href("https://jwchong.com/posts/counter-strike-stamina").Text(words.Say("page.learn.article"))
	return app.P().Body(app.Text(before), article, app.Text(after))
}
