package cli

import (
	"bytes"
	"fmt"
	"io"
	"os"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/review"
	"fuser2/app/internal/story/recap"
	"fuser2/physics/table"
	"fuser2/physics/words"
)

func demoCommand(args []string, std streams) error {
	flags := newCommand("demo")
	mapFile := flags.String("map", "", "the .bsp `file` that the demo was recorded on, of at most 64 MiB")
	name, format, err := flags.parse(args, "FILE",
		"Prints the jumps of a CS 1.6 or Half-Life demo, and advice. FILE is a .dem, or a .zip that holds one,\n"+
			"and perhaps its map, of at most 512 MiB. It may be - for standard input.", std)
	if err != nil {
		return err
	}
	v, warnings, err := reviewDemo(name, *mapFile, std.in)
	if err != nil {
		return err
	}
	if format == "json" {
		return printJSON(demoAsJSON(v, warnings), std.out)
	}
	document := table.Document{
		Tables: []table.Table{recap.Jumps(v, v.Jumps)}, Warnings: warnings, Sources: []table.Source{{Settings: recap.About(v)}},
		Findings: recap.Answer(recap.Costs(v), words.Paragraph(recap.Summary(v), recap.RunTime(v))),
	}
	if format == "csv" {
		document.Tables[0] = recap.WithRecords(document.Tables[0], v, v.Jumps)
		return printDocument(&document, format, std)
	}
	document.Findings = append(document.Findings, recap.AdviceOf(v, review.Advise(v)).Lines("")...)
	if hint := recap.MapHint(v); hint != "" {
		document.Findings = append(document.Findings, hint)
	}
	if v.ExactShare() > 0 {
		document.Tables = append(document.Tables, recap.Causes(v, recap.WholeRun(v)))
	}
	return printDocument(&document, format, std)
}

// reviewDemo takes the map from mapFile, unless that is empty, or else from the demo's zip. A zip's bad map is only a warning.
func reviewDemo(name, mapFile string, in io.Reader) (v *review.Review, warnings []string, err error) {
	files, err := openFiles(name, in)
	if err == nil && files.Recording == nil {
		err = words.Error("dem.map")
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", name, err)
	}
	var m *review.Map
	switch err = files.MapError; {
	case mapFile != "":
		m, err = openMap(mapFile)
	case files.Map != nil:
		m, err = review.ReadMap(files.MapName, files.Map)
	}
	if m != nil {
		err = m.Check(files.Recording)
	}
	if err != nil && mapFile != "" {
		return nil, nil, err
	} else if err != nil {
		m, warnings = nil, []string{words.Sentence(err)}
	}
	v = review.OnMap(files.Recording, m)
	return v, append(recap.Warnings(v), warnings...), nil
}

func openFiles(name string, in io.Reader) (dem.Files, error) {
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return dem.Files{}, err
		}
		defer func() { _ = file.Close() }() // only read
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return dem.OpenFiles(file, info.Size(), nil)
		}
		in = file
	}
	data, err := io.ReadAll(io.LimitReader(in, dem.MaxBytes+1)) // a zip is read from its end, which a pipe cannot do
	if err != nil {
		return dem.Files{}, err
	}
	return dem.OpenFiles(bytes.NewReader(data), int64(len(data)), nil)
}
