// Package route plans a way over a row of blocks: for each hop its technique,
// how hard to strafe, and the frames on the ground after it.
package route

import (
	"cmp"
	"errors"
	"slices"

	"fuser2/internal/bridge"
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
	// Borrowed marks a plan that is made with that Skill, since none was found for the scenario's own, which is greater.
	Borrowed bool
}

// The levels below and above those of people.
const (
	NoStrafing = "none"
	Perfect    = "perfect"
)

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
	if s = Asked(s); r.Borrowed {
		s = withSkill(s, r.Skill)
	}
	s.Pattern, s.Hops = r.Pattern, len(r.Hops)
	return s
}

// Plan searches for the scenario's strafer, and then for the least skill. progress
// is called often, with the share done, and returns false to cancel.
func Plan(s scenario.Scenario, progress func(done float64) bool) (Route, error) {
	levels := levelsOfSkill()
	pass := func(n int) func(float64) bool {
		return func(done float64) bool { return progress((float64(n) + done) / float64(len(levels)+1)) }
	}
	s = Asked(s)
	r, err := Only(s, Techniques, pass(0))
	if err != nil {
		return r, err
	}
	if !r.Makes {
		r.Proof = prove(s)
	}
	own := slices.IndexFunc(levels, func(level string) bool { return withSkill(s, level) == s })
	for i := 0; i < len(levels) && r.Skill == "" && r.Proof.Block == 0; i++ {
		found := r
		if i != own {
			if found, err = Only(withSkill(s, levels[i]), Techniques, pass(i+1)); errors.Is(err, ErrCancelled) {
				return r, err
			}
		}
		if !found.Makes {
			continue
		}
		if !r.Makes && (i < own || levels[i] == NoStrafing) {
			r = found
			r.Borrowed = true
		}
		r.Skill = levels[i]
	}
	r.measureMargins(bridge.Chain(r.Played(s)))
	return r, nil
}

func levelsOfSkill() []string {
	levels := []string{NoStrafing}
	for _, skill := range strategy.Skills {
		levels = append(levels, skill.Name)
	}
	return append(levels, Perfect)
}

func withSkill(s scenario.Scenario, level string) scenario.Scenario {
	for _, skill := range strategy.Skills {
		if skill.Name == level {
			return bridge.WithHand(s, skill.Hand)
		}
	}
	if s.Air = scenario.AirNone; level == Perfect {
		s.Air, s.Sync = scenario.AirBest, 100
	}
	return s
}

// Techniques are those that Plan chooses among.
var Techniques = []strategy.Technique{strategy.Normal, strategy.Standup, strategy.WalkOff}

// Only plans with some of Techniques, and leaves out the Margins, the Proof and the Skill.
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
	if failed != nil && failed.Miss == run.Unfinished { // the try came back to its block, and was repeated
		r.Hops = r.Hops[:len(pattern)]
	}
	return r, nil
}
