package cli

import (
	"fuser2/app/internal/story"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/solve"
	"fuser2/physics/table"
)

// goOn is a progress function that never cancels.
func goOn(float64) bool { return true }

// routeJSON is what solve adds for a course.
type routeJSON struct {
	MakesIt    bool        `json:"makes_it"`
	Link       string      `json:"link"`
	Impossible bool        `json:"impossible"`
	Skill      string      `json:"least_skill,omitempty"`
	Hardest    *marginJSON `json:"hardest,omitempty"`
	Answer     []string    `json:"answer"`
}

type marginJSON struct {
	Block  int     `json:"block"`
	Gap    float64 `json:"gap_margin"`
	Height float64 `json:"height_margin"`
}

// printRoute plans the edited scenario's course.
func printRoute(l scenario.Link, address, format string, std streams) error {
	s := l.Scenarios()[l.Edited()]
	r, err := solve.PlanRoute(s, goOn)
	if err != nil {
		return err
	}
	played := r.Played(s)
	studies, err := simulate([]scenario.Scenario{played})
	if err != nil {
		return err
	}
	planLink, _ := l.WithScenarios(played).Set("edit", "")
	planLink, _ = planLink.Set("panel", "course")
	document := newDocument(studies, planLink, address)
	if format != "json" {
		document.Findings = story.Route(s, &r)
		steers := played.Air != scenario.AirNone
		document.Tables = []table.Table{table.Route(&r, link.Strafer(played.Values()), steers, editedSubject(l))}
		return printDocument(document, format, std)
	}
	var pure [2]patternJSON
	for i, technique := range []link.Technique{link.Normal, link.Standup} {
		only, err := solve.PlanWith(s, []link.Technique{technique}, goOn)
		if err != nil {
			return err
		}
		pure[i] = patternJSON{only.Pattern, only.Summary}
	}
	added := routeJSON{MakesIt: r.Makes, Link: document.Link, Impossible: r.Proof.Block > 0, Skill: r.Skill, Answer: story.Route(s, &r)}
	if r.Makes {
		added.Hardest = new(marginJSON(r.Hardest()))
	}
	return printJSON(solutionJSON{
		patternJSON: patternJSON{r.Pattern, r.Summary}, routeJSON: &added, Hops: r.Hops, LateCost: []float64{},
		Normal: pure[0], Standup: pure[1], Warnings: document.Warnings,
	}, std.out)
}

// editedSubject says "the link's", because the letters in the rest of the output are those of the patterns that were found.
func editedSubject(l scenario.Link) string {
	if l.Count() == 1 {
		return ""
	}
	return "for the link's scenario " + run.Letter(l.Edited())
}
