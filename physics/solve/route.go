package solve

import (
	"cmp"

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
	// Own marks a plan that is the scenario's own pattern, with its own duck, release, fog and holding back.
	// Only the spot of its first jump may differ.
	Own bool
}

var errNoCourse = words.Error("solve.no-course")

// routeQuestion returns a scenario without what a search decides.
// Double ducks before the first jump count as part of the start.
func routeQuestion(s scenario.Scenario) scenario.Scenario {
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
	if !r.Own {
		s = routeQuestion(s)
		s.Hops = len(r.Hops)
	}
	if r.Borrowed {
		s = withSkill(s, r.Skill)
	}
	s.Pattern = r.Pattern
	return s
}

// PlanRoute plans for the scenario's strafer, and then for the least skill. The scenario's own pattern is the plan if it
// gets to the last block. progress is called often, with the share done, and returns false to cancel.
func PlanRoute(s scenario.Scenario, progress func(done float64) bool) (Route, error) {
	return WatchRoute(s, func(done float64, _ Route) bool { return progress(done) })
}

// WatchRoute is PlanRoute, but progress also gets the plan as soon as one Makes it. The Skill, which takes most of the time,
// is all that this lacks.
func WatchRoute(s scenario.Scenario, progress func(done float64, plan Route) bool) (Route, error) {
	var plan Route
	passes, most := 0, len(skillNames())+1
	nextPass := func() func(float64) bool {
		before := float64(passes)
		passes++
		return func(done float64) bool { return progress((before+done)/float64(most), plan) }
	}
	r, err := planFor(s, nextPass())
	if err != nil {
		return r, err
	}
	if r.Makes {
		r.measureMargins(r.Played(s))
		plan = r
	} else {
		r.Proof = prove(routeQuestion(s))
	}
	if r.Proof.Block == 0 {
		r, err = withLeastSkill(s, r, nextPass)
	}
	if err == nil && !plan.Makes {
		r.measureMargins(r.Played(s))
	}
	return r, err
}

// planFor searches only if the scenario's own pattern fails, and then keeps whichever of the two gets further.
func planFor(s scenario.Scenario, progress func(done float64) bool) (Route, error) {
	if !progress(0) {
		return Route{}, ErrCancelled
	}
	own, ownErr := asItIs(s) // its run may be too long where a plan's is not
	if own.Makes {
		return own, nil
	}
	found, err := PlanWith(s, routeTechniques, progress)
	if err != nil || ownErr != nil || found.Makes {
		return found, err
	}
	if r, makes := shifted(s); makes {
		return r, nil
	}
	if own.isCloserThan(&found) {
		return own, nil
	}
	return found, nil
}

// asItIs plays a scenario's own pattern.
func asItIs(s scenario.Scenario) (Route, error) {
	result, err := s.Measure()
	if err != nil {
		return Route{}, err
	}
	if blockCount(&s) == 0 {
		return Route{}, errNoCourse
	}
	failed, _ := result.AsRun().Failure()
	return Route{Pattern: s.Pattern, Makes: failed == nil, Hops: result.Hops, Summary: result.Summary, Own: true}, nil
}

// isCloserThan compares two tries that fail.
func (r *Route) isCloserThan(other *Route) bool {
	from, hop := r.failure()
	otherFrom, otherHop := other.failure()
	if from != otherFrom || hop == nil || otherHop == nil {
		return from > otherFrom
	}
	return hop.Miss == otherHop.Miss && hop.Block == otherHop.Block && hop.ShortBy < otherHop.ShortBy
}

// failure returns the last block that was reached alive, and the hop that then fails, if any does.
func (r *Route) failure() (from int, failed *run.Hop) {
	failed, _ = (&run.Run{Hops: r.Hops}).Failure()
	for i := 0; i < len(r.Hops) && &r.Hops[i] != failed; i++ {
		from = r.Hops[i].Block
	}
	return from, failed
}

// routeTechniques are those that PlanRoute chooses among.
var routeTechniques = []link.Technique{link.Normal, link.Standup, link.WalkOff, link.DoubleDuck}

// PlanWith searches with some techniques only. It leaves out the scenario's own pattern, the Margins, the Proof and the Skill.
func PlanWith(s scenario.Scenario, techniques []link.Technique, progress func(done float64) bool) (Route, error) {
	s = routeQuestion(s)
	if _, err := scenario.NewChain(s); err != nil {
		return Route{}, err
	}
	if blockCount(&s) == 0 {
		return Route{}, errNoCourse
	}
	p := planner{scenario: &s, leadIn: leadIn(&s), techniques: techniques, progress: progress}
	pattern, err := p.plan()
	if err != nil {
		return Route{}, err
	}
	s.Pattern = pattern.String()
	r, err := asItIs(s)
	r.Own = false
	if !r.Makes { // a try that came back to its block was repeated
		r.Hops = r.Hops[:min(len(r.Hops), len(pattern))]
	}
	return r, err
}

// leadIn is the double ducks that a scenario starts with.
func leadIn(s *scenario.Scenario) link.Pattern { return link.Pattern(s.Moves()).LeadIn() }
