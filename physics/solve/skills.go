package solve

import (
	"errors"
	"slices"

	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

// The skills below and above those of people.
const (
	NoStrafing = "none"
	Perfect    = "perfect"
)

func skillNames() []string {
	skills := []string{NoStrafing}
	for _, human := range link.Skills {
		skills = append(skills, human.Name)
	}
	return append(skills, Perfect)
}

// withSkill gives each level its own prestrafe, as the page's buttons do, and a machine the best of them.
// A start that no run gives, as from a standstill or a booster, is kept.
func withSkill(s scenario.Scenario, skill string) scenario.Scenario {
	top := s.Settings.MaxSpeed
	fromARun := s.Speed >= top && s.Speed <= run.FastestRun*top
	for _, human := range link.Skills {
		if human.Name == skill && fromARun {
			s.Speed = human.PrestrafeAt(top)
		}
		if human.Name == skill {
			return s.WithHand(human.Hand)
		}
	}
	s.Air = scenario.AirNone
	if skill == Perfect {
		s.Air, s.Sync = scenario.AirBest, 100
	}
	if skill == Perfect && fromARun {
		s.Speed = max(s.Speed, link.Skills[len(link.Skills)-1].PrestrafeAt(top))
	}
	return s
}

// SkillSpeed is the starting speed with which the route's Skill was tried.
func (r *Route) SkillSpeed(s scenario.Scenario) float64 { return withSkill(s, r.Skill).Speed }

// withLeastSkill takes the route of a scenario's own strafer, and gives it its Skill. If only a lesser strafer
// has a plan, that one is borrowed. nextPass gives the progress function of each search.
func withLeastSkill(s scenario.Scenario, own Route, nextPass func() func(float64) bool) (Route, error) {
	skills, question := skillNames(), routeQuestion(s)
	routeOf := func(skill string, hopeful bool) (Route, error) {
		if withSkill(question, skill) == question {
			return own, nil
		}
		other := withSkill(s, skill)
		if !hopeful || horizon(other) < blockCount(&s) {
			return asItIs(other)
		}
		return planFor(other, nextPass())
	}
	lesser, least, hopeful := lesserSkills(question), own, own.isNear()
	for _, skill := range slices.Backward(skills[:lesser]) {
		faster := withSkill(s, skill).Speed > s.Speed
		found, err := routeOf(skill, hopeful || faster || skill == NoStrafing) // a start with no swing can do what no hand does
		if errors.Is(err, ErrCancelled) {
			return own, err
		}
		hopeful = hopeful && found.isNear()
		if found.Makes && !own.Makes && !faster {
			least = found
			least.Borrowed = true
		}
		if found.Makes {
			least.Skill = skill
		}
	}
	for i := lesser; i < len(skills) && least.Skill == ""; i++ {
		found, err := routeOf(skills[i], true)
		if errors.Is(err, ErrCancelled) {
			return own, err
		}
		if found.Makes {
			least.Skill = skills[i]
		}
	}
	return least, nil
}

// isNear is false for a try that falls so far short that a lesser strafer needs no search.
func (r *Route) isNear() bool {
	const most = 12 // units
	_, failed := r.failure()
	return failed == nil || failed.Miss != run.Short || failed.ShortBy < most
}

// lesserSkills counts those under a scenario's own. A strafer with no name is placed by the length of a long jump.
func lesserSkills(question scenario.Scenario) (count int) {
	skills := skillNames()
	if own := slices.IndexFunc(skills, func(skill string) bool { return withSkill(question, skill) == question }); own >= 0 {
		return own
	}
	longJump := func(s scenario.Scenario) float64 {
		c := freshOnAFloor(s, topPrestrafe(&s))
		return c.Glide(c.Furthest(link.Standup, 0), 0).X
	}
	own := longJump(question)
	count = 1 // no strafing
	for count < len(skills)-1 && longJump(withSkill(question, skills[count])) <= own {
		count++
	}
	return count
}
