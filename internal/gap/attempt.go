package gap

import (
	"math"
	"sort"

	"fuser2/internal/chain"
	"fuser2/internal/strategy"
)

// attempt is a player about to hop at a target.
type attempt struct {
	chain     chain.Chain
	technique strategy.Technique
	target    Target
	health    float64
}

func (a attempt) furthest() strategy.Move {
	return a.chain.Furthest(a.technique, a.chain.Ground()+a.target.Rise)
}

// cross ducks sooner than the move says, if the far side would stop the player before that duck.
func (a attempt) cross(move strategy.Move) chain.Crossing {
	c := a.chain.Across(move, strategy.End, a.target.Gap, a.target.Rise)
	if !c.Lands && c.Widest >= a.target.Gap {
		move.DuckMs = a.chain.LateDuckMs(a.technique, a.chain.Ground()+a.target.Rise)
		sooner := a.chain.Across(move, strategy.End, a.target.Gap, a.target.Rise)
		c.Hop, c.Lands = sooner.Hop, sooner.Lands
	}
	return c
}

func (a attempt) makes(c chain.Crossing) bool { return c.Lands && c.Hop.FallDamage < a.health }

func (a attempt) describe() Hop {
	move, ground := a.furthest(), a.chain.Ground()
	c := a.cross(move)
	hop := Hop{
		Number: c.Hop.Number, Technique: a.technique, Stamina: c.Hop.Stamina, Prestrafe: c.Hop.Prestrafe, Cropped: c.Hop.Cropped,
		Lands: c.Lands, DuckMs: move.DuckMs, Widest: c.Widest, Highest: a.chain.Peak(a.technique) - ground, LeastPrestrafe: -1, WaitMs: -1,
	}
	if c.Lands {
		hop.Fatal, hop.Damage = !a.makes(c), c.Hop.FallDamage
	}
	if c.Widest > 0 && !hop.Fatal {
		hop.LeastPrestrafe = a.leastPrestrafe(move)
	}
	if !c.Lands {
		hop.WaitMs = a.wait()
	}
	return hop
}

func (a attempt) leastPrestrafe(move strategy.Move) float64 {
	const hundredths = 2000 * 100 // the most that a link can start with
	start := a.chain
	at := func(i int) chain.Crossing {
		a.chain = start.AtSpeed(float64(i) / 100)
		return a.cross(move)
	}
	least := sort.Search(hundredths, func(i int) bool { c := at(i); return c.Hop.Cropped || c.Lands })
	if c := at(least); c.Hop.Cropped || !a.makes(c) {
		return -1
	}
	return float64(least) / 100
}

// wait stays on a wide floor, with the scenario's ground keys. It tries the first frames, which shed
// speed under the cap, then one in every 50 ms until stamina and speed have settled, then those just before a success.
func (a attempt) wait() (ms int) {
	const firstFrames, strideMs, settledMs = 4, 50, 1600
	type moment struct {
		attempt
		ms int
	}
	var skipped []moment
	a.chain = a.chain.Toward(a.chain.Ground())
	for frames, triedMs := 1, math.MinInt32; ms < settledMs; frames++ {
		ms = a.chain.Linger()
		if skipped = append(skipped, moment{a, ms}); frames > firstFrames && ms < triedMs+strideMs {
			continue
		}
		if a.makes(a.cross(a.furthest())) {
			return skipped[sort.Search(len(skipped)-1, func(i int) bool { m := skipped[i]; return m.makes(m.cross(m.furthest())) })].ms
		}
		skipped, triedMs = skipped[:0], ms
	}
	return -1
}
