package cli

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"sync"

	"fuser2/app/internal/story"
	"fuser2/physics/link"
	"fuser2/physics/reach"
	"fuser2/physics/scenario"
	"fuser2/physics/sweep"
	"fuser2/physics/table"
	"fuser2/physics/trace"
)

func runCommand(args []string, std streams) error {
	flags := newCommand("run")
	which := flags.String("table", "hops", "hops, jumps (as plugins measure them), budget (where the speed went), reach or sweep")
	asTrace := flags.Bool("trace", false, "print the first scenario's frames as a trace")
	address, format, err := flags.parse(args, "LINK", "Prints the hops of a link's scenarios.", std)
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
		scenarios = scenarios[:1]
	}
	studies, err := simulate(scenarios)
	if err != nil {
		return err
	}
	if *asTrace {
		warn(append(linkWarnings(address), story.Surprises(studies)...), std)
		frames := trace.FromRun(&studies[0].Run)
		return frames.Write(std.out)
	}
	for i, label := range l.Labels() {
		studies[i].Label = label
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
	warnings := append(linkWarnings(address), story.Surprises(studies)...)
	return &table.Document{
		Title: l.Option("title"), Sources: table.NamedSources(studies, l.Names()), Link: cleanAddress(address, l), Warnings: warnings,
	}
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
		document.Tables, document.Findings = table.BudgetsOf(runs), story.Budgets(studies)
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
		document.Tables = []table.Table{table.LabelledSweep(&s, sweepOnEveryCore(s, std.progress), subject, l.Labels())}
	default:
		return fmt.Errorf("the table is %.40q, but must be hops, jumps, budget, reach or sweep; %w", which, errUsage)
	}
	return nil
}

// sweepOnEveryCore gives what s.Run does, by running each column as a sweep of its own.
func sweepOnEveryCore(s sweep.Sweep, progress io.Writer) []float64 {
	const line = "Sweeping: %3d%%"
	columns := len(s.X.Values)
	values := make([]float64, columns*s.Rows())
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	var all sync.WaitGroup
	var counting sync.Mutex
	done := 0
	count := func(float64, []float64) bool {
		counting.Lock()
		defer counting.Unlock()
		done++
		if 100*done/len(values) != 100*(done-1)/len(values) {
			_, _ = fmt.Fprintf(progress, "\r"+line, 100*done/len(values))
		}
		return true
	}
	for column := range columns {
		oneColumn := s
		oneColumn.X.Values = s.X.Values[column : column+1]
		cores <- struct{}{}
		all.Go(func() {
			for row, value := range oneColumn.Run(count) {
				values[row*columns+column] = value
			}
			<-cores
		})
	}
	all.Wait()
	_, _ = fmt.Fprint(progress, "\r"+strings.Repeat(" ", len(line))+"\r")
	return values
}
