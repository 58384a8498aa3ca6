package solve

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"fuser2/physics/internal/chain"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Route is a plan, and what comes of playing it.
type Route struct {
	Pattern string // makes it, or comes closest
	Makes   bool
	Hops    []run.Hop
	Summary run.Summary
	Margins []Margin // for each of Hops
	Proof   Proof    // that no plan exists; its Block is 0 if there is none
	// Skill is the least that a plan was found for: NoStrafing, one of link.Skills, Perfect, or "".
	Skill string
	// Borrowed marks a plan that is made with that Skill, since none was found for the scenario's own, greater one.
	Borrowed bool
}

// The skills below and above those of people.
const (
	NoStrafing = "none"
	Perfect    = "perfect"
)

var errNoCourse = words.Error("solve.no-course")

// RouteQuestion returns a scenario without what a plan decides, so that two with the same answer are equal.
// Double ducks before the first jump count as part of the start.
func RouteQuestion(s scenario.Scenario) scenario.Scenario {
	pattern, _ := link.ParsePattern(s.Pattern)
	lead := pattern.LeadIn()
	for i := range lead {
		lead[i].Fog = cmp.Or(lead[i].Fog, s.Fog)
		if s.Settings.Cap && s.HoldsBack() {
			lead[i].UpTo = cmp.Or(lead[i].UpTo, int(topPrestrafe(&s)))
		}
	}
	if s.Air == scenario.AirCap {
		s.Air = scenario.AirBest
	}
	defaults := scenario.Default(s.Settings.Game)
	s.Pattern, s.Ease = append(lead, link.Move{Technique: link.Normal}).String(), false
	s.Hops, s.Fog, s.Duck, s.Release = defaults.Hops, defaults.Fog, defaults.Duck, defaults.Release
	return s
}

// Played returns the scenario that plays the route.
func (r *Route) Played(s scenario.Scenario) scenario.Scenario {
	s = RouteQuestion(s)
	if r.Borrowed {
		s = withSkill(s, r.Skill)
	}
	s.Pattern, s.Hops = r.Pattern, len(r.Hops)
	return s
}

// PlanRoute plans for the scenario's strafer, and then for the least skill. progress
// is called often, with the share done, and returns false to cancel.
func PlanRoute(s scenario.Scenario, progress func(done float64) bool) (Route, error) {
	skills := skillNames()
	pass := func(n int) func(float64) bool {
		return func(done float64) bool { return progress((float64(n) + done) / float64(len(skills)+1)) }
	}
	s = RouteQuestion(s)
	r, err := PlanWith(s, routeTechniques, pass(0))
	if err != nil {
		return r, err
	}
	if !r.Makes {
		r.Proof = prove(s)
	}
	own := slices.IndexFunc(skills, func(skill string) bool { return withSkill(s, skill) == s })
	for i := 0; i < len(skills) && r.Skill == "" && r.Proof.Block == 0; i++ {
		found := r
		if i != own {
			found, err = PlanWith(withSkill(s, skills[i]), routeTechniques, pass(i+1))
			if errors.Is(err, ErrCancelled) {
				return r, err
			}
		}
		if !found.Makes {
			continue
		}
		if !r.Makes && (i < own || skills[i] == NoStrafing) {
			r = found
			r.Borrowed = true
		}
		r.Skill = skills[i]
	}
	r.measureMargins(r.Played(s))
	return r, nil
}

func skillNames() []string {
	skills := []string{NoStrafing}
	for _, human := range link.Skills {
		skills = append(skills, human.Name)
	}
	return append(skills, Perfect)
}

func withSkill(s scenario.Scenario, skill string) scenario.Scenario {
	for _, human := range link.Skills {
		if human.Name == skill {
			return s.WithHand(human.Hand)
		}
	}
	s.Air = scenario.AirNone
	if skill == Perfect {
		s.Air, s.Sync = scenario.AirBest, 100
	}
	return s
}

// routeTechniques are those that PlanRoute chooses among.
var routeTechniques = []link.Technique{link.Normal, link.Standup, link.WalkOff}

// PlanWith plans with some techniques only, and leaves out the Margins, the Proof and the Skill.
func PlanWith(s scenario.Scenario, techniques []link.Technique, progress func(done float64) bool) (r Route, err error) {
	s = RouteQuestion(s)
	start, err := scenario.NewChain(s)
	if err != nil {
		return r, err
	}
	if chain.SiteOf(&start) == nil {
		return r, errNoCourse
	}
	p := planner{scenario: &s, techniques: techniques, progress: progress, closestShortBy: math.Inf(1)}
	pattern, err := p.plan(start, leadIn(&s))
	if err != nil {
		return r, err
	}
	s.Pattern, r.Pattern = pattern.String(), pattern.String()
	result, err := s.Measure()
	if err != nil {
		return r, err
	}
	played := result.AsRun()
	failed, _ := played.Failure()
	r.Makes, r.Hops, r.Summary = failed == nil, played.Hops, played.Summary
	if failed != nil && failed.Miss == run.Unfinished { // the try came back to its block, and was repeated
		r.Hops = r.Hops[:len(pattern)]
	}
	return r, nil
}

// leadIn is the double ducks that a scenario starts with.
func leadIn(s *scenario.Scenario) link.Pattern { return link.Pattern(s.Moves()).LeadIn() }
