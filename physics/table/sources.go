package table

import (
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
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

	Jumps    []jump              `json:"jumps,omitempty"`
	Windows  []run.ReleaseWindow `json:"release_windows,omitempty"`
	Comeback *run.Comeback       `json:"comeback,omitempty"`
}

type jump struct {
	Hop     int `json:"hop"`
	Strafes int `json:"strafes"`
	run.Jump
}

// Sources describes studies that kept their frames, whose findings go into JSON too.
func Sources(cases []scenario.Study) []Source {
	sources := sourcesOf(cases)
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

// SourceOf describes a run that comes from no link.
func SourceOf(r *run.Run) Source {
	return Source{Settings: "Settings: " + r.Label, Totals: totals(&r.Summary), Data: &data{Summary: r.Summary, Hops: r.Hops}}
}

func sourcesOf(studies []scenario.Study) []Source {
	sources := make([]Source, len(studies))
	for i := range studies {
		s, name, settings := &studies[i], "Settings", map[string]any{}
		if len(studies) > 1 {
			name = run.Letter(i)
		}
		values := s.Scenario.Values()
		for at, key := range link.Params() {
			settings[key.Name] = typed(values[at])
		}
		sources[i] = Source{Settings: name + ": " + link.Describe(values), Totals: totals(&s.Summary), Data: &data{Settings: settings, Summary: s.Summary, Hops: s.Hops}}
	}
	return sources
}

func totals(s *run.Summary) string {
	return words.Fixed(s.Distance, 2) + " units in " + words.Fixed(float64(s.GameMs), 0) + " ms (" + words.Count(s.Frames, "frame") +
		"); speed: average " + words.Fixed(s.AverageSpeed, 2) + ", lowest " + words.Fixed(s.MinSpeed, 2) + ", final " + words.Fixed(s.FinalSpeed, 2) + " u/s"
}

// Number is the cell of a number.
func Number(x float64, decimals int) Cell {
	return Cell{Text: words.Fixed(x, decimals)}
}

// YesNo is the cell of a bool.
func YesNo(yes bool) Cell {
	if yes {
		return Cell{Text: "yes"}
	}
	return Cell{Text: "no"}
}
