package physics

import "fuser2/physics/internal/hull"

// terrain is a compiled map as Player.sweep sees it. Only MapWorld leads to the code behind
// it, so a program that loads no map, and runs frames by Begin and Finish, links none of that.
type terrain interface {
	sweep(from, to Vector, ducked bool) hit
}

// Controls are the parts of a command that matter only on a ladder or in water.
type Controls struct {
	Pitch float32 // degrees, downward
	Up    float32 // units/s

	// A ladder goes by the buttons: forward less back, and right less left.
	// Without HasButtons they are the signs of the command's Forward and Side.
	Ahead, Right int8
	HasButtons   bool
}

// MapState is what a frame on a map hands to the next, beside State. The zero value is that of a new player.
type MapState struct {
	Water uint8   // 0 is dry, 1 the feet, 2 the waist and 3 the eyes
	Met   Feature // what had most to do with the last command; its change of speed is in Budget.Collision

	pushed   bool  // something has set base since the last frame began
	liquid   int8  // at the feet
	conveyor int16 // the volume that the player stands on, if it is one; else 0
	leapMs   int16 // left of a climb out of water
	leap     [2]float32
	base     Vector      // units/s at which a push or a conveyor carries the player
	gravity  float32     // a factor; 0 stands for 1
	kicks    uint64      // those that are used up
	checked  groundCheck // the last one, if it was dry and moved nobody
}

// Feature is something on a map that acts on a player.
type Feature uint8

// The features.
const (
	NoFeature Feature = iota
	Wall
	Ceiling
	Slope
	Stair
	Ladder
	Water
	Push // or a conveyor
	Teleport
)

// String is the feature's name in JSON.
func (f Feature) String() string {
	return [...]string{"", "wall", "ceiling", "slope", "step", "ladder", "water", "push", "teleport", ""}[min(f, Teleport+1)]
}

// StepWith is Step with the rest of the command, which only a map has a use for.
func (p *Player) StepWith(cmd Command, c Controls) {
	if !p.World.IsMap() {
		p.Step(cmd)
		return
	}
	on := p.World.terrain.(*compiled) // a method of terrain that took p would move every Player to the heap
	p.view.Open(on.Map)
	p.Report, p.keepReport, p.Map.Met = Report{}, true, NoFeature
	var m mover // filled in place: a literal would be built and then copied
	m.Player, m.kinds, m.controls = p, on.kinds, c
	m.run(cmd)
	p.keepReport = false
}

// IsMap reports whether the world is a compiled map. A player on one has no Floor.
func (w *World) IsMap() bool { return w != nil && w.terrain != nil }

// MapWorld is for package bsp, whose Map.World other programs call. Volumes of other kinds are left out.
func MapWorld(m *hull.Map, kinds hull.Kind) *World { return &World{terrain: &compiled{m, kinds}} }

type compiled struct {
	*hull.Map
	kinds hull.Kind
}

func (c *compiled) sweep(from, to Vector, ducked bool) hit {
	view, body, solids := hull.View{Map: c.Map}, bodyOf(ducked), c.kinds&hull.Solids
	// The look for an edge is too long for a cell of the map, but nearly always begins in the ground.
	if view.InSolid(body, from.wide(), solids) {
		return hit{inside: true}
	}
	var h hull.Hit
	view.Sweep(&h, body, from.wide(), to.wide(), solids)
	return hit{share: h.Share, normal: narrow(h.Normal), inside: h.Inside}
}

func bodyOf(ducked bool) hull.Body {
	if ducked {
		return hull.Ducked
	}
	return hull.Standing
}

func (v Vector) wide() hull.Vec { return hull.Vec{X: float64(v.X), Y: float64(v.Y), Z: float64(v.Z)} }

func narrow(v hull.Vec) Vector { return Vector{float32(v.X), float32(v.Y), float32(v.Z)} }
