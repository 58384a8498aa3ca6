package solve

import (
	"sort"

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

// Least is the smaller of the two.
func (m Margin) Least() float64 { return min(m.Gap, m.Height) }

// Hardest returns the least of the margins.
func (r *Route) Hardest() (hardest Margin) {
	for _, m := range r.Margins {
		if m.Block > 0 && (hardest.Block == 0 || m.Least() < hardest.Least()) {
			hardest = m
		}
	}
	return hardest
}

func (r *Route) measureMargins(played scenario.Scenario) {
	c, _ := scenario.NewChain(played) // it has just run
	moves := link.Pattern(played.Moves())
	r.Margins = make([]Margin, len(r.Hops))
	for i, hop := range r.Hops {
		if !hop.FellShort && hop.Block > c.Block() {
			r.Margins[i] = marginOf(&c, moves[i].Technique, hop.Block)
		}
		c.Fly(moves[i], moves.After(i))
		c.Wait(moves[i], moves.After(i))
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
