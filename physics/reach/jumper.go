package reach

import (
	"math"
	"sort"

	"fuser2/physics"
	"fuser2/physics/internal/chain"
	"fuser2/physics/link"
	"fuser2/physics/scenario"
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
	start := j.chain
	at := func(speed float64) chain.Crossing {
		j.chain = start.AtSpeed(speed)
		return j.cross(move)
	}
	least := leastSpeed(func(speed float64) bool { c := at(speed); return c.Hop.Cropped || c.Lands })
	if c := at(least); c.Hop.Cropped || !j.makes(c) {
		return -1
	}
	return least
}

// leastSpeed finds the least that is enough, to a hundredth, up to the most that a link can start with.
func leastSpeed(enough func(speed float64) bool) float64 {
	hundredths := int(link.Lookup("speed").Max * 100)
	return float64(sort.Search(hundredths, func(i int) bool { return enough(float64(i) / 100) })) / 100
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

// Hop is what one hop of a run could reach, in units. Gaps are measured to the
// height of the hop's landing, and are 0 if the feet never get that high. They lie
// along the flight, where Of's lie along x, so a flight that drifts makes them a little wider.
type Hop struct {
	Block, BlockDucked float64 // the highest block, without and with a duck in the air
	Gap, GapDucked     float64 // the widest gap, likewise
}

// Hops returns the reach of each hop that the scenario makes.
func Hops(s scenario.Scenario) ([]Hop, error) {
	c, err := scenario.NewChain(s)
	if err != nil {
		return nil, err
	}
	var hops []Hop
	moves, target := s.Moves(), Target{Gap: link.MaxSpan, Rise: s.Rise}
	for i := 0; i < len(moves) && !c.Stopped(); i++ {
		technique := moves[i].Technique
		plain, ducked := c.Leap(technique, s.Rise, false), jumper{chain: c, technique: technique, target: target}
		hop := Hop{Block: plain.Hop.Height, BlockDucked: plain.Hop.Height, Gap: plain.Gap, GapDucked: ducked.cross(ducked.furthest()).Flown}
		if c.Leap(technique, s.Rise, true).DuckMs > 0 { // a player who took off ducked has no lift left
			hop.BlockDucked += physics.DuckLift
		}
		hops = append(hops, hop)
		chain.Play(&c, moves, i)
	}
	_, err = c.Summary()
	return hops, err
}
