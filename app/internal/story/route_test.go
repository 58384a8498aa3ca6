package story

import (
	"fmt"
	"strings"
	"testing"

	"fuser2/physics/link"
	"fuser2/physics/solve"
)

func TestOnlyAProofSaysThatARowCannotBeDone(t *testing.T) {
	for address, parts := range map[string][]string{
		"course=g200l32g200l32&air=best":    {"Yes, this row can be done with a machine's", "is the hardest", "The lowest level"},
		"course=g150l64":                    {"with no air strafing", "needs no air strafing"},
		"course=g100l32r62&air=best":        {"gap could be 40.50 units wider, or the block 1.02 units higher"},
		"course=g265l32&speed=275&air=best": {"Yes", "not even expert"},
		"course=g265l32&speed=275&air=human": {"No plan was found with human", "short of block 1",
			"A plan was found for a machine's"},
		"course=g272l32&speed=275&air=best":        {"No plan was found", "0.62 units short of block 1", "A plan may still exist"},
		"course=g290l32&speed=275&air=best":        {"cannot be done from the edge at 275 u/s", "first gap is 290.00", "count jump"},
		"course=g100l32":                           {"Yes", "needs no air strafing"}, // by an early jump
		"course=g190l1g110l1&friction=0&penalty=0": {"goes past block 2", "cannot brake", "The lowest level"},
		"course=g0l64r70&air=best&pattern=ts":      {"cannot be done", "gets no further than the starting block"},
		"course=g90l32r55&stamina=1300":            {"No plan was found", "too low for block 1"},
		"course=g100l32r-10.3g100l32r74.4":         {"Block 2 is 64.10 units higher"},
		"course=g150l32g100l32r64":                 {"cannot be done. Block 2 is 64.00 units higher", "63.04"},
	} {
		s := parse(t, address).Scenarios()[0]
		r, _ := solve.PlanRoute(s, goOn)
		text := strings.Join(Route(s, &r), " ")
		says(t, text, parts...)
		wellFormed(t, text)
	}
}

func TestABorrowedPlanNamesBothStrafers(t *testing.T) {
	s := parse(t, "course=g150l64&air=best").Scenarios()[0]
	readsLines(t, Route(s, &solve.Route{Makes: true, Borrowed: true, Skill: solve.NoStrafing}),
		"Yes, this row can be done with no air strafing. No plan was found with a machine's perfect strafing.",
		"From this start, it needs no air strafing at all.")
}

func TestTheCatalogueKnowsEachLevelOfSkill(t *testing.T) {
	s := parse(t, "").Scenarios()[0]
	for _, skill := range link.Skills {
		want := fmt.Sprintf("makes it is %s, starting at %v u/s", skill.Name, skill.Prestrafe)
		says(t, leastSkill(s, &solve.Route{Skill: skill.Name}), want)
	}
	says(t, leastSkill(s, &solve.Route{Makes: true, Skill: solve.Perfect}), "not even "+link.Skills[len(link.Skills)-1].Name+" (")
	reads(t, leastSkill(s, &solve.Route{Makes: true}), "No plan was found for the named levels of skill, which are estimates.")
}
