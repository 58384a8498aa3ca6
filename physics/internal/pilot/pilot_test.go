package pilot

import (
	"math"
	"slices"
	"testing"

	"fuser2/physics"
	"fuser2/physics/link"
)

func TestFramesCarryTheirFractionsExceptOnAnOldEngine(t *testing.T) {
	for old, want := range map[bool]int{false: 1000, true: 144 * 6} {
		c, total := newClock(144, old), 0
		for range 144 {
			total += int(c.tick())
		}
		if speed := (&Style{FPS: 144, OldEngine: old}).GameSpeed(); total != want || speed != float64(want)/1000 {
			t.Errorf("old engine %v: a second has %d ms, at a game speed of %v", old, total, speed)
		}
	}
}

func newPlayer() *physics.Player {
	player := &physics.Player{Settings: physics.DefaultSettings(physics.CounterStrike), State: physics.Standing(0)}
	player.State.Velocity.X = 250
	return player
}

// fly makes one hop, and returns the keys of each frame.
func fly(p *Pilot, player *physics.Player, move link.Move) (pressed []Keys) {
	p.Start(move)
	if p.style.Air == ByHand {
		p.Foresee(&player.State, 670)
	}
	for p.TakingOff() || !player.State.OnGround {
		msec, keys := p.Next(player)
		player.Begin(physics.Command{Msec: msec, Jump: keys.Jump, Duck: keys.Duck, Forward: keys.Forward, Side: keys.Side})
		player.Finish(p.Aim(player))
		pressed = append(pressed, keys)
	}
	return pressed
}

func TestEachTechniquePressesItsKeysOnTime(t *testing.T) {
	for _, c := range []struct {
		move                  link.Move
		jumpAt, duckAt, ducks int // frames; −1 is never
	}{
		{link.Move{Technique: link.Normal}, 0, -1, 0},
		{link.Move{Technique: link.Standup}, 0, 30, 20},
		{link.Move{Technique: link.Standup, DuckMs: 95}, 0, 10, 40},
		{link.Move{Technique: link.StayDucked}, 0, 30, 43},
		{link.Move{Technique: link.DoubleDuck}, -1, 0, 1},
	} {
		pressed := fly(new(New(&Style{FPS: 100, Duck: 300, Release: 500})), newPlayer(), c.move)
		jumpAt := slices.IndexFunc(pressed, func(k Keys) bool { return k.Jump })
		duckAt := slices.IndexFunc(pressed, func(k Keys) bool { return k.Duck })
		ducks := len(slices.DeleteFunc(pressed, func(k Keys) bool { return !k.Duck }))
		if jumpAt != c.jumpAt || duckAt != c.duckAt || ducks != c.ducks {
			t.Errorf("%+v jumps at %d, and ducks at %d for %d", c, jumpAt, duckAt, ducks)
		}
	}
}

func TestTheNextHopWaitsForItsFogAndItsInterval(t *testing.T) {
	for _, c := range []struct{ fog, ownFog, interval, want int }{{1, 0, 0, 0}, {3, 0, 0, 2}, {3, 2, 0, 1}, {1, 0, 700, 3}} {
		p, player := New(&Style{FPS: 100, Fog: c.fog, Interval: float64(c.interval)}), newPlayer()
		move, waited := link.Move{Technique: link.Normal, Fog: c.ownFog}, 0
		for fly(&p, player, move); !p.Ready(player, move, link.Normal); waited++ {
			p.Next(player)
		}
		if waited != c.want {
			t.Errorf("%+v waits %d frames", c, waited)
		}
	}
}

func TestAMachineGainsAllThatItsFramesAllow(t *testing.T) {
	const perFrame = 30*30 - 5*5 // of the speed's square: the limit along the view, and what was there before a push of 25
	for sync, frames := range map[float64]float64{100: 67, 50: 33, 0: 0} {
		player := newPlayer()
		fly(new(New(&Style{FPS: 100, Air: Fastest, Sync: sync})), player, link.Move{Technique: link.Normal})
		if got, want := player.State.Speed(), math.Sqrt(250*250+frames*perFrame); math.Abs(got-want) > 0.05 {
			t.Errorf("with a sync of %v it lands at %v, want %v", sync, got, want)
		}
	}
}

func TestAMachineBrakesToAndHoldsItsSpeeds(t *testing.T) {
	for _, c := range []struct{ brakeTo, hold int }{{0, 280}, {100, 100}} {
		p, player := New(&Style{FPS: 100, Air: Fastest, Sync: 100}), newPlayer()
		p.HoldSpeed = float64(c.hold)
		fly(&p, player, link.Move{Technique: link.Normal, BrakeTo: c.brakeTo})
		if got := player.State.Speed(); math.Abs(got-p.HoldSpeed) > 0.05 {
			t.Errorf("%+v lands at %v", c, got)
		}
	}
}

func TestAHandTakesAAndDByTurnsWithAPauseBetween(t *testing.T) {
	p := New(&Style{FPS: 100, Air: ByHand, Sync: 100, Hand: link.Hand{Strafes: 4, Turn: 300, Switch: 30}})
	var sides []float32
	for _, keys := range fly(&p, newPlayer(), link.Move{Technique: link.Normal}) {
		sides = append(sides, keys.Side)
	}
	firstPause := slices.Index(sides, 0)
	if pause := slices.Index(sides[firstPause:], 250); pause != 3 {
		t.Errorf("the first pause is %d frames", pause)
	}
	if got := slices.Compact(sides); !slices.Equal(got, []float32{-250, 0, 250, 0, -250, 0, 250, 0}) {
		t.Errorf("the side key goes %v", got)
	}
}

func TestTheFastestViewTurnsBackTowardsAnyHeading(t *testing.T) {
	player := newPlayer()
	player.Begin(physics.Command{Msec: 10, Jump: true, Forward: 250})
	for _, side := range []float64{1, -1} {
		if x, y := FastestView(*player, 0, side); math.Abs(x/math.Hypot(x, y)-5.0/250) > 1e-9 || y*side < 0 {
			t.Errorf("for a heading of (0, %v) the view is (%v, %v)", side, x, y)
		}
	}
}
