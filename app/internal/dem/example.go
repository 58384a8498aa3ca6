package dem

import (
	"math"

	"fuser2/physics"
	"fuser2/physics/run"
)

// ExampleMap is in clip links, so it never changes. A reader is shown words of the catalogue instead.
const ExampleMap = "an endless floor"

// exampleHop is a jump, and the frames on the ground before it.
type exampleHop struct {
	fog     int
	standup bool
	turn    float64 // the mouse's top speed, in degrees a second
}

var exampleHops = []exampleHop{
	{1, true, 260}, {1, false, 150}, {2, true, 200}, {3, false, 240}, {1, true, 220},
	{2, true, 160}, {5, false, 300}, {1, true, 260}, {1, false, 200}, {2, true, 180},
}

type examplePlayer struct {
	physics.Player
	yaw     float64
	records []Record
}

// Example simulates a short run with a player's faults, for those who have no demo at hand.
func Example() *Recording {
	settings := physics.DefaultSettings(physics.CounterStrike)
	p := examplePlayer{Player: physics.Player{Settings: settings, State: physics.Standing(0)}}
	p.hold(0, 150)
	p.hold(run.KeyForward, 90)
	for _, h := range exampleHops {
		p.hold(0, h.fog-1)
		p.fly(h)
	}
	p.hold(run.KeyForward, 110)
	p.hold(0, 100)
	settings.MaxSpeed = 0
	return &Recording{Map: ExampleMap, Settings: settings, FPS: 100, Complete: true, Simulated: true, First: firstKept, Records: p.records}
}

// fly strafes with A and D, and a mouse that slows to turn round.
func (p *examplePlayer) fly(h exampleHop) {
	const strafeFrames, duckFrame = 14, 45
	p.yaw = math.Atan2(float64(p.State.Velocity.Y), float64(p.State.Velocity.X)) * 180 / math.Pi
	for frame := 0; frame == 0 || !p.State.OnGround; frame++ {
		swung := frame + strafeFrames/2 // half a swing first keeps the heading
		keys, direction := run.KeyLeft, 1.0
		if swung/strafeFrames%2 == 1 {
			keys, direction = run.KeyRight, -1
		}
		p.yaw += direction * h.turn / 100 * math.Sqrt(math.Sin(math.Pi*(float64(swung%strafeFrames)+0.5)/strafeFrames))
		if swung%strafeFrames >= strafeFrames-2 {
			keys = 0
		}
		if frame == 0 {
			keys |= run.KeyJump
		} else if h.standup && frame >= duckFrame {
			keys |= run.KeyDuck
		}
		p.hold(keys, 1)
	}
}

// hold runs frames, and records them as a server would.
func (p *examplePlayer) hold(keys run.Keys, frames int) {
	move := func(plus, minus run.Keys) int16 {
		return 250 * (int16(min(keys&plus, 1)) - int16(min(keys&minus, 1)))
	}
	for range frames {
		r := Record{
			Msec: 10, Keys: keys, Forward: move(run.KeyForward, run.KeyBack), Side: move(run.KeyRight, run.KeyLeft),
			Yaw: YawOf(float32(p.yaw)), MaxSpeed: 2500,
		}
		p.Step(r.Command())
		p.records = append(p.records, r.Reaching(&p.State))
	}
}
