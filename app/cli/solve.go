package cli

import (
	"flag"
	"fmt"
	"io"
	"slices"

	"fuser2/app/internal/story"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/solve"
	"fuser2/physics/table"
)

func solveCommand(args []string, std streams) error {
	flags := flag.NewFlagSet("solve", flag.ContinueOnError)
	chosenFormat := formatFlags(flags)
	goalName := flags.String("goal", "", "speed or distance (default: the link's goal, or speed)")
	address, err := operand(flags, args, "LINK",
		"Finds the best pattern of normal and standup hops, with 1 to 3 frames on the ground after each.\n"+
			"For a link with a course, it plans a way over the blocks instead.", std)
	if err != nil {
		return err
	}
	format, err := chosenFormat()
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
	document := newDocument(studies, l.WithScenarios(found...), address)
	if outcome.OwnIsBetter() {
		document.Warnings = slices.Insert(document.Warnings, 0, story.Solution(outcome))
	}
	if format == "json" {
		return printSolutionJSON(outcome, document.Warnings, std.out)
	}
	document.Tables = table.Outcome(outcome, editedSubject(l))
	return printDocument(document, format, std)
}

type patternJSON struct {
	Pattern string      `json:"pattern"`
	Summary run.Summary `json:"summary"`
}

type solutionJSON struct {
	*routeJSON
	patternJSON
	Exact       bool        `json:"exact"`
	OwnIsBetter bool        `json:"own_is_better"`
	Hops        []run.Hop   `json:"hops"`
	LateCost    []float64   `json:"late_cost"`
	Normal      patternJSON `json:"normal"`
	Standup     patternJSON `json:"standup"`
	Warnings    []string    `json:"warnings,omitempty"`
}

func printSolutionJSON(o *solve.Outcome, warnings []string, out io.Writer) error {
	found := func(i int) patternJSON { return patternJSON{o.Found[i].Scenario.Pattern, o.Found[i].Summary} }
	return printJSON(solutionJSON{
		patternJSON: found(0), Exact: o.Exact, OwnIsBetter: o.OwnIsBetter(), Hops: o.Found[0].Hops, LateCost: o.LateCost,
		Normal: found(1), Standup: found(2), Warnings: warnings,
	}, out)
}
