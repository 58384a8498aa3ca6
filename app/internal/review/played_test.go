package review_test

import (
	"math"
	"math/rand/v2"

	"fuser2/app/internal/dem"
	"fuser2/physics"
	"fuser2/physics/run"
)

// A plannedHop is a jump, and the frames that end on the ground before it.
type plannedHop struct {
	fog, duckFrame int     // no duck if that is 0
	turn           float64 // degrees a frame
}

// simulated plays a run-up and some hops on a level floor, with a client's key weights and a hand that shakes by the seed.
func simulated(seed uint64, hops []plannedHop) *dem.Recording {
	random := rand.New(rand.NewPCG(seed, 1))
	p := physics.Player{Settings: physics.DefaultSettings(physics.CounterStrike), State: physics.Standing(0)}
	r := &dem.Recording{Map: "floor", Settings: p.Settings, FPS: 100, Complete: true, First: 2}
	var yaw float64
	var down run.Keys
	hold := func(keys run.Keys, frames int) {
		move := func(key run.Keys) int16 { return int16(min(keys&key, 1)) * (200 + 50*int16(min(down&key, 1))) }
		for range frames {
			record := dem.Record{
				Msec: 10, Keys: keys, Forward: move(run.KeyForward), Side: move(run.KeyRight) - move(run.KeyLeft),
				Yaw: dem.YawOf(float32(yaw)), MaxSpeed: 2500,
			}
			p.Step(record.Command())
			r.Records, down = append(r.Records, record.Reaching(&p.State)), keys
		}
	}
	hold(0, 30)
	hold(run.KeyForward, 90)
	for _, h := range hops {
		hold(0, h.fog-1)
		yaw = math.Atan2(float64(p.State.Velocity.Y), float64(p.State.Velocity.X)) * 180 / math.Pi
		hold(run.KeyJump, 1)
		for frame := 1; !p.State.OnGround; frame++ {
			keys, direction := run.KeyLeft, 1.0
			if (frame+7)/14%2 == 1 {
				keys, direction = run.KeyRight, -1
			}
			if h.duckFrame > 0 && frame >= h.duckFrame {
				keys |= run.KeyDuck
			}
			yaw += direction * h.turn * (0.9 + 0.2*random.Float64())
			hold(keys, 1)
		}
	}
	hold(0, 100)
	return r
}

// seededHops have any FOG up to 5, with a standup or without.
func seededHops(seed uint64, count int) (hops []plannedHop) {
	random := rand.New(rand.NewPCG(seed, 2))
	for range count {
		hops = append(hops, plannedHop{1 + random.IntN(5), 45 * random.IntN(2), 1 + random.Float64()})
	}
	return hops
}
