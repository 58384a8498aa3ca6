package main

import (
	"flag"
	"fmt"

	"fuser2/internal/bridge"
	"fuser2/internal/gap"
	"fuser2/internal/link"
	"fuser2/internal/replay"
	"fuser2/internal/report"
	"fuser2/internal/sheet"
	"fuser2/internal/story"
	"fuser2/internal/study"
	"fuser2/physics/scenario"
	"fuser2/physics/sweep"
)

func runCommand(args []string, std streams) error {
	flags := flag.NewFlagSet("run", flag.ContinueOnError)
	chosenFormat := formatFlags(flags)
	which := flags.String("table", "hops", "hops, jumps (as plugins measure them), budget (where the speed went), reach or sweep")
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

	cases, err := simulate(scenarios)
	if err != nil {
		return err
	}
	document := newDocument(cases, l, address)
	if err := addTables(document, *which, l, cases, std); err != nil {
		return err
	}
	return printDocument(document, format, std)
}

func simulate(scenarios []scenario.Scenario) (cases []study.Case, err error) {
	results := make([]scenario.Result, len(scenarios))
	for i, s := range scenarios {
		if results[i], err = s.Run(); err != nil {
			return nil, err
		}
	}
	return study.Labelled(results), nil
}

// newDocument has all but the tables and their findings.
func newDocument(cases []study.Case, l link.Link, address string) *sheet.Document {
	return &sheet.Document{Sources: report.Studied(cases, l.Scenarios()), Link: cleanAddress(address, l), Warnings: story.Surprises(cases)}
}

func addTables(document *sheet.Document, which string, l link.Link, cases []study.Case, std streams) error {
	runs, edited := study.Runs(cases), cases[l.Edited()].Scenario
	subject := report.Subject(runs, l.Edited())
	switch which {
	case "hops":
		document.Tables, document.Findings = report.Hops(runs), story.Timings(cases)
	case "jumps":
		document.Tables = report.Jumpstats(cases)
	case "budget":
		document.Tables = report.Budgets(runs)
	case "reach":
		check, err := gap.Of(edited, gap.TargetOf(l), goOn)
		if err != nil {
			return err
		}
		document.Tables, document.Findings = report.Gap(&check, story.Strafer(edited), subject), story.Gap(edited, &check)
	case "sweep":
		s, err := sweep.FromLink(scenario.Link(l))
		if err != nil {
			return err
		}
		document.Tables = []sheet.Table{report.Sweep(&s, sweepOnEveryCore(s, std.progress), subject)}
	default:
		return fmt.Errorf("the table is %.40q, but must be hops, jumps, budget, reach or sweep; %w", which, errUsage)
	}
	return nil
}

func printTrace(s scenario.Scenario, std streams) error {
	result, err := s.Run()
	if err != nil {
		return err
	}
	played := study.Of(&result)
	warn(story.Surprises([]study.Case{played}), std)
	frames := replay.Trace(&played.Run)
	return frames.Write(std.out)
}
