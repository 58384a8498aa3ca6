package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/review"
	"fuser2/physics"
	"fuser2/physics/bsp"
	"fuser2/physics/trace"
)

func openMap(name string) (*review.Map, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // only read
	if info, err := file.Stat(); err == nil && info.Size() > bsp.MaxBytes {
		return nil, fmt.Errorf("%s: %w", name, bsp.ErrTooLarge)
	}
	m, err := bsp.Read(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return &review.Map{Map: m, Name: dem.PlainName(filepath.Base(name))}, nil
}

// loadMap gives a trace the map of the flag, or else the one that it names beside its own file.
func loadMap(t *trace.Trace, traceFile, flagged string) error {
	name := flagged
	switch {
	case flagged != "" && t.World != nil:
		return errors.New(`a trace with boxes cannot be replayed on a map: remove its "# box:" lines, or leave out -map`)
	case flagged == "" && t.Map == "":
		return nil
	case flagged == "":
		name = filepath.Join(filepath.Dir(traceFile), t.Map) // for standard input, in the working folder
	}
	m, err := openMap(name)
	if errors.Is(err, fs.ErrNotExist) && flagged == "" {
		m, err = openMap(name + ".bsp") // as the game names a map
	}
	if errors.Is(err, fs.ErrNotExist) && flagged == "" {
		return fmt.Errorf("the trace is on the map %q, which is not beside it: put it there, or name it with -map FILE", t.Map)
	} else if err != nil {
		return err
	}
	t.Map, t.World = m.Name, m.World()
	return nil
}

func mapWarnings(t *trace.Trace) (warnings []string) {
	if !math.IsInf(t.Rows[0].Floor, -1) {
		warnings = append(warnings, "The floor column is left out, since the map takes its place.")
	}
	p := physics.Player{Settings: t.Settings, State: t.Start, World: t.World}
	p.State.Origin.Z += 0.5 // so that standing on the ground leaves some
	if p.Clearance() == 0 {
		warnings = append(warnings, "The player starts inside a solid of the map, and cannot move. Is this the trace's map?")
	}
	return warnings
}
