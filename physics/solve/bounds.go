package solve

import (
	"math"
	"sort"

	"fuser2/physics"
	"fuser2/physics/internal/chain"
	"fuser2/physics/link"
	"fuser2/physics/scenario"
)

// Margin is how much further, or else how much higher, in units, a hop would still reach
// its block: from the plan's take-off, flat out, and with the duck that gets furthest.
type Margin struct {
	Block       int // 0 for a hop that stays on its block, or misses
	Gap, Height float64
}

func (m Margin) least() float64 { return min(m.Gap, m.Height) }

// Hardest returns the least of the margins.
func (r *Route) Hardest() (hardest Margin) {
	for _, m := range r.Margins {
		if m.Block > 0 && (hardest.Block == 0 || m.least() < hardest.least()) {
			hardest = m
		}
	}
	return hardest
}

func (r *Route) measureMargins(played scenario.Scenario) {
	c, _ := scenario.NewChain(played) // it has just run
	moves := played.Moves()
	r.Margins = make([]Margin, len(r.Hops))
	for i, hop := range r.Hops {
		if !hop.FellShort && hop.Block > c.Block() {
			r.Margins[i] = marginOf(&c, moves[i].Technique, hop.Block)
		}
		chain.Play(&c, moves, i)
	}
}

// marginOf gives none under 0: a slide along a wall can do what no free flight does.
func marginOf(from *chain.Chain, technique link.Technique, block int) Margin {
	const grain = 0.01 // units
	slab := chain.SiteOf(from).Slabs[block]
	spare := func(top float64) float64 {
		glide := from.Glide(from.Furthest(technique, top), top)
		if !glide.Clears {
			return -1
		}
		return glide.X + chain.Overhang - slab.Near
	}
	grains := sort.Search(int((from.Peak(technique)-slab.Top)/grain), func(i int) bool { return spare(slab.Top+float64(i+1)*grain) < 0 })
	return Margin{Block: block, Gap: max(spare(slab.Top), 0), Height: float64(max(grains, 0)) * grain}
}

// Proof is a bound that no way of strafing gets past. Lengths are in units.
type Proof struct {
	Block  int
	Height bool    // the block is too high; otherwise it is the first, and too far for a jump from the start
	Needs  float64 // its rise over the highest block before it, or its gap
	Bound  float64
}

// prove takes a scenario that has run.
func prove(s scenario.Scenario) Proof {
	start, _ := scenario.NewChain(s)
	slabs := chain.SiteOf(&start).Slabs
	if proof := proveTooHigh(s, slabs); proof.Block > 0 || s.RunUp > 0 || len(leadIn(&s)) > 0 {
		return proof
	}
	return proveTooFar(s, slabs)
}

// onFloor is one perfect jump with nothing in its way.
func onFloor(s scenario.Scenario) scenario.Scenario {
	s.Course, s.Headroom, s.Drop, s.Rise, s.Tail, s.RunUp = "", 0, 0, 0, 0, 0
	s.Hops, s.Pattern, s.Air, s.Sync = 1, "n", scenario.AirBest, 100
	return s
}

// proveTooHigh finds a block that, with all after it, is out of a fresh ducked jump's reach from any before it.
func proveTooHigh(s scenario.Scenario, slabs []chain.Slab) Proof {
	const betweenFrames = 0.01
	s = onFloor(s)
	s.Stamina, s.FPS, s.Settings.Unduck = 0, 1000, false
	fresh, _ := scenario.NewChain(s)
	bound := max(fresh.Peak(link.Normal), fresh.Peak(link.DoubleDuck)) + betweenFrames
	for block := 1; block < len(slabs); block++ {
		_, behind := chain.Heights(slabs[:block])
		if ahead, _ := chain.Heights(slabs[block:]); ahead-behind > bound {
			return Proof{block, true, slabs[block].Top - behind, bound}
		}
	}
	return Proof{}
}

// proveTooFar credits the first hop with its whole path as if that were straight, and with a duck that
// costs no strafing. Walking off can beat a jump, since the cap leaves it alone and its first frame is on the ground.
func proveTooFar(s scenario.Scenario, slabs []chain.Slab) Proof {
	jump := onFloor(s)
	walk := jump
	walk.Pattern, walk.Ground = link.WalkOff.Letter(), scenario.GroundBest
	proof := Proof{Block: 1, Needs: slabs[1].Near - slabs[0].Far}
	for block := len(slabs) - 1; block > 0; block-- {
		level := slabs[block].Top - physics.DuckLift - physics.GroundReach
		proof.Bound = max(longestPath(jump, level), longestPath(walk, level))
		if proof.Bound >= slabs[block].Near-slabs[0].Far {
			return Proof{}
		}
	}
	if proof.Bound == 0 { // the first jump is too low, but a later one with less stamina might do
		return Proof{}
	}
	return proof
}

// longestPath is that of a single hop down to a level, with the body's width. It is 0 if the level is too high.
func longestPath(s scenario.Scenario, level float64) float64 {
	s.Rise = level
	result, err := s.Run()
	if err != nil {
		return math.Inf(1) // nothing is known
	}
	if result.Hops[0].FellShort {
		return 0
	}
	path := float64(physics.BodyWidth)
	for i := range result.Frames {
		frame := &result.Frames[i]
		path += frame.State.Speed() * float64(frame.Command.Msec) / 1000
	}
	return path
}
