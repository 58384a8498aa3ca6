package panel

import (
	"strings"
	"testing"

	"fuser2/app/internal/job"
	"fuser2/app/internal/ui/uitest"
)

func TestAPlanCanBePlayedOnceItHasCome(t *testing.T) {
	b := open("course=g200l64&air=best&pattern=w&panel=course")
	p := b.deck.open.(*coursePanel)
	uitest.Want(t, b.shown().Texts(".verdicts"), "Planning…")
	uitest.Want(t, b.shown().Values(".task .primary", "aria-disabled"), "true")

	p.inquiry.news = b.work(job.Route)
	uitest.Want(t, b.shown().Texts(".task .primary"), "Play the plan")
	uitest.Want(t, b.shown().Values(".task .primary", "aria-disabled"), "false")
	uitest.Equal(t, b.deck.Export(b.Scene()).Caption, "The course, with the run of the settings below")

	p.play(b.Session)
	help := b.shown().Texts("p.help")
	uitest.Equal(t, strings.HasPrefix(help[len(help)-1], "The charts and the side view show this plan. A margin"), true)
}

func TestAnImpossibleRowOffersTheClosestTry(t *testing.T) {
	b := open("course=g900l32&panel=course")
	b.deck.open.(*coursePanel).inquiry.news = b.work(job.Route)
	uitest.Want(t, b.shown().Texts(".task .primary"), "Play the closest try")
}

func TestOnlyPlayingThePlanKeepsTheAnswerWhenThePatternChanges(t *testing.T) {
	b := open("course=g200l64&air=best&pattern=w&panel=course")
	p := b.deck.open.(*coursePanel)
	p.inquiry.asked, p.inquiry.news = b.Scene().Edited(), b.work(job.Route)
	p.play(b.Session)
	uitest.Equal(t, p.route(b.Scene()) != nil, true)
	b.Session.Set("pattern", "s")
	uitest.Equal(t, p.route(b.Scene()) == nil, true)
}

func TestAPlanShowsBeforeTheLeastSkillIsKnown(t *testing.T) {
	b := open("course=g230l64&air=best&panel=course")
	p := b.deck.open.(*coursePanel)
	request := job.Request{Kind: job.Route, Link: b.Session.Link().Fragment()}
	request.Do(func(news job.News) bool {
		p.inquiry.asked, p.inquiry.news = b.Scene().Edited(), &news
		return !news.Route.Makes
	})
	lines := b.shown().Texts(".verdicts li")
	uitest.Equal(t, strings.HasPrefix(lines[0], "Yes"), true)
	uitest.Equal(t, lines[2], "Looking for the lowest level of skill…")
	p.closed()
	uitest.Equal(t, p.route(b.Scene()) == nil, true)
}
