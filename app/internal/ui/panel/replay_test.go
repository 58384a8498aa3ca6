package panel

import (
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/ui/uitest"
	"fuser2/physics"
	"fuser2/physics/run"
)

func TestTheReplaySaysWhereItIsAndWhomItFollows(t *testing.T) {
	for _, test := range []struct {
		address string
		ms      float64
		want    string
	}{
		{"hops=3", 1650, "Frame 165 of 183, hop 3, at 1650 ms"},
		{"hops=3&b.hops=1", 20, "Scenario A. Frame 2 of 183, hop 1, at 20 ms"},
		{"hops=1&b.hops=3", 1650, "Scenario B, as A has ended. Frame 165 of 183, hop 3, at 1650 ms"},
		{"hops=3&runup=100", 20, "Frame 2 of 193, run-up, at 20 ms"},
	} {
		b := open(test.address + "&panel=replay")
		b.Session.Time.Point(test.ms)
		uitest.Want(t, b.shown().Values("input", "aria-valuetext"), test.want)
	}
}

func TestHeldKeysAreMarkedDown(t *testing.T) {
	frame := run.Frame{Command: physics.Command{Msec: 10, Duck: true, Side: -250, Yaw: 1.5}}
	shown := uitest.Render(heldKeys(&frame))
	uitest.Want(t, shown.Texts("li"), "Jump up", "Duck down", "Left (A) down", "10 ms, yaw 1.50°")
	uitest.Want(t, shown.Texts(".down kbd"), "Duck", "Left (A)")
}

func TestPlayingGoesAtItsRateAndSkipsNoLongPause(t *testing.T) {
	b := open("hops=1&panel=replay")
	p := b.deck.open.(*replayPanel)
	b.Session.Time.Point(0)
	p.onRate(app.Context{}, uitest.Change("select-one", "", "0.25"))
	p.togglePlay()
	p.tick(0, 40)
	p.tick(40, 5000)
	uitest.Equal(t, b.Session.Time.Playhead.Ms, (40+100)/4)
	uitest.Want(t, b.shown().Texts(".primary"), "Pause")
}
