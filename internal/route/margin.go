package route

import (
	"fuser2/internal/chain"
	"fuser2/internal/course"
	"fuser2/internal/run"
	"fuser2/internal/strategy"
)

// Margin is how much further and how much higher, in units, the block that a
// hop is for could be, with the plan's take-off and flat-out strafing.
type Margin struct {
	Block       int // 0 for a hop that stays on its block, or overshoots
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

func (r *Route) measureMargins(c chain.Chain, moves strategy.Pattern) {
	for i := range r.Hops {
		from := c
		c.Fly(moves[i], moves.After(i))
		m := marginOf(&from, moves[i].Technique, c.Hop().Block)
		switch hop := c.Hop(); {
		case hop.Miss == run.Long: // reach is not what it lacks
			m = Margin{}
		case !hop.FellShort: // a slide along a wall can do what no free flight does
			m.Gap, m.Height = max(m.Gap, 0), max(m.Height, 0)
		}
		r.Margins = append(r.Margins, m)
		c.Wait(moves[i], moves.After(i))
	}
}

func marginOf(from *chain.Chain, technique strategy.Technique, block int) Margin {
	if block <= from.Block() {
		return Margin{}
	}
	slab := from.Plan().Site().Slabs[block]
	m := Margin{Block: block, Height: from.Peak(technique) - slab.Top}
	if glide := from.Glide(from.Furthest(technique, slab.Top), slab.Top); glide.Clears {
		m.Gap = glide.X + course.Overhang - slab.Near
	}
	return m
}
