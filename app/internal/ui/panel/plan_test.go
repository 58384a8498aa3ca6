package panel

import (
	"strings"
	"testing"

	"fuser2/app/internal/job"
	"fuser2/app/internal/ui/uitest"
)

func (b bench) jump() *jumpPanel { return b.deck.open.(*jumpPanel) }

func TestAPlanGoesOnTheStageOnceItHasComeAndLeavesTheLinkAlone(t *testing.T) {
	b := open("course=g200l64g100l64&air=best&pattern=w&panel=jump")
	asked := b.Session.Link()
	uitest.Want(t, b.shown().Texts(".verdicts li"), "Planning…")
	b.jump().plan.inquiry.news = b.work(job.Route)
	uitest.Equal(t, strings.HasPrefix(b.shown().Texts(".verdicts li")[0], "Yes"), true)
	uitest.Equal(t, b.deck.Export(b.Scene()).Staged.Scene().Runs[0].LastHop().Block, 2)
	uitest.Equal(t, b.Session.Link(), asked)
	b.Session.Set("pattern", "s")
	uitest.Want(t, b.shown().Texts(".verdicts li"), "Planning…")
}

func TestAPlanShowsBeforeTheLeastSkillIsKnown(t *testing.T) {
	b := open("course=g230l64&air=best&panel=course")
	p := &b.jump().plan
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

func TestALongTryWaitsForThePlanAndThenGoesToTheWorker(t *testing.T) {
	b := open("fps=1000&air=human&ease=1&panel=jump&course=" + strings.Repeat("g40l400", 60))
	b.deck.all["jump"].(*jumpPanel).staged.Timeline.Canvas.HasStills = false // as in a browser
	b.Session.RunHere()
	b.shown()
	b.Rendered()
	staged := b.jump().staged
	uitest.Equal(t, []bool{staged.Scene().Wanted != nil, staged.WorkerIsTaken()}, []bool{true, true})
	b.jump().plan.inquiry.Running = false
	uitest.Equal(t, staged.WorkerIsTaken(), false)
}
