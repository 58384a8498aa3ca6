package panel

import (
	"testing"

	"fuser2/app/internal/chart"
	"fuser2/app/internal/job"
	"fuser2/app/internal/ui/uitest"
)

func TestNoEnglishIsLeftInWhatTheWorkerFinds(t *testing.T) {
	russian := uitest.InRussian(t)
	read := func(address string, b bench, news *job.News) {
		russian.Read(address, news.Error)
		if news.Error == "" {
			russian.ReadPage(address, b.shown())
		}
	}
	for _, address := range uitest.SeededLinks(12) {
		b := open(address + "&course=none&panel=solve")
		search := &b.deck.open.(*solvePanel).inquiry
		search.news = b.work(job.Solve)
		read(address, b, search.news)

		b = open(address + "&course=none&panel=reach")
		b.jump().reach.inquiry.news = b.work(job.Gap)
		read(address, b, b.jump().reach.inquiry.news)

		b = open(address + "&panel=sweep&sweep.x=fog&sweep.xmax=4")
		sweep, news := b.deck.open.(*sweepPanel), b.work(job.Sweep)
		sweep.shown = &chart.Sweep{Sweep: *sweep.asked, Swept: news.Swept}
		read(address, b, news)
	}
	for _, course := range []string{"g240l128", "g200l64g100l64", "g100l64g900l64"} {
		b := open("air=best&panel=jump&course=" + course)
		b.jump().plan.inquiry.news = b.work(job.Route)
		read(course, b, b.jump().plan.inquiry.news)
	}
}
