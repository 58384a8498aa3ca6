package physics_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"fuser2/physics"
)

// mashedKeys holds each set of keys for a while, so that ducks finish too.
func mashedKeys(longestMs int) (commands []physics.Command) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		cmd := physics.Command{
			Jump: random.IntN(3) == 0, Duck: random.IntN(3) == 0, Yaw: random.Float32() * 360,
			Forward: float32(400 * (random.IntN(3) - 1)), Side: float32(400 * (random.IntN(3) - 1)),
		}
		for range 1 + random.IntN(30) {
			cmd.Msec = uint8(random.IntN(longestMs + 1))
			commands = append(commands, cmd)
		}
	}
	return commands
}

func newPlayer(game physics.Game) physics.Player {
	return physics.Player{Settings: physics.DefaultSettings(game), State: physics.Standing(0)}
}

func TestStepDoesNotAllocate(t *testing.T) {
	p, commands := newPlayer(physics.CounterStrike), mashedKeys(255)
	p.Settings.RestoreRate = 100
	allocations := testing.AllocsPerRun(5, func() {
		for _, cmd := range commands {
			p.Step(cmd)
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations in %d frames", allocations, len(commands))
	}
}

func TestBeginAndFinishEqualStep(t *testing.T) {
	for _, game := range []physics.Game{physics.CounterStrike, physics.HalfLife} {
		whole, halves := newPlayer(game), newPlayer(game)
		for i, cmd := range mashedKeys(50) {
			y, x := math.Sincos(float64(cmd.Yaw))
			halves.Begin(cmd) // cmd.Yaw is not yet the final one, so Begin must ignore it
			cmd.Yaw = halves.Finish(x, y)
			whole.Step(cmd)
			if halves != whole {
				t.Fatalf("game %d, frame %d:\ngot  %+v\nwant %+v", game, i, halves, whole)
			}
		}
	}
}
