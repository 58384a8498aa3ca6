// Package route plans a way over a row of blocks: for each hop its technique,
// how hard to strafe, and the frames on the ground after it.
package route

import (
	"cmp"
	"errors"

	"fuser2/internal/bridge"
	"fuser2/internal/chain"
	"fuser2/internal/course"
	"fuser2/internal/run"
	"fuser2/internal/strategy"
	"fuser2/physics/scenario"
)

// Route is a plan, and what comes of playing it.
type Route struct {
	Pattern string // makes it, or comes closest
	Makes   bool
	Hops    []run.Hop
	Summary run.Summary
	Margins []Margin // for each of Hops
	Proof   Proof    // that no plan exists; its Block is 0 if there is none
	// Skill is the least that a plan was found for: NoStrafing, one of strategy.Skills, Perfect, or "".
	Skill string
}

// The levels below and above those of people.
const (
	NoStrafing = "none"
	Perfect    = "perfect"
)

// Margin is how much further and how much higher, in units, the block that a
// hop is for could be, with the plan's take-off and flat-out strafing.
type Margin struct {
	Block       int // 0 for a hop that stays on its block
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

// The errors of Plan, besides those of a run.
var (
	ErrNoCourse  = errors.New("there is no course to plan")
	ErrCancelled = errors.New("the planning was cancelled")
)

// Asked returns a scenario without what a plan decides, so that two with the same answer are equal.
// Double ducks before the first jump count as part of the start.
func Asked(s scenario.Scenario) scenario.Scenario {
	pattern, _ := strategy.ParsePattern(s.Pattern)
	lead := pattern.LeadIn()
	for i := range lead {
		lead[i].Fog = cmp.Or(lead[i].Fog, s.Fog)
		if s.Settings.Cap && (s.Air == scenario.AirCap || s.Air == scenario.AirHuman && s.Ease) {
			lead[i].UpTo = cmp.Or(lead[i].UpTo, int(topPrestrafe(&s)))
		}
	}
	if s.Air == scenario.AirCap {
		s.Air = scenario.AirBest
	}
	defaults := scenario.Default(s.Settings.Game)
	s.Pattern, s.Ease = append(lead, strategy.Move{Technique: strategy.Normal}).String(), false
	s.Hops, s.Fog, s.Duck, s.Release = defaults.Hops, defaults.Fog, defaults.Duck, defaults.Release
	return s
}

// Played returns the scenario that plays the route.
func (r *Route) Played(s scenario.Scenario) scenario.Scenario {
	s = Asked(s)
	s.Pattern, s.Hops = r.Pattern, len(r.Hops)
	return s
}

// Plan searches for the scenario's strafer, and then for the least skill. progress
// is called often, with the share done, and returns false to cancel.
func Plan(s scenario.Scenario, progress func(done float64) bool) (Route, error) {
	const passes = len(strategy.Skills) + 3
	pass := func(n int) func(float64) bool {
		return func(done float64) bool { return progress((float64(n) + done) / float64(passes)) }
	}
	s = Asked(s)
	r, err := Only(s, Techniques, pass(0))
	if err != nil {
		return r, err
	}
	if !r.Makes {
		r.Proof = prove(s)
	}
	for i := 0; i < passes-1 && r.Skill == "" && r.Proof.Block == 0; i++ {
		name, other := withSkill(s, i)
		found := r
		if other != s {
			if found, err = Only(other, Techniques, pass(i+1)); errors.Is(err, ErrCancelled) {
				return r, err
			}
		}
		if found.Makes {
			r.Skill = name
		}
	}
	return r, nil
}

// withSkill counts from NoStrafing up to Perfect.
func withSkill(s scenario.Scenario, level int) (name string, _ scenario.Scenario) {
	switch level {
	case 0:
		s.Air = scenario.AirNone
		return NoStrafing, s
	case len(strategy.Skills) + 1:
		s.Air, s.Sync = scenario.AirBest, 100
		return Perfect, s
	default:
		return strategy.Skills[level-1].Name, bridge.WithHand(s, strategy.Skills[level-1].Hand)
	}
}

// Techniques are those that Plan chooses among.
var Techniques = []strategy.Technique{strategy.Normal, strategy.Standup}

// Only plans with some of Techniques, and leaves out the Proof and the Skill.
func Only(s scenario.Scenario, techniques []strategy.Technique, progress func(done float64) bool) (r Route, err error) {
	s = Asked(s)
	if _, err := scenario.NewChain(s); err != nil {
		return r, err
	}
	start, moves := bridge.Chain(s)
	if start.Plan().Site() == nil {
		return r, ErrNoCourse
	}
	pattern, err := newSearch(&s, techniques, progress).run(start, moves.LeadIn())
	if err != nil {
		return r, err
	}
	s.Pattern, r.Pattern = pattern.String(), pattern.String()
	result, err := s.Measure()
	if err != nil {
		return r, err
	}
	played := bridge.Run(&result, "")
	failed, _ := played.Failure()
	r.Makes, r.Hops, r.Summary = failed == nil, played.Hops, played.Summary
	r.measureMargins(bridge.Chain(s))
	return r, nil
}

func (r *Route) measureMargins(c chain.Chain, moves strategy.Pattern) {
	for i := range r.Hops {
		from := c
		c.Fly(moves[i], moves.After(i))
		r.Margins = append(r.Margins, marginOf(&from, moves[i].Technique, c.Hop().Block))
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
