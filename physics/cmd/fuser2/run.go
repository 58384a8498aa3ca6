package main

import (
	"flag"
	"fmt"

	"fuser2/internal/bridge"
	"fuser2/internal/link"
	"fuser2/internal/report"
	"fuser2/internal/run"
	"fuser2/internal/sheet"
	"fuser2/internal/story"
	"fuser2/physics/reach"
	"fuser2/physics/scenario"
	"fuser2/physics/sweep"
)

func runCommand(args []string, std streams) error {
	flags := flag.NewFlagSet("run", flag.ContinueOnError)
	chosenFormat := formatFlags(flags)
	which := flags.String("table", "hops", "hops, budget (where the speed went), reach or sweep")
	asTrace := flags.Bool("trace", false, "print the first scenario's frames as a trace")
	address, err := operand(flags, args, "LINK", "Prints the hops of a link's scenarios.", std)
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
	scenarios := bridge.Scenarios(l)
	if *asTrace {
		if flags.NFlag() > 1 {
			return fmt.Errorf("-trace goes with no other flag; %w", errUsage)
		}
		return printTrace(scenarios[0], std)
	}

	runs, err := measure(scenarios)
	if err != nil {
		return err
	}
	document := newDocument(runs, l, address)
	if document.Tables, err = tables(*which, l, runs, std); err != nil {
		return err
	}
	return printDocument(document, format, std)
}

func measure(scenarios []scenario.Scenario) (runs []run.Run, err error) {
	results := make([]scenario.Result, len(scenarios))
	for i, s := range scenarios {
		if results[i], err = s.Measure(); err != nil {
			return nil, err
		}
	}
	runs, _ = bridge.Runs(results)
	return runs, nil
}

// newDocument has all but the tables.
func newDocument(runs []run.Run, l link.Link, address string) *sheet.Document {
	return &sheet.Document{
		Sources: report.Sources(runs, l.Scenarios()), Link: cleanAddress(address, l),
		Warnings: story.Surprises(story.Cases(runs, bridge.Scenarios(l))),
	}
}

func tables(which string, l link.Link, runs []run.Run, std streams) ([]sheet.Table, error) {
	subject := report.Subject(runs, l.Edited())
	switch which {
	case "hops":
		return report.Hops(runs), nil
	case "budget":
		return report.Budgets(runs), nil
	case "reach":
		return reachTables(bridge.Scenarios(l)[l.Edited()], reach.TargetOf(scenario.Link(l)), subject)
	case "sweep":
		s, err := sweep.FromLink(scenario.Link(l))
		if err != nil {
			return nil, err
		}
		return []sheet.Table{report.Sweep(&s, sweepOnEveryCore(s, std.progress), subject)}, nil
	default:
		return nil, fmt.Errorf("the table is %.40q, but must be hops, budget, reach or sweep; %w", which, errUsage)
	}
}

func reachTables(s scenario.Scenario, target reach.Target, subject string) ([]sheet.Table, error) {
	verdicts, err := reach.Check(s, target)
	if err != nil {
		return nil, err
	}
	hops, err := reach.Hops(s)
	return []sheet.Table{report.Verdicts(target, verdicts, subject), report.Reach(hops, subject)}, err
}

func printTrace(s scenario.Scenario, std streams) error {
	result, err := s.Run()
	if err != nil {
		return err
	}
	played := story.Case{Run: bridge.Run(&result, ""), Scenario: s}
	warn(story.Surprises([]story.Case{played}), std)
	frames := bridge.Trace(&played.Run)
	return frames.Write(std.out)
}
