package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"

	"fuser2/physics/scenario"
	"fuser2/physics/solve"
	"fuser2/physics/table"
)

func solveCommand(args []string, std streams) error {
	flags := flag.NewFlagSet("solve", flag.ContinueOnError)
	chosenFormat := formatFlags(flags)
	goalName := flags.String("goal", "", "speed or distance (default: the link's goal, or speed)")
	address, err := operand(flags, args, "LINK",
		"Finds the best pattern of normal and standup hops, with 1 to 3 frames on the ground after each.", std)
	if err != nil {
		return err
	}
	format, err := chosenFormat()
	if err != nil {
		return err
	}
	link, err := parseLink(address)
	if err != nil {
		return err
	}
	if *goalName != "" {
		var notice *scenario.Notice
		if link, notice = link.Set("goal", *goalName); notice != nil {
			return fmt.Errorf("%s; %w", notice.Problem(), errUsage)
		}
	}

	s, goal := link.Scenarios()[link.Edited()], solve.GoalOf(link)
	answer, err := solve.Solve(s, goal, nil)
	if err != nil {
		return err
	}
	results, err := answer.Results(s)
	if err != nil {
		return err
	}
	if format == "json" {
		return printSolutionJSON(answer, results, std.out)
	}
	compared := link.WithScenarios(results[0].Scenario, results[1].Scenario, results[2].Scenario)
	document := table.Document{Tables: table.Solution(answer, goal, results), Results: results, Link: cleanAddress(address, compared)}
	return printDocument(&document, format, std.out)
}

func printSolutionJSON(answer solve.Answer, results []scenario.Result, out io.Writer) error {
	type run struct {
		Pattern string           `json:"pattern"`
		Summary scenario.Summary `json:"summary"`
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(struct {
		run
		Exact    bool           `json:"exact"`
		Hops     []scenario.Hop `json:"hops"`
		LateCost []float64      `json:"late_cost"`
		Normal   run            `json:"normal"`
		Standup  run            `json:"standup"`
	}{
		run{answer.Best, results[0].Summary}, results[0].Scenario.Hops <= solve.ExactHops, results[0].Hops, answer.LateCost,
		run{answer.Normal, results[1].Summary}, run{answer.Standup, results[2].Summary},
	})
}
