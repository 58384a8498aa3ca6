package panel

import (
	"strings"
	"testing"

	"fuser2/app/internal/job"
	"fuser2/app/internal/ui/uitest"
	"fuser2/physics/scenario"
)

func TestComparingAsksBeforeItReplacesAComparison(t *testing.T) {
	b := open("hops=2&b.fps=60&panel=solve")
	p := b.deck.open.(*solvePanel)
	uitest.Want(t, b.shown().Texts(".finding"), "Scenario A. Searching…")
	p.inquiry.news = b.work(job.Solve)
	p.compare(b.Session)
	uitest.Want(t, b.shown().Texts(".confirm p"), "That replaces the 2 scenarios on the charts.")
	p.replace(b.Session)
	uitest.Want(t, b.shown().Texts(".confirm p"))
	uitest.Equal(t, b.Session.Link().Count(), 3)
}

func TestTheHelpEndsWithWhoStrafes(t *testing.T) {
	for air, want := range map[scenario.Air]string{
		scenario.AirNone:  "Air strafing is off, so no hop gains speed in the air.",
		scenario.AirHuman: "Human strafing is an estimate.",
		scenario.AirBest:  "All strafing uses the best angle in each frame.",
	} {
		_, last, _ := strings.Cut(solveHelp(air), "or longer waits. ")
		uitest.Equal(t, last, want)
	}
}
