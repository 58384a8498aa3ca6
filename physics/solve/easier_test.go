package solve

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"fuser2/physics/link"
)

func TestAShorterFirstGapKeepsItsPlan(t *testing.T) {
	for gap := 108; gap <= 140; gap += 4 {
		r, err := planFor(scenarioOf(t, fmt.Sprintf("%s&course=g%dl32g234l32r-29", plainHand, gap)), goOn)
		if err != nil || !r.Makes {
			t.Errorf("a first gap of %d: %s, %v", gap, r.Pattern, err)
		}
	}
}

// Each row has one gap within a few units of the widest that a plan is found for.
func TestAnEasierRowOrABetterHandKeepsItsPlan(t *testing.T) {
	strafers := []string{plainHand, "air=human&strafes=4&turn=200&switch=40", "air=human&strafes=6&turn=300&switch=30", "air=best"}
	r := rand.New(rand.NewPCG(18, 3))
	for n := range 6 {
		strafer, better := strafers[n%3], strafers[n%3+1]
		row := make(link.Course, 2+r.IntN(2))
		for i := range row {
			row[i] = link.Block{Gap: float64(110 + r.IntN(60)), Length: float64(32 + 16*r.IntN(2)), Rise: float64(-r.IntN(2) * r.IntN(30))}
		}
		makes := func(strafer string, row link.Course) bool {
			found, err := planFor(scenarioOf(t, strafer+"&course="+row.String()), goOn)
			return err == nil && found.Makes
		}
		last := len(row) - 1
		for step := 64.0; step >= 4; step /= 2 {
			row[last].Gap += step
			if !makes(strafer, row) {
				row[last].Gap -= step
			}
		}
		row[last].Gap -= 2
		if !makes(better, row) {
			t.Errorf("%s makes %s, and %s does not", strafer, row, better)
		}
		by := float64(1 + r.IntN(8))
		for _, ease := range []func(link.Course){
			func(c link.Course) { c[0].Gap -= by },
			func(c link.Course) { c[last-1].Gap, c[last-1].Length = c[last-1].Gap-by, c[last-1].Length+by },
			func(c link.Course) { c[last].Rise -= by },
		} {
			easier := slices.Clone(row)
			ease(easier)
			if !makes(strafer, easier) {
				t.Errorf("%s makes %s, but not %s", strafer, row, easier)
			}
		}
	}
}

func TestTheLeastSkillIsWhatEachLevelsOwnPlanSays(t *testing.T) {
	for _, row := range []string{"g128l32g234l32r-29", "g160l32g205l48", "g150l64g240l32"} {
		s := scenarioOf(t, "air=best&course="+row)
		least := slices.IndexFunc(skillNames(), func(skill string) bool {
			r, _ := planFor(withSkill(s, skill), goOn)
			return r.Makes
		})
		if got := plan(t, "air=best&course="+row).Skill; least < 0 || got != skillNames()[least] {
			t.Errorf("%s: the least skill is %q, but number %d is the first with a plan", row, got, least)
		}
	}
}

// The search adds nothing to the start, so it cannot find this bhop after a hop on the starting block.
func TestAPatternThatNoSearchFindsIsKeptAndShifted(t *testing.T) {
	const address = "air=best&cap=0&pattern=n1j212s1c580&course=g%dl32"
	if found, _ := PlanWith(scenarioOf(t, fmt.Sprintf(address, 272)), routeTechniques, goOn); found.Makes {
		t.Fatalf("the search finds %s", found.Pattern)
	}
	for _, gap := range []int{272, 282} {
		if r := plan(t, fmt.Sprintf(address, gap)); !r.Makes || !r.Own {
			t.Errorf("a gap of %d: %+v", gap, r)
		}
	}
	if r := plan(t, fmt.Sprintf(address, 295)); r.Makes || !r.Own {
		t.Errorf("the closest try is %s", r.Pattern)
	}
}

func TestARowHasOneLowestLevelWhicheverLevelAsks(t *testing.T) {
	for row, want := range map[string]string{"g234l64": "average", "g248l64": "skilled", "g236l200&runup=500": "skilled"} {
		for _, level := range link.Skills {
			address := "course=" + row
			for key, value := range level.Keys(250) {
				address += "&" + key + "=" + value
			}
			r := plan(t, address)
			if makes := slices.Index(skillNames(), level.Name) >= slices.Index(skillNames(), want); r.Skill != want || r.Makes != makes {
				t.Errorf("%s: the lowest level is %q, and the plan %v", address, r.Skill, r.Makes)
			}
		}
	}
}
