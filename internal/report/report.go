// Package report lays runs out as tables. The page and the command line share it.
package report

import (
	"fuser2/internal/chain"
	"fuser2/internal/jumpstats"
	"fuser2/internal/link"
	"fuser2/internal/run"
	"fuser2/internal/sheet"
	"fuser2/internal/study"
	"fuser2/internal/words"
)

// Subject ends a title with the run that it is about, if there are several: ", B: standup".
func Subject(runs []run.Run, index int) string {
	if len(runs) == 1 {
		return ""
	}
	return ", " + run.Letter(index) + ": " + runs[index].Label
}

// data is a run in JSON.
type data struct {
	Settings map[string]any `json:"settings,omitempty"`
	Summary  run.Summary    `json:"summary"`
	Hops     []run.Hop      `json:"hops"`

	Jumps    []jump          `json:"jumps,omitempty"`
	Windows  []run.Window    `json:"release_windows,omitempty"`
	Comeback *chain.Comeback `json:"comeback,omitempty"`
}

type jump struct {
	Hop     int `json:"hop"`
	Strafes int `json:"strafes"`
	jumpstats.Jump
}

// Studied is Sources for cases that kept their frames, whose findings go into JSON too.
func Studied(cases []study.Case, keys []link.Values) []sheet.Source {
	sources := Sources(study.Runs(cases), keys)
	for i := range cases {
		d, found := sources[i].Data.(*data), cases[i].Findings()
		for _, j := range found.Jumps {
			d.Jumps = append(d.Jumps, jump{int(cases[i].Frames[j.Frame].Hop), len(j.Strafes), j})
		}
		if d.Windows = found.Windows; found.Comeback.Speed > 0 {
			d.Comeback = &found.Comeback
		}
	}
	return sources
}

// Sources describes runs for a document. keys holds those of each run, or is nil for runs that come from no link.
func Sources(runs []run.Run, keys []link.Values) []sheet.Source {
	sources := make([]sheet.Source, len(runs))
	for i := range runs {
		r, name := &runs[i], "Settings"
		if len(runs) > 1 {
			name = run.Letter(i)
		}
		about, settings := r.Label, map[string]any{}
		if keys != nil {
			about = words.Describe(&keys[i])
			for at, key := range link.Params() {
				settings[key.Name] = sheet.Typed(keys[i][at])
			}
		}
		sources[i] = sheet.Source{Settings: name + ": " + about, Totals: totals(&r.Summary), Data: &data{Settings: settings, Summary: r.Summary, Hops: r.Hops}}
	}
	return sources
}

func totals(s *run.Summary) string {
	return words.Fixed(s.Distance, 2) + " units in " + words.Fixed(float64(s.GameMs), 0) + " ms (" + words.Count(s.Frames, "frame") +
		"); speed: average " + words.Fixed(s.AverageSpeed, 2) + ", lowest " + words.Fixed(s.MinSpeed, 2) + ", final " + words.Fixed(s.FinalSpeed, 2) + " u/s"
}

func number(x float64, decimals int) sheet.Cell {
	return sheet.Cell{Text: words.Fixed(x, decimals)}
}

func yesNo(yes bool) sheet.Cell {
	if yes {
		return sheet.Cell{Text: "yes"}
	}
	return sheet.Cell{Text: "no"}
}
