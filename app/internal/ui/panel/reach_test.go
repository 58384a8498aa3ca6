package panel

import (
	"testing"

	"fuser2/app/internal/job"
	"fuser2/app/internal/ui/uitest"
)

func TestTheLastAnswerStaysStaleButIsNotExported(t *testing.T) {
	b := open("hops=2&panel=reach&reach.gap=200&reach.rise=-8")
	uitest.Want(t, b.shown().Texts(".verdicts h2"), "Which hops can make a gap of 200 with a rise of -8?")
	uitest.Want(t, b.shown().Texts(".findings"), "Checking…")
	b.jump().reach.inquiry.news = b.work(job.Gap)
	findings := b.shown().Texts(".findings")
	uitest.Want(t, b.shown().Texts(".stale"))
	uitest.Want(t, b.deck.Export(b.Scene()).Lines, "Hop 1", "Hop 2")

	b.Session.Set("reach.gap", "210")
	uitest.Want(t, b.shown().Texts(".stale .findings"), findings...)
	uitest.Equal(t, b.deck.Export(b.Scene()).Tables, nil)
}
