package panel

import (
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/chart"
	"fuser2/app/internal/job"
	"fuser2/app/internal/ui/uitest"
)

func TestArrowsPickAPointOfASweepThatCanBeAdopted(t *testing.T) {
	b := open("hops=1&panel=sweep&sweep.x=hops&sweep.xmin=1&sweep.xmax=4")
	p := b.deck.open.(*sweepPanel)
	uitest.Want(t, b.shown().Texts(".finding"), "Calculating…")
	p.shown = &chart.Sweep{Sweep: *p.asked, Swept: b.work(job.Sweep).Swept}
	uitest.Equal(t, strings.HasSuffix(b.shown().Texts(".finding")[0], ". (The chart is not finished yet.)"), true)
	uitest.Want(t, b.shown().Texts(".picked button"))

	for _, key := range []string{"End", "ArrowLeft", "ArrowUp"} {
		p.onKey(app.Context{}, uitest.Event(uitest.Object{"key": key}))
	}
	uitest.Want(t, b.shown().Texts(".picked button"), "Use this point")
	p.adopt(b.Session)
	uitest.Equal(t, b.Scene().Edited().Hops, 3)
}

func TestASweepSaysWhyThereIsNone(t *testing.T) {
	uitest.Want(t, open("hops=1&panel=sweep&sweep.x=fps&sweep.y=fps").shown().Texts(".mistake"),
		"There is no chart. Both axes are fps. A heat map needs two different keys.")
	b := open("hops=1&panel=sweep")
	b.deck.open.(*sweepPanel).task.Cancel()
	uitest.Want(t, b.shown().Texts(".mistake"), "There is no chart. Cancelled.")
}

func TestASweepOfAKeyWithNoEffectSaysWhy(t *testing.T) {
	for address, hinted := range map[string]bool{"sweep.x=strafes": true, "sweep.x=interval": false} {
		b := open("hops=2&panel=sweep&" + address)
		p := b.deck.open.(*sweepPanel)
		p.shown = &chart.Sweep{Sweep: *p.asked, Swept: b.work(job.Sweep).Swept}
		uitest.Equal(t, strings.Contains(b.shown().Texts(".finding")[0], "No effect: "), hinted)
	}
}
