package story

import (
	"strings"
	"testing"

	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/solve"
)

func TestASolutionSaysWhatWasSearchedAndYieldsToABetterPattern(t *testing.T) {
	for address, want := range map[string][]string{
		mixtureLink:                       {"tried all normal and standup hops", "The best is n2s2s2n1", "323.27", "10.00 more"},
		"hops=7":                          {"The best found", "gains nothing"},
		"hops=2&rise=-700":                {"does not count fall damage", "kills the player at hop 1"},
		"rise=90":                         {"found no pattern", "is too low at hop 1"},
		"hops=4&air=best&pattern=n2n1t2s": {"Your own pattern, n2n1t2s, averages 322.04 u/s.", "What it found is worse", "316.34"},
		"rise=50&hops=3&pattern=s60":      {"Your own pattern, s60, makes 3 hops", "is too low at hop"},
		"rise=50&hops=3&pattern=s&fog=60": {"Your own pattern, s (fog 60), makes 3 hops"},
	} {
		s := play(t, address)[0].Scenario
		answer, _ := solve.Solve(s, solve.AverageSpeed, nil)
		results, err := answer.Results(s)
		own, _ := s.Measure()
		if err != nil {
			t.Fatal(err)
		}
		text := Solution(solve.NewOutcome(answer, solve.AverageSpeed, results, &own))
		says(t, text, want...)
		if strings.Contains(text, "Your own") && strings.Contains(text, "best") {
			t.Errorf("%s names a best: %s", address, text)
		}
	}
}

func TestASolutionIsToldInItsGoalsUnit(t *testing.T) {
	const searched = "normal and standup hops with 1 to 3 frames on the ground"
	covering := func(pattern string, distance float64, last run.Hop) scenario.Study {
		study := withHops(t, "pattern="+pattern, run.Hop{}, last)[0]
		study.Summary.Distance = distance
		return study
	}
	made, short := run.Hop{}, run.Hop{FellShort: true}
	o := &solve.Outcome{Goal: solve.Distance}
	o.Found = [3]scenario.Study{covering("ns", 400, made), covering("n", 390, made), covering("s", 397.5, made)}
	best := "The search tried " + searched + ". The best found is ns, which covers 400.00 units. "
	reads(t, Solution(o), best+"That is 2.50 more than either technique alone.")
	o.Found[1], o.Found[2] = covering("n", 500, short), covering("s", 500, short)
	reads(t, Solution(o), best+"Neither technique makes the rise alone.")

	o.Own = new(covering("tn", 410, made))
	worse := " The search tried only " + searched + ". What it found is worse: ns "
	reads(t, Solution(o), "Your own pattern, tn, covers 410.00 units."+worse+"covers 400.00 units.")
	o.Found[0] = covering("ns", 400, run.Hop{FallDamage: 100})
	reads(t, Solution(o), "Your own pattern, tn, makes 2 hops and covers 410.00 units."+worse+"kills the player at hop 2.")
	o.Own = new(covering("tn", 410, short))
	says(t, Solution(o), "makes 1 hop and covers")
}
