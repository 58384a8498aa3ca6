package main

import (
	"flag"
	"fmt"
	"io"

	"fuser2/physics/reach"
	"fuser2/physics/scenario"
	"fuser2/physics/sweep"
	"fuser2/physics/table"
	"fuser2/physics/trace"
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
	link, err := parseLink(address)
	if err != nil {
		return err
	}
	if *asTrace {
		if flags.NFlag() > 1 {
			return fmt.Errorf("-trace goes with no other flag; %w", errUsage)
		}
		return printTrace(link.Scenarios()[0], std.out)
	}

	document := table.Document{Link: cleanAddress(address, link)}
	for _, s := range link.Scenarios() {
		result, err := s.Measure()
		if err != nil {
			return err
		}
		document.Results = append(document.Results, result)
	}
	if document.Tables, err = tables(*which, link, document.Results); err != nil {
		return err
	}
	return printDocument(&document, format, std.out)
}

func tables(which string, link scenario.Link, results []scenario.Result) ([]table.Table, error) {
	switch which {
	case "hops":
		return table.Hops(results), nil
	case "budget":
		return table.Budgets(results), nil
	case "reach":
		return reachTables(results[link.Edited()].Scenario, reach.TargetOf(link))
	case "sweep":
		s, err := sweep.FromLink(link)
		if err != nil {
			return nil, err
		}
		return []table.Table{table.Sweep(&s, s.Run(nil))}, nil
	default:
		return nil, fmt.Errorf("the table is %.40q, but must be hops, budget, reach or sweep; %w", which, errUsage)
	}
}

func reachTables(s scenario.Scenario, target reach.Target) ([]table.Table, error) {
	verdicts, err := reach.Check(s, target)
	if err != nil {
		return nil, err
	}
	hops, err := reach.Hops(s)
	return []table.Table{table.Verdicts(target, verdicts), table.Reach(hops)}, err
}

func printTrace(s scenario.Scenario, out io.Writer) error {
	result, err := s.Run()
	if err != nil {
		return err
	}
	frames := trace.FromResult(&result)
	return frames.Write(out)
}

func printDocument(document *table.Document, format string, out io.Writer) error {
	text, err := document.Format(format)
	if err == nil {
		_, err = io.WriteString(out, text)
	}
	return err
}
