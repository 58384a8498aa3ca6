package reach

import (
	"fuser2/physics"
	"fuser2/physics/link"
	"fuser2/physics/scenario"
)

// Hop is what one hop of a run could reach, in units. Gaps are measured to the
// height of the hop's landing, and are 0 if the feet never get that high. They lie
// along the flight, where Of's lie along x, so a flight that drifts makes them a little wider.
type Hop struct {
	Block, BlockDucked float64 // the highest block, without and with a duck in the air
	Gap, GapDucked     float64 // the widest gap, likewise
}

// Hops returns the reach of each hop that the scenario makes.
func Hops(s scenario.Scenario) ([]Hop, error) {
	chain, err := scenario.NewChain(s)
	if err != nil {
		return nil, err
	}
	var hops []Hop
	moves, target := s.Moves(), Target{Gap: link.MaxSpan, Rise: s.Rise}
	for i := 0; i < len(moves) && !chain.Stopped(); i++ {
		move, next := moves[i], scenario.Following(moves, i)
		plain, ducked := chain.Leap(move.Technique, s.Rise, false), jumper{chain: chain, technique: move.Technique, target: target}
		hop := Hop{Block: plain.Hop.Height, BlockDucked: plain.Hop.Height, Gap: plain.Gap, GapDucked: ducked.cross(ducked.furthest()).Flown}
		if chain.Leap(move.Technique, s.Rise, true).DuckMs > 0 { // a player who took off ducked has no lift left
			hop.BlockDucked += physics.DuckLift
		}
		hops = append(hops, hop)
		chain.Fly(move, next)
		chain.Wait(move, next)
	}
	_, err = chain.Summary()
	return hops, err
}
