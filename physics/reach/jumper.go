package reach

import (
	"math"
	"sort"

	"fuser2/physics/internal/chain"
	"fuser2/physics/link"
)

// jumper is a player about to hop at a target.
type jumper struct {
	chain     chain.Chain
	technique link.Technique
	target    Target
	health    float64
}

func (j jumper) furthest() link.Move {
	return j.chain.Furthest(j.technique, j.chain.Ground()+j.target.Rise)
}

// cross ducks sooner than the move says, if the far side would stop the player before that duck.
func (j jumper) cross(move link.Move) chain.Crossing {
	c := j.chain.Across(move, link.End, j.target.Gap, j.target.Rise)
	if !c.Lands && c.Widest >= j.target.Gap {
		move.DuckMs = j.chain.LateDuckMs(j.technique, j.chain.Ground()+j.target.Rise)
		sooner := j.chain.Across(move, link.End, j.target.Gap, j.target.Rise)
		c.Hop, c.Lands = sooner.Hop, sooner.Lands
	}
	return c
}

func (j jumper) makes(c chain.Crossing) bool { return c.Lands && c.Hop.FallDamage < j.health }

func (j jumper) makesIt() bool { return j.makes(j.cross(j.furthest())) }

func (j jumper) attempt() Attempt {
	move, ground := j.furthest(), j.chain.Ground()
	c := j.cross(move)
	hop := Attempt{
		Number: c.Hop.Number, Technique: j.technique, Stamina: c.Hop.Stamina, Prestrafe: c.Hop.Prestrafe, Cropped: c.Hop.Cropped,
		Lands: c.Lands, DuckMs: move.DuckMs, Widest: c.Widest, Highest: j.chain.Peak(j.technique) - ground,
		LeastPrestrafe: -1, WaitMs: -1,
	}
	if c.Lands {
		hop.Fatal, hop.Damage = !j.makes(c), c.Hop.FallDamage
	}
	if c.Widest > 0 && !hop.Fatal {
		hop.LeastPrestrafe = j.leastPrestrafe(move)
	}
	if !c.Lands {
		hop.WaitMs = j.wait()
	}
	return hop
}

func (j jumper) leastPrestrafe(move link.Move) float64 {
	const hundredths = 2000 * 100 // the most that a link can start with
	start := j.chain
	at := func(i int) chain.Crossing {
		j.chain = start.AtSpeed(float64(i) / 100)
		return j.cross(move)
	}
	least := sort.Search(hundredths, func(i int) bool { c := at(i); return c.Hop.Cropped || c.Lands })
	if c := at(least); c.Hop.Cropped || !j.makes(c) {
		return -1
	}
	return float64(least) / 100
}

// wait stays on a wide floor, with the scenario's ground keys. It tries the first frames, which shed
// speed under the cap, then one in every 50 ms until stamina and speed have settled, then those just before a success.
func (j jumper) wait() (ms int) {
	const firstFrames, strideMs, settledMs = 4, 50, 1600
	type moment struct {
		jumper
		ms int
	}
	var skipped []moment
	j.chain = j.chain.Toward(j.chain.Ground())
	for frames, triedMs := 1, math.MinInt32; ms < settledMs; frames++ {
		ms = j.chain.Linger()
		skipped = append(skipped, moment{j, ms})
		if frames > firstFrames && ms < triedMs+strideMs {
			continue
		}
		if j.makesIt() {
			return skipped[sort.Search(len(skipped)-1, func(i int) bool { return skipped[i].makesIt() })].ms
		}
		skipped, triedMs = skipped[:0], ms
	}
	return -1
}
