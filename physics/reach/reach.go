// Package reach answers a mapper's questions: what can each hop land on, and what does it take to make a given jump?
//
// Of is the whole answer, which the page and the command line show. Hops measures the same flights.
package reach

import (
	"slices"

	"fuser2/physics/internal/chain"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Target is a gap, and how much higher its far side is, in units.
type Target struct{ Gap, Rise float64 }

// TargetOf returns the one that a link asks about.
func TargetOf(l scenario.Link) Target {
	gap, _ := l.OptionNumber("reach.gap")
	rise, _ := l.OptionNumber("reach.rise")
	return Target{gap, rise}
}

// Answer tells which hops of a scenario could cross a target. Each Attempt is a run over real boxes:
// the hops before as the scenario plays them, then this one from the very edge, flat out, with a late duck.
type Answer struct {
	Target
	Hops  []Attempt
	Edges []Edge
}

// Attempt is what one hop could do. Gaps are in units, with the body's width; they are 0 if the far side is too high.
type Attempt struct {
	Number             int
	Technique          link.Technique
	Kind               run.Kind // empty if it is no jump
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

	// What to enter for those, in the first hops that do not land.
	StartSpeed float64 // units/s; 0 if none was found
	WaitKey    string  // that takes WaitMs; "" if that would change the hops before too much
}

// Makes reports whether the hop lands on the far side, and lives.
func (a *Attempt) Makes() bool { return a.Lands && !a.Fatal }

// Shown returns what a hop reaches of a gap or a rise, so that a miss by a hair is not rounded up to what it misses.
func Shown(reached, wanted float64) float64 {
	if reached < wanted {
		return min(reached, wanted-run.ShownShortfall(wanted-reached))
	}
	return reached
}

// Name is that of the hop's kind of jump, or else of its technique.
func (a *Attempt) Name() string {
	if a.Kind == "" {
		return a.Technique.String()
	}
	return a.Kind.Name()
}

// Of checks each hop up to where the run ends or kills. progress gets the share done, and returns false to cancel.
func Of(s scenario.Scenario, target Target, progress func(done float64) bool) (Answer, error) {
	result, err := s.Run()
	if err != nil {
		return Answer{}, err
	}
	played, answer := result.AsRun(), Answer{Target: target}
	hops, kinds := played.Hops, kindsOf(played)
	if failed, _ := played.Failure(); failed != nil {
		hops = hops[:failed.Number]
	}
	c, _ := scenario.NewChain(s) // it has just run
	moves := link.Pattern(s.Moves())
	var starts []chain.Chain
	health := run.FullHealth
	for i := range hops {
		if !progress(float64(i) / float64(len(hops))) {
			return Answer{}, words.Error("reach.cancelled")
		}
		hop := jumper{c, moves[i].Technique, target, health}.attempt()
		hop.Kind, hop.AsPlayed = kinds[i+1], c.Across(moves[i], moves.After(i), target.Gap, target.Rise).Widest
		answer.Hops, starts = append(answer.Hops, hop), append(starts, c)
		chain.Play(&c, moves, i)
		health -= hops[i].FallDamage
	}
	answer.findRemedies(s)
	answer.drawEdges(starts)
	return answer, nil
}

func kindsOf(r *run.Run) map[int]run.Kind {
	kinds := map[int]run.Kind{}
	for _, jump := range r.Jumps() {
		kinds[int(r.Frames[jump.Frame].Hop)] = jump.Kind
	}
	return kinds
}

// Edge is the border of what one hop can reach: the widest gap at each of some rises, from the highest down.
type Edge struct {
	Hop    int
	Points []Target
}

// Lowest is the rise at which the edges end.
func (t Target) Lowest() float64 {
	return min(-40, 20*float64(int(t.Rise/20)-2))
}

// drawEdges draws those of the first hop, of the one that reaches furthest, and of the last.
func (a *Answer) drawEdges(starts []chain.Chain) {
	const underPeak = 0.01
	widest := 0
	for i := range a.Hops {
		if a.Hops[i].Widest > a.Hops[widest].Widest {
			widest = i
		}
	}
	for _, i := range slices.Compact([]int{0, widest, len(a.Hops) - 1}) {
		points := border(a.Hops[i].Highest-underPeak, a.Lowest(), 30, func(rise float64) float64 {
			j := jumper{chain: starts[i], technique: a.Hops[i].Technique, target: Target{a.Gap, rise}}
			return j.cross(j.furthest()).Widest
		})
		a.Edges = append(a.Edges, Edge{i + 1, points})
	}
}

// border returns the widest gap at some rises, from a top down.
func border(top, lowest float64, steps int, widest func(rise float64) float64) []Target {
	points := []Target{{0, top}}
	for i := range steps + 1 {
		share := float64(i) / float64(steps) // squared below, because a border bends most at the top
		rise := top - float64((top-lowest)*share*share)
		points = append(points, Target{widest(rise), rise})
	}
	return points
}
