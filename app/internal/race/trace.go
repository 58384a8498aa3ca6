package race

import (
	"bytes"
	"cmp"
	"math"
	"strings"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/review"
	"fuser2/physics"
	"fuser2/physics/bsp"
	"fuser2/physics/run"
	"fuser2/physics/trace"
	"fuser2/physics/words"
)

// IsTrace tells a trace from other files by its first trace.KindBytes.
func IsTrace(start []byte) bool { return trace.KindOf(start) == trace.TraceFile }

// OpenTrace reads a file and enters it. m may be nil, and is used only if the trace names the file mapName. Without its map,
// a trace keeps the states that the file has. progress is as for Compare.
func OpenTrace(name string, data []byte, m *bsp.Map, mapName string, progress func(done float64) bool) (*Entrant, error) {
	t, err := trace.Read(bytes.NewReader(data))
	if err == nil && !names(&t, mapName) {
		m = nil
	}
	if err == nil && t.Map != "" && m == nil {
		t, err = trace.ReadRecorded(bytes.NewReader(data))
	}
	if err != nil {
		return nil, err
	}
	return FromTrace(name, t, m, progress)
}

// CheckTrace refuses a file that OpenTrace would refuse with any map.
func CheckTrace(data []byte) error {
	_, err := trace.Read(bytes.NewReader(data))
	return err
}

// names allows for what a browser adds to a second download, as in "name (1).bsp".
func names(t *trace.Trace, mapFile string) bool {
	wanted, given := strings.ToLower(withoutBSP(t.Map)), strings.ToLower(withoutBSP(mapFile))
	return wanted != "" && (given == wanted || strings.HasPrefix(given, wanted+" ("))
}

// FromTrace plays a trace, on a map unless m is nil, and enters it. name is its file's.
func FromTrace(name string, t trace.Trace, m *bsp.Map, progress func(done float64) bool) (*Entrant, error) {
	e := Entrant{Name: dem.PlainName(name), Map: dem.PlainName(withoutBSP(t.Map)), isTrace: true, offMap: t.Map == "" && m == nil}
	e.LacksMap = t.Map != "" && m == nil
	if m != nil {
		t.World = m.World()
	}
	if e.LacksMap && t.Rows[0].Recorded == nil {
		return nil, words.Error("race.trace.needs-map", "map", e.Map)
	}
	e.Run = &run.Run{Label: e.Name, Settings: t.Settings, World: t.World, Start: t.Start, FloorGuessed: e.LacksMap}
	e.Run.Frames, e.notes = make([]run.Frame, len(t.Rows)), make([]note, len(t.Rows))
	p, work := physics.Player{Settings: t.Settings, World: t.World, State: t.Start}, job{report: progress, to: 1}
	e.Run.Measure(func(yield func(*run.Frame) bool) {
		for i := 0; i < len(t.Rows) && work.goesOn(i, len(t.Rows), stepCost); i++ {
			e.play(i, t.Rows[i], &p)
			if !yield(&e.Run.Frames[i]) {
				return
			}
		}
	})
	if work.cancelled {
		return nil, ErrCancelled
	}
	e.clockOn = func(m *bsp.Map) review.Clock { return review.ClockOf(e.Run, m) }
	return e.SpannedOn(m), nil
}

func (e *Entrant) play(i int, row trace.Row, p *physics.Player) {
	const slack = 0.5 // units/s that a recorded state may differ by
	ground := row.Floor
	if e.LacksMap {
		row.Floor, ground = floorBetween(&p.State, cmp.Or(row.Recorded, &p.State), p.Floor)
	}
	row.Step(p)
	if e.LacksMap {
		p.Floor = ground
	}
	e.Run.Frames[i] = run.Frame{Command: row.Command, State: p.State, Report: p.Report, Floor: ground}
	e.notes[i] = note{explained: true, wall: !p.World.IsMap() || p.Map.Met == physics.Wall, teleports: p.Map.Met == physics.Teleport}
	if row.Recorded != nil { // whatever the step does not give is booked as a collision
		e.notes[i].explained, e.notes[i].wall, e.offMap = math.Abs(p.Report.Budget.Collision) < slack, false, false
	}
}

// floorBetween stands in for a map. It returns the floor to step on, which a flight has none of, and the last ground.
func floorBetween(before, after *physics.State, lastGround float64) (floor, ground float64) {
	switch {
	case before.OnGround:
		floor = before.Feet() - run.RestingFeet
	case after.OnGround:
		floor = after.Feet() - run.RestingFeet
	default:
		return math.Inf(-1), lastGround
	}
	return floor, floor
}
