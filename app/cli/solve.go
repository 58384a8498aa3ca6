package cli

import (
	"fmt"
	"slices"

	"fuser2/app/internal/story"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/solve"
	"fuser2/physics/table"
)

func solveCommand(args []string, std streams) error {
	flags := newCommand("solve")
	goalName := flags.String("goal", "", "speed or distance (default: the link's goal, or speed)")
	address, format, err := flags.parse(args, "LINK",
		"Finds the best pattern of normal and standup hops, with 1 to 3 frames on the ground after each.\n"+
			"For a link with a course, it plans a way over the blocks instead.", std)
	if err != nil {
		return err
	}
	l, err := parseLink(address)
	if err != nil {
		return err
	}
	if *goalName != "" {
		var notice *link.Notice
		l, notice = l.Set("goal", *goalName)
		if notice != nil {
			return fmt.Errorf("%s; %w", notice.Problem(), errUsage)
		}
	}

	s, goal := l.Scenarios()[l.Edited()], solve.GoalOf(l)
	if s.Course != "" {
		return printRoute(l, address, format, std)
	}
	answer, err := solve.Solve(s, goal, nil)
	if err != nil {
		return err
	}
	results, err := answer.Results(s)
	if err != nil {
		return err
	}
	var own *scenario.Result
	if result, err := s.Measure(); err == nil { // the pattern may be too long where those found are not
		own = &result
	}
	outcome := solve.NewOutcome(answer, goal, results, own)
	found := []scenario.Scenario{results[0].Scenario, results[1].Scenario, results[2].Scenario}
	studies, err := simulate(found)
	if err != nil {
		return err
	}
	document := newDocument(studies, unnamed(l).WithScenarios(found...), address)
	if outcome.OwnIsBetter() {
		document.Warnings = slices.Insert(document.Warnings, 0, story.Solution(outcome))
	}
	if format == "json" {
		pattern := func(i int) patternJSON { return patternJSON{found[i].Pattern, outcome.Found[i].Summary} }
		return printJSON(solutionJSON{
			patternJSON: pattern(0), Exact: outcome.Exact, OwnIsBetter: outcome.OwnIsBetter(), Hops: outcome.Found[0].Hops,
			LateCost: outcome.LateCost, Normal: pattern(1), Standup: pattern(2), Warnings: document.Warnings, Title: document.Title,
		}, std.out)
	}
	document.Tables = table.Outcome(outcome, editedSubject(l))
	return printDocument(document, format, std)
}

// unnamed is for the patterns that were found, which are not the scenarios that the author named.
func unnamed(l scenario.Link) scenario.Link {
	for slot := range scenario.MaxScenarios {
		l, _ = l.Set(link.NameIn(slot, "name"), "")
	}
	return l
}

type patternJSON struct {
	Pattern string      `json:"pattern"`
	Summary run.Summary `json:"summary"`
}

type solutionJSON struct {
	*routeJSON
	patternJSON
	Title       string      `json:"title,omitempty"`
	Exact       bool        `json:"exact"`
	OwnIsBetter bool        `json:"own_is_better"`
	Hops        []run.Hop   `json:"hops"`
	LateCost    []float64   `json:"late_cost"`
	Normal      patternJSON `json:"normal"`
	Standup     patternJSON `json:"standup"`
	Warnings    []string    `json:"warnings,omitempty"`
}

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
	planLink, _ = planLink.Set("name", l.Names()[l.Edited()])
	planLink, _ = planLink.Set("panel", "course")
	document := newDocument(studies, planLink, address)
	document.Findings = story.Route(s, &r)
	if format != "json" {
		document.Tables = []table.Table{table.Route(&r, played, editedSubject(l))}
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
	added := routeJSON{MakesIt: r.Makes, Link: document.Link, Impossible: r.Proof.Block > 0, Skill: r.Skill, Answer: document.Findings}
	if r.Makes {
		added.Hardest = new(marginJSON(r.Hardest()))
	}
	return printJSON(solutionJSON{
		patternJSON: patternJSON{r.Pattern, r.Summary}, routeJSON: &added, Hops: r.Hops, LateCost: []float64{},
		Normal: pure[0], Standup: pure[1], Warnings: document.Warnings, Title: document.Title,
	}, std.out)
}

// editedSubject says "the link's", because the letters in the rest of the output are those of the patterns that were found.
func editedSubject(l scenario.Link) string {
	if name := l.Names()[l.Edited()]; name != "" {
		return "for " + name
	}
	if l.Count() == 1 {
		return ""
	}
	return "for the link's scenario " + run.Letter(l.Edited())
}
