package solve

import (
	"cmp"
	"slices"
)

// beam holds the best take-off from a block for each footing, in the order that they came.
type beam struct {
	takeoffs []*takeoff
	at       map[footing]int
	runs     set[footing] // from which the player has run on to the edge
}

type set[T comparable] map[T]bool

// add reports whether the member is new.
func (s *set[T]) add(member T) bool {
	if *s == nil {
		*s = set[T]{}
	}
	known := (*s)[member]
	(*s)[member] = true
	return !known
}

func (b *beam) add(t *takeoff) {
	if b.at == nil {
		b.at = map[footing]int{}
	}
	if i, known := b.at[t.footing]; !known {
		b.at[t.footing] = len(b.takeoffs)
		b.takeoffs = append(b.takeoffs, new(*t))
	} else if t.outlook > b.takeoffs[i].outlook {
		b.takeoffs[i] = new(*t)
	}
}

// isNewRun is true once for take-offs that are much alike, since a run along the block evens them out.
func (b *beam) isNewRun(from footing) bool {
	return b.runs.add(footing{from.room / 8, from.speed / 4, from.stamina / 3})
}

// pick returns the take-offs with the best outlook, and in a wide beam a spread of the others: more speed is not always better.
func (b *beam) pick(width int) []*takeoff {
	const apart = 3 // units
	takeoffs := slices.Clone(b.takeoffs)
	slices.SortStableFunc(takeoffs, func(a, b *takeoff) int { return cmp.Compare(b.outlook, a.outlook) })
	var seen set[footing]
	takeoffs = slices.DeleteFunc(takeoffs, func(t *takeoff) bool {
		return !seen.add(footing{t.footing.room / apart, t.footing.speed, t.footing.stamina})
	})
	if len(takeoffs) <= width {
		return takeoffs
	}
	best := max(width/2, 2)
	for i := best; i < width; i++ {
		takeoffs[i] = takeoffs[best+(i-best)*(len(takeoffs)-best)/(width-best)]
	}
	return takeoffs[:width]
}

// atEachSpot returns the take-off of most worth at each of some spots along the block. It leaves out any whose worth is under 0.
func (b *beam) atEachSpot(spots int, worth func(*takeoff) float64) []*takeoff {
	takeoffs := slices.DeleteFunc(slices.Clone(b.takeoffs), func(t *takeoff) bool { return worth(t) < 0 })
	if len(takeoffs) == 0 {
		return nil
	}
	byRoom := func(a, b *takeoff) int { return a.footing.room - b.footing.room }
	least, most := slices.MinFunc(takeoffs, byRoom).footing.room, slices.MaxFunc(takeoffs, byRoom).footing.room
	best := make([]*takeoff, spots)
	for _, t := range takeoffs {
		spot := (t.footing.room - least) * spots / (most - least + 1)
		if best[spot] == nil || worth(t) > worth(best[spot]) {
			best[spot] = t
		}
	}
	return slices.DeleteFunc(best, func(t *takeoff) bool { return t == nil })
}

// safest returns the first take-off whose worst outlook was the best.
func (b *beam) safest() *takeoff {
	return slices.MaxFunc(b.takeoffs, func(a, b *takeoff) int { return cmp.Compare(a.worstOutlook, b.worstOutlook) })
}
