package cli

import (
	"flag"
	"fmt"
	"io"
	"math"
	"os"

	"fuser2/physics/run"
	"fuser2/physics/table"
	"fuser2/physics/trace"
)

var replayTables = map[string]func([]run.Run) []table.Table{"hops": table.HopsOf, "budget": table.BudgetsOf}

func replayCommand(args []string, std streams) error {
	flags := newCommand("replay")
	which := flags.String("table", "", "hops or budget (where the speed went), in place of the trace")
	mapFile := flags.String("map", "", "the .bsp `file` to replay on, in place of the one that FILE names")
	name, format, err := flags.parse(args, "FILE",
		"Prints the trace that FILE's settings, start, boxes or map, and commands give. State columns in FILE\n"+
			"are ignored, but in rows that are as_recorded. FILE may be - for standard input, and holds at most\n"+
			"64 MiB, 1,000,000 rows and 1,000 boxes.", std)
	if err != nil {
		return err
	}
	tablesOf := replayTables[*which]
	needsTable := false
	flags.Visit(func(f *flag.Flag) { needsTable = needsTable || f.Name != "map" })
	if needsTable && tablesOf == nil {
		return fmt.Errorf("the table is %.40q, but must be hops or budget; %w", *which, errUsage)
	}
	t, err := readTrace(name, std.in)
	if err != nil {
		return err
	}
	if err := loadMap(&t, name, *mapFile); err != nil {
		return err
	}
	if tablesOf == nil {
		warn(traceWarnings(&t), std)
		return t.Write(std.out)
	}
	runs := []run.Run{t.Measure("those of the trace")}
	document := table.Document{Tables: tablesOf(runs), Sources: []table.Source{table.SourceOf(&runs[0])}, Warnings: traceWarnings(&t)}
	return printDocument(&document, format, std)
}

func readTrace(name string, in io.Reader) (trace.Trace, error) {
	if name == "-" {
		name = "standard input"
	} else {
		file, err := os.Open(name)
		if err != nil {
			return trace.Trace{}, err
		}
		defer func() { _ = file.Close() }() // only read
		if info, err := file.Stat(); err == nil && info.Size() > trace.MaxBytes {
			return trace.Trace{}, fmt.Errorf("%s: %w", name, trace.ErrTooLarge)
		}
		in = file
	}
	t, err := trace.Read(in)
	if err != nil {
		return t, fmt.Errorf("%s: %w", name, err)
	}
	return t, nil
}

// traceWarnings are of what the format allows, but is more likely a slip.
func traceWarnings(t *trace.Trace) []string {
	const slack = 1 // unit
	switch floor := t.Rows[0].Floor; {
	case t.World.IsMap():
		return mapWarnings(t)
	case math.IsInf(floor, -1) && t.World == nil:
		return []string{"The trace has no floor column and no boxes, so the player only falls."}
	case t.Start.Feet() < floor-slack:
		const warning = `The player starts %.2f units deep in the floor. If the start is ducked, add ducked=1 to "# start:".`
		return []string{fmt.Sprintf(warning, floor-t.Start.Feet())}
	default:
		return nil
	}
}
