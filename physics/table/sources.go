package table

import (
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Source is a run that a document's tables are about.
type Source struct {
	Settings, Totals string
	Data             any // for JSON
}

type runJSON struct {
	Settings map[string]any `json:"settings,omitempty"`
	Summary  run.Summary    `json:"summary"`
	Hops     []run.Hop      `json:"hops"`

	Jumps    []jumpJSON          `json:"jumps,omitempty"`
	Windows  []run.ReleaseWindow `json:"release_windows,omitempty"`
	Comeback *run.Comeback       `json:"comeback,omitempty"`
}

type jumpJSON struct {
	Hop     int `json:"hop"`
	Strafes int `json:"strafes"`
	run.Jump
}

// Sources describes studies that kept their frames, whose findings go into JSON too.
func Sources(studies []scenario.Study) []Source {
	sources := sourcesWithoutFindings(studies)
	for i := range studies {
		data, found := sources[i].Data.(*runJSON), studies[i].Findings()
		for _, jump := range found.Jumps {
			data.Jumps = append(data.Jumps, jumpJSON{int(studies[i].Frames[jump.Frame].Hop), len(jump.Strafes), jump})
		}
		data.Windows = found.Windows
		if found.Comeback.Speed > 0 {
			data.Comeback = &found.Comeback
		}
	}
	return sources
}

// SourceOf describes a run that comes from no link. Its label stands for its settings.
func SourceOf(r *run.Run) Source {
	return source(r, words.Say("document.settings", "settings", r.Label), nil)
}

func sourcesWithoutFindings(studies []scenario.Study) []Source {
	sources := make([]Source, len(studies))
	for i := range studies {
		values, settings := studies[i].Scenario.Values(), map[string]any{}
		for at, key := range link.Params() {
			settings[key.Name] = typed(values[at])
		}
		description := link.Describe(values)
		line := words.Say("document.settings", "settings", description)
		if len(studies) > 1 {
			line = lettered(i, description)
		}
		sources[i] = source(&studies[i].Run, line, settings)
	}
	return sources
}

func source(r *run.Run, settingsLine string, settings map[string]any) Source {
	s := r.Summary
	totals := words.Say("document.totals", "distance", s.Distance, "ms", s.GameMs, "frames", s.Frames,
		"average", s.AverageSpeed, "lowest", s.MinSpeed, "final", s.FinalSpeed)
	return Source{settingsLine, totals, &runJSON{Settings: settings, Summary: s, Hops: r.Hops}}
}
