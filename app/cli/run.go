package cli

import (
	"flag"
	"fmt"

	"fuser2/app/internal/story"
	"fuser2/physics/link"
	"fuser2/physics/reach"
	"fuser2/physics/scenario"
	"fuser2/physics/sweep"
	"fuser2/physics/table"
	"fuser2/physics/trace"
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
	scenarios := l.Scenarios()
	if *asTrace {
		if flags.NFlag() > 1 {
			return fmt.Errorf("-trace goes with no other flag; %w", errUsage)
		}
		return printTrace(scenarios[0], std)
	}

	studies, err := simulate(scenarios)
	if err != nil {
		return err
	}
	document := newDocument(studies, l, address)
	if err := addTables(document, *which, l, studies, std); err != nil {
		return err
	}
	return printDocument(document, format, std)
}

func simulate(scenarios []scenario.Scenario) (studies []scenario.Study, err error) {
	results := make([]scenario.Result, len(scenarios))
	for i, s := range scenarios {
		results[i], err = s.Run()
		if err != nil {
			return nil, err
		}
	}
	return scenario.Studies(results), nil
}

// newDocument returns a document that lacks only the tables and their findings.
func newDocument(studies []scenario.Study, l scenario.Link, address string) *table.Document {
	return &table.Document{Sources: table.Sources(studies), Link: cleanAddress(address, l), Warnings: story.Surprises(studies)}
}

func addTables(document *table.Document, which string, l scenario.Link, studies []scenario.Study, std streams) error {
	runs, edited := scenario.RunsOf(studies), studies[l.Edited()].Scenario
	subject := table.Subject(runs, l.Edited())
	switch which {
	case "hops":
		document.Tables, document.Findings = table.HopsOf(runs), story.Timings(studies)
	case "jumps":
		document.Tables = table.Jumpstats(studies)
	case "budget":
		document.Tables = table.BudgetsOf(runs)
	case "reach":
		answer, err := reach.Of(edited, reach.TargetOf(l), goOn)
		if err != nil {
			return err
		}
		document.Tables = table.Attempts(&answer, link.Strafer(edited.Values()), subject)
		document.Findings = story.Gap(edited, &answer)
	case "sweep":
		s, err := sweep.FromLink(l)
		if err != nil {
			return err
		}
		document.Tables = []table.Table{table.SweepOf(&s, sweepOnEveryCore(s, std.progress), subject)}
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
	study := result.Study()
	warn(story.Surprises([]scenario.Study{study}), std)
	frames := trace.FromRun(&study.Run)
	return frames.Write(std.out)
}
