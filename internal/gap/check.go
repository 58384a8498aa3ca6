// Package gap tells which hops of a scenario could cross a gap. Each answer is a
// run over real boxes: the hops before as the scenario plays them, then this one
// from the very edge, flat out, with a late duck.
package gap

import (
	"errors"

	"fuser2/internal/bridge"
	"fuser2/internal/chain"
	"fuser2/internal/jumpstats"
	"fuser2/internal/link"
	"fuser2/internal/run"
	"fuser2/internal/strategy"
	"fuser2/physics/scenario"
)

// Target is a gap, and how much higher its far side is, in units.
type Target struct{ Gap, Rise float64 }

// TargetOf returns the one that a link asks about.
func TargetOf(l link.Link) Target {
	gap, _ := l.OptionNumber("reach.gap")
	rise, _ := l.OptionNumber("reach.rise")
	return Target{gap, rise}
}

// Check is the answer for a scenario.
type Check struct {
	Target
	Hops  []Hop
	Edges []Edge
}

// Hop is what one hop could do. Gaps are in units, with the body's width; they are 0 if the far side is too high.
type Hop struct {
	Number             int
	Technique          strategy.Technique
	Kind               jumpstats.Kind // empty if it is no jump
	Stamina, Prestrafe float64
	Cropped            bool

	Lands  bool
	Fatal  bool    // the landing kills, with what the falls before it have cost
	Damage float64 // health
	DuckMs int

	Widest   float64
	AsPlayed float64 // with the hop's own duck and strafing
	Highest  float64 // units: the block that the feet get over

	// Each of these changes nothing else, and is −1 if none was found.
	LeastPrestrafe float64 // units/s
	WaitMs         int     // from the take-off before, of a hop that does not make it at once
}

// Makes reports whether the hop lands on the far side, and lives.
func (h *Hop) Makes() bool { return h.Lands && !h.Fatal }

// ErrCancelled means that the progress function asked to stop.
var ErrCancelled = errors.New("the check was cancelled")

// Of checks each hop up to where the run ends or kills. progress gets the share done, and returns false to cancel.
func Of(s scenario.Scenario, target Target, progress func(done float64) bool) (Check, error) {
	result, err := s.Run()
	if err != nil {
		return Check{}, err
	}
	played, check := bridge.Run(&result, ""), Check{Target: target}
	hops, kinds := played.Hops, kindsOf(&played)
	if failed, _ := played.Failure(); failed != nil {
		hops = hops[:failed.Number]
	}
	c, moves := bridge.Chain(s)
	var starts []chain.Chain
	health := 100.0
	for i := range hops {
		if !progress(float64(i) / float64(len(hops))) {
			return Check{}, ErrCancelled
		}
		hop := attempt{c, moves[i].Technique, target, health}.describe()
		hop.Kind, hop.AsPlayed = kinds[i+1], c.Across(moves[i], moves.After(i), target.Gap, target.Rise).Widest
		check.Hops, starts = append(check.Hops, hop), append(starts, c)
		c.Fly(moves[i], moves.After(i))
		c.Wait(moves[i], moves.After(i))
		health -= hops[i].FallDamage
	}
	check.drawEdges(starts)
	return check, nil
}

func kindsOf(r *run.Run) map[int]jumpstats.Kind {
	kinds := map[int]jumpstats.Kind{}
	for _, jump := range jumpstats.OfCommands(r) {
		kinds[int(r.Frames[jump.Frame].Hop)] = jump.Kind
	}
	return kinds
}
