package main

import (
	"fuser2/internal/bridge"
	"fuser2/internal/link"
	"fuser2/internal/report"
	"fuser2/internal/route"
	"fuser2/internal/run"
	"fuser2/internal/sheet"
	"fuser2/internal/story"
	"fuser2/internal/strategy"
	"fuser2/physics/scenario"
)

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
func printRoute(l link.Link, address, format string, std streams) error {
	s := bridge.Scenarios(l)[l.Edited()]
	r, err := route.Plan(s, goOn)
	if err != nil {
		return err
	}
	cases, err := simulate([]scenario.Scenario{r.Played(s)})
	if err != nil {
		return err
	}
	played, _ := l.WithScenarios(bridge.Values(r.Played(s))...).Set("edit", "")
	played, _ = played.Set("panel", "course")
	document := newDocument(cases, played, address)
	if format != "json" {
		document.Findings = story.Route(s, &r)
		document.Tables = []sheet.Table{report.Route(&r, story.Strafer(r.Played(s)), r.Played(s).Air != scenario.AirNone, ofLinksScenario(l))}
		return printDocument(document, format, std)
	}
	var pure [2]patternJSON
	for i, technique := range []strategy.Technique{strategy.Normal, strategy.Standup} {
		only, err := route.Only(s, []strategy.Technique{technique}, goOn)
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

func ofLinksScenario(l link.Link) string {
	if l.Count() == 1 {
		return ""
	}
	return ", for the link's scenario " + run.Letter(l.Edited())
}
