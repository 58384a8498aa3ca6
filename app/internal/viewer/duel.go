package viewer

import (
	"fuser2/app/internal/race"
	"fuser2/physics/bsp"
	"fuser2/physics/run"
)

// Duel is a comparison, and the part of it that is on the stage. There both players start together, and that time starts at 0.
type Duel struct {
	*race.Comparison
	Map      *bsp.Map // nil for none
	Warnings []string
	Section  int
}

// WholeRun stands for no one section.
const WholeRun = -1

// frames are the first and the last of a side that are on the stage.
func (d *Duel) frames(side race.Side) (first, last int) {
	if d.Section == WholeRun {
		return d.Entrants[side].First, d.Entrants[side].Last
	}
	s := &d.Sections[d.Section]
	return s.First[side], max(s.First[side], s.Last[side])
}

// GameMs turns a moment of the stage into a side's own time, and stops at the end of its part.
func (d *Duel) GameMs(side race.Side, ms float64) float64 {
	first, last := d.frames(side)
	frames := d.Entrants[side].Run.Frames
	return min(float64(frames[first].StartMs())+ms, float64(frames[last].EndMs))
}

// Runs are those for the stage.
func (d *Duel) Runs() (runs []run.Run) {
	for side, e := range d.Entrants {
		first, last := d.frames(race.Side(side))
		part := run.Run{Label: e.Name, Settings: e.Run.Settings, Start: *e.Run.Before(first), Frames: e.Run.Frames[first : last+1]}
		part.Summary.GameMs, part.FloorGuessed = int(e.Run.Frames[last].EndMs), true
		runs = append(runs, part.StartingAt(-part.Frames[0].StartMs()))
	}
	return runs
}

// Rivalry has the views go with the run that loses, since that is where there is something to see.
func (d *Duel) Rivalry() *Rivalry {
	lead := race.B
	if d.Section != WholeRun {
		lead = d.Sections[d.Section].Loser()
	} else if d.BehindMs < 0 {
		lead = race.A
	}
	shown := *d
	return &Rivalry{int(lead), func(ms float64) float64 {
		return shown.TimesAt(shown.Reached(1-lead, ms))[lead] - shown.GameMs(lead, 0)
	}}
}

// Reached is how far along the route a side is at a moment of the stage.
func (d *Duel) Reached(side race.Side, ms float64) float64 {
	return d.DistanceAt(side, d.GameMs(side, ms))
}
