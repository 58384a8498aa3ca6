package viewer

import (
	"cmp"
	"slices"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/job"
	"fuser2/app/internal/race"
	"fuser2/app/internal/review"
	"fuser2/app/internal/story/recap"
	"fuser2/physics/words"
)

// Pair is the files of two runs that are to be compared, as far as they have come.
type Pair struct {
	Entries   [2]Entry
	Map       *review.Map // nil for none
	IsExample bool        // its runs are the site's own, and simulated
}

// Entry is a demo or a trace, or with no name neither.
type Entry struct {
	Name      string
	Recording *dem.Recording
	Trace     []byte
	Trim      review.Clock // zero for none
}

// IsWhole reports whether it has both runs.
func (p Pair) IsWhole() bool { return p.Entries[0].Name != "" && p.Entries[1].Name != "" }

// IsEmpty reports whether it has no file at all.
func (p Pair) IsEmpty() bool {
	return p.Entries[0].Name == "" && p.Entries[1].Name == "" && p.Map == nil
}

// FreeSide is where a dropped run goes.
func (p Pair) FreeSide() race.Side {
	if p.Entries[race.A].Name == "" {
		return race.A
	}
	return race.B
}

// With adds what the worker found in a file: a run for a side, a map or both.
func (p Pair) With(side race.Side, name string, news *job.News) (with Pair, err error) {
	if len(news.Map.Data) > 0 {
		if p.Map, err = review.ReadMap(cmp.Or(news.Map.Name, name), news.Map.Data); err != nil {
			return p, err
		}
	}
	if len(news.Recording) > 0 {
		p.Entries[side] = Entry{Name: name}
		p.Entries[side].Recording, err = dem.Unpack(news.Recording)
	}
	return p, err
}

// WithTrace adds the bytes of a trace for a side.
func (p Pair) WithTrace(side race.Side, name string, data []byte) (Pair, error) {
	p.Entries[side] = Entry{Name: name, Trace: data}
	return p, race.CheckTrace(data)
}

// Compare takes a whole pair. progress is as for race.Compare.
func (p Pair) Compare(progress func(done float64) bool) (*Duel, error) {
	var entrants [2]*race.Entrant
	d := &Duel{Section: WholeRun}
	third := func(which int) func(float64) bool {
		return func(done float64) bool { return progress((float64(which) + done) / 3) }
	}
	if p.IsExample {
		d.Warnings = []string{words.Say("recap.warn.simulated")}
	}
	for side, entry := range p.Entries {
		if !third(side)(0) {
			return nil, race.ErrCancelled
		}
		var err error
		if entrants[side], err = d.enter(entry, p.Map, third(side)); err != nil {
			return nil, words.Error("race.refused", "name", entry.Name, "cause", words.Sentence(err))
		}
		entrants[side].Simulated = entrants[side].Simulated || p.IsExample
	}
	for side, entry := range p.Entries {
		if entrants[side] = entrants[side].SpannedOn(d.Map); entry.Trim.By != "" {
			entrants[side] = entrants[side].Timed(entry.Trim)
		}
	}
	var err error
	if d.Comparison, err = race.Compare(entrants[0], entrants[1], third(2)); err != nil {
		return nil, err
	}
	d.Warnings = append(slices.Compact(d.Warnings), recap.RaceWarnings(d.Comparison)...)
	return d, nil
}

// enter makes the map the duel's if it is the entry's own.
func (d *Duel) enter(e Entry, m *review.Map, progress func(float64) bool) (*race.Entrant, error) {
	if e.Recording == nil {
		var mapName string
		if m != nil {
			mapName = m.Name
		}
		entrant, err := race.OpenTrace(e.Name, e.Trace, m.BSP(), mapName, progress)
		if err != nil {
			return nil, err
		} else if entrant.Map != "" && !entrant.LacksMap {
			d.Map = m.BSP()
		}
		return entrant, nil
	}
	if m != nil {
		if err := m.Check(e.Recording); err != nil {
			m, d.Warnings = nil, append(d.Warnings, words.Sentence(err))
		} else {
			d.Map = m.BSP()
		}
	}
	return race.FromDemo(e.Name, review.OnMap(e.Recording, m))
}
