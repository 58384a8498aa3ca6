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
	name, format, err := flags.parse(args, "FILE",
		"Prints the jumps of a CS 1.6 or Half-Life demo. FILE is a .dem, or a .zip that holds one,\n"+
			"of at most 512 MiB. It may be - for standard input.", std)
	if err != nil {
		return err
	}
	r, err := openDemo(name, std.in)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	v := review.Of(r)
	if format == "json" {
		return printJSON(demoAsJSON(v), std.out)
	}
	document := table.Document{
		Tables: []table.Table{recap.Jumps(v, v.Jumps)}, Warnings: recap.Warnings(v),
		Sources: []table.Source{{Settings: recap.About(v)}}, Findings: recap.Answer(recap.Costs(v), recap.Summary(v)),
	}
	if r.Complete && format != "csv" {
		document.Tables = append(document.Tables, recap.Causes(v, recap.Stretch{Name: words.Say("page.causes.whole"), To: len(v.Notes)}))
	}
	return printDocument(&document, format, std)
}

func openDemo(name string, in io.Reader) (*dem.Recording, error) {
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }() // only read
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return dem.Open(file, info.Size(), nil)
		}
		in = file
	}
	data, err := io.ReadAll(io.LimitReader(in, dem.MaxBytes+1)) // a zip is read from its end, which a pipe cannot do
	if err != nil {
		return nil, err
	}
	return dem.Open(bytes.NewReader(data), int64(len(data)), nil)
}

type demoJSON struct {
	Game      string         `json:"game"`
	Map       string         `json:"map"`
	Complete  bool           `json:"complete"`
	CutOff    bool           `json:"cut_off"`
	Frames    int            `json:"frames"`
	Explained *float64       `json:"explained,omitempty"`
	Budget    *review.Totals `json:"budget,omitempty"`
	Costs     []recap.Cost   `json:"costs,omitempty"`
	Warnings  []string       `json:"warnings,omitempty"`
	Jumps     []jumpJSON     `json:"jumps"`
}

type jumpJSON struct {
	Record  int `json:"record"`
	Strafes int `json:"strafes"`
	recap.JumpData
}

func demoAsJSON(v *review.Review) demoJSON {
	r := v.Recording
	demo := demoJSON{
		Game: v.Game(), Map: r.Map, Complete: r.Complete, CutOff: r.CutOff, Frames: len(v.Notes),
		Costs: recap.Costs(v), Warnings: recap.Warnings(v), Jumps: make([]jumpJSON, len(v.Jumps)),
	}
	for i, j := range v.Jumps {
		demo.Jumps[i] = jumpJSON{v.Record(j.Frame), len(j.Strafes), recap.DataOf(v, &j)}
	}
	if r.Complete {
		demo.Explained, demo.Budget = new(v.Explained()), new(v.Totals(0, len(v.Notes)))
	}
	return demo
}
