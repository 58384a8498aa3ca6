package route

import (
	"cmp"
	"math"
	"slices"

	"fuser2/internal/chain"
	"fuser2/internal/course"
	"fuser2/physics"
)

// future is, near enough, all that the way on from a take-off depends on.
type future struct{ x, speed, stamina int }

// beam holds the best node for each future, in the order that they came.
type beam struct {
	nodes []*node
	at    map[future]int
}

func (b *beam) add(n node) {
	state := n.chain.State()
	key := future{int(state.Origin.X / 3), int(state.Speed() / 4), int(state.Stamina / 25)}
	if b.at == nil {
		b.at = map[future]int{}
	}
	if i, known := b.at[key]; !known {
		b.at[key], b.nodes = len(b.nodes), append(b.nodes, new(n))
	} else if n.spare > b.nodes[i].spare {
		b.nodes[i] = new(n)
	}
}

// pick returns the nodes with the best outlook, and in a wide beam a spread of the others: more speed is not always better.
func (b *beam) pick(width int) []*node {
	nodes := slices.Clone(b.nodes)
	slices.SortStableFunc(nodes, func(a, b *node) int { return cmp.Compare(b.spare, a.spare) })
	if len(nodes) <= width {
		return nodes
	}
	best := max(width/2, 2)
	for i := best; i < width; i++ {
		nodes[i] = nodes[best+(i-best)*(len(nodes)-best)/(width-best)]
	}
	return nodes[:width]
}

// safest returns the first node whose worst outlook was the best.
func (b *beam) safest() *node {
	return slices.MaxFunc(b.nodes, func(a, b *node) int { return cmp.Compare(a.least, b.least) })
}

// outlook guesses by how many units a jump would clear the next gap. It only ranks take-offs, and is never shown.
func (s *search) outlook(c *chain.Chain) float64 {
	const cropped, strafingGain, tooLow = 0.8, 60, -1e6 // the gain is in units/s², over the mean speed
	settings, state, next := &s.scenario.Settings, c.State(), s.site.Slabs[c.Block()+1]
	launch := settings.Launch() * (1 - physics.StaminaCost*float64(state.Stamina))
	down := launch*launch + 2*settings.Gravity*(physics.DuckLift+c.Ground()-next.Top)
	if down < 0 {
		return tooLow + launch
	}
	seconds, speed := (launch+math.Sqrt(down))/settings.Gravity, state.Speed()
	if settings.Cap && speed > topPrestrafe(s.scenario) {
		speed = cropped * settings.CapLimit()
	}
	if s.steers() {
		speed += strafingGain * seconds
	}
	return float64(state.Origin.X) + speed*seconds + course.Overhang - next.Near
}
