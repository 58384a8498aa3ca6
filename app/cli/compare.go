package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/race"
	"fuser2/app/internal/story/recap"
	"fuser2/physics/bsp"
	"fuser2/physics/trace"
)

func compareCommand(args []string, std streams) error {
	flags := newCommand("compare")
	mapFile := flags.String("map", "", "the .bsp `file` that both runs are on, of at most 64 MiB")
	names, format, err := flags.parseAll(args, []string{"A", "B"},
		"Lines up two runs of one map by place, and prints where B lost or won time against A, and why.\n"+
			"Each is a .dem, a .zip that holds one, or a trace. One of them may be - for standard input.", std)
	if err != nil {
		return err
	} else if names[0] == "-" && names[1] == "-" {
		return fmt.Errorf("only one of A and B can be standard input; %w", errUsage)
	}
	var runs [2]opened
	for i, name := range names {
		if runs[i], err = openRun(name, *mapFile, std.in); err != nil {
			return err
		}
	}
	m := cmp.Or(runs[0].on, runs[1].on) // one zip's map times both runs
	c, err := race.Compare(runs[0].SpannedOn(cmp.Or(runs[0].on, m)), runs[1].SpannedOn(cmp.Or(runs[1].on, m)), nil)
	if err != nil {
		return err
	}
	document := recap.RaceDocument(c)
	for _, r := range runs {
		for _, warning := range r.warnings {
			document.Warnings = append(document.Warnings, r.Name+": "+warning)
		}
	}
	if format == "json" {
		return printJSON(comparisonAsJSON(c, &document), std.out)
	}
	return printDocument(&document, format, std)
}

// opened is a run as its file gave it.
type opened struct {
	*race.Entrant
	on       *bsp.Map // nil for none
	warnings []string
}

// openRun goes by how a file starts. What is neither kind gets a trace's messages, unless its name says that it is a demo.
func openRun(name, mapFile string, in io.Reader) (opened, error) {
	label := "standard input"
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return opened{}, err
		}
		defer func() { _ = file.Close() }() // only read
		in, label = file, filepath.Base(name)
	}
	start, err := io.ReadAll(io.LimitReader(in, trace.KindBytes))
	if err != nil {
		return opened{}, err
	}
	in = io.MultiReader(bytes.NewReader(start), in)
	if !isDemo(name, start) {
		return openTraceRun(name, label, mapFile, in)
	}
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		name = "-" // a pipe cannot be opened again
	}
	v, warnings, err := reviewDemo(name, mapFile, in)
	if err != nil {
		return opened{}, err
	}
	r := opened{warnings: warnings}
	if v.Map != nil {
		r.on = v.Map.Map
	}
	r.Entrant, err = race.FromDemo(label, v)
	return r, err
}

func isDemo(name string, start []byte) bool {
	kind, extension := trace.KindOf(start), strings.ToLower(filepath.Ext(name))
	isZip := bytes.HasPrefix(start, []byte("PK")) && extension != ".xlsx" && extension != ".ods"
	return kind != trace.TraceFile && (kind == trace.DemoFile || isZip || extension == ".dem" || extension == ".zip")
}

// openTraceRun keeps the file's own states if the map that it names is not to be found.
func openTraceRun(name, label, mapFile string, in io.Reader) (r opened, err error) {
	data, err := io.ReadAll(io.LimitReader(in, trace.MaxBytes+1))
	if err != nil {
		return r, err
	}
	t, err := trace.Read(bytes.NewReader(data))
	if err != nil {
		return r, fmt.Errorf("%s: %w", dem.PlainName(label), err)
	}
	named, file := t.Map, cmp.Or(mapFile, mapBeside(name, t.Map))
	if err = loadMap(&t, name, mapFile); err != nil && file == "" {
		if e, failure := race.OpenTrace(label, data, nil, "", nil); failure == nil {
			return opened{Entrant: e}, nil
		}
	}
	if err != nil {
		return r, fmt.Errorf("%s: %w", dem.PlainName(label), err)
	}
	if file != "" { // the trace holds only the map's solids, and the timer needs its buttons
		m, err := openMap(file)
		if err != nil {
			return r, err
		}
		r.on = m.Map
	}
	t.Map, r.warnings = cmp.Or(named, t.Map), traceWarnings(&t) // -map must not hide that two traces are of different maps
	r.Entrant, err = race.FromTrace(label, t, r.on, nil)
	return r, err
}

// mapBeside is the path of the map that a trace names, or empty if there is no such file.
func mapBeside(traceFile, named string) string {
	for _, extension := range []string{"", ".bsp"} {
		path := filepath.Join(filepath.Dir(traceFile), named+extension)
		if _, err := os.Stat(path); err == nil && named != "" {
			return path
		}
	}
	return ""
}
