package solve

import (
	"cmp"
	"math"
	"slices"

	"fuser2/physics"
	"fuser2/physics/internal/chain"
)

// footing is, near enough, all that the way on from a take-off depends on.
type footing struct{ x, speed, stamina int }

// beam holds the best take-off for each footing, in the order that they came.
type beam struct {
	takeoffs []*takeoff
	at       map[footing]int
}

func (b *beam) add(t takeoff) {
	state := t.chain.State()
	key := footing{int(state.Origin.X / 3), int(state.Speed() / 4), int(state.Stamina / 25)}
	if b.at == nil {
		b.at = map[footing]int{}
	}
	if i, known := b.at[key]; !known {
		b.at[key] = len(b.takeoffs)
		b.takeoffs = append(b.takeoffs, new(t))
	} else if t.outlook > b.takeoffs[i].outlook {
		b.takeoffs[i] = new(t)
	}
}

// pick returns the take-offs with the best outlook, and in a wide beam a spread of the others: more speed is not always better.
func (b *beam) pick(width int) []*takeoff {
	takeoffs := slices.Clone(b.takeoffs)
	slices.SortStableFunc(takeoffs, func(a, b *takeoff) int { return cmp.Compare(b.outlook, a.outlook) })
	if len(takeoffs) <= width {
		return takeoffs
	}
	best := max(width/2, 2)
	for i := best; i < width; i++ {
		takeoffs[i] = takeoffs[best+(i-best)*(len(takeoffs)-best)/(width-best)]
	}
	return takeoffs[:width]
}

// safest returns the first take-off whose worst outlook was the best.
func (b *beam) safest() *takeoff {
	return slices.MaxFunc(b.takeoffs, func(a, b *takeoff) int { return cmp.Compare(a.worstOutlook, b.worstOutlook) })
}

// outlook guesses by how many units a jump would clear the next gap. It only ranks take-offs, and is never shown.
func (p *planner) outlook(c *chain.Chain) float64 {
	const cropped, strafingGain, tooLow = 0.8, 60, -1e6 // the gain is in units/s², over the mean speed
	settings, state, next := &p.scenario.Settings, c.State(), p.site.Slabs[c.Block()+1]
	launch := settings.Launch() * (1 - physics.StaminaCost*float64(state.Stamina))
	down := launch*launch + 2*settings.Gravity*(physics.DuckLift+c.Ground()-next.Top)
	if down < 0 {
		return tooLow + launch
	}
	seconds, speed := (launch+math.Sqrt(down))/settings.Gravity, state.Speed()
	if settings.Cap && speed > topPrestrafe(p.scenario) {
		speed = cropped * settings.CapLimit()
	}
	if p.steers() {
		speed += strafingGain * seconds
	}
	return float64(state.Origin.X) + speed*seconds + chain.Overhang - next.Near
}
