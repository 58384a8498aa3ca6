package table

import (
	"fmt"
	"slices"
	"strings"

	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Document is tables, with what a reader needs to know of where they come from.
type Document struct {
	Tables   []Table
	Results  []scenario.Result // that the tables are about; or else Sources tells of them
	Sources  []Source
	Findings []string // what the tables show, in sentences
	Warnings []string
	Link     string // a whole address, only "#" and the fragment, or empty
	Title    string // the author's, or empty
}

// Format writes the document as "text", "markdown", "mediawiki", "csv" or "json".
// All but CSV include the title, the findings, the settings, the warnings and the link.
func (d *Document) Format(format string) (string, error) {
	d = d.withSources()
	switch format {
	case "text":
		return d.text(), nil
	case "markdown":
		return d.markdown(), nil
	case "mediawiki":
		return d.mediaWiki(), nil
	case "csv":
		return d.csv()
	case "json":
		return d.json()
	default:
		return "", fmt.Errorf("the format is %.40q, but must be text, markdown, mediawiki, csv or json", format)
	}
}

// Settings returns a line that describes each scenario.
func (d *Document) Settings() []string {
	return mapped(d.withSources().Sources, func(s Source) string { return s.Settings })
}

func (d Document) withSources() *Document {
	if d.Sources == nil {
		d.Sources = sourcesWithoutFindings(scenario.Studies(d.Results))
	}
	return &d
}

// remarks are the lines under the tables.
func (d *Document) remarks() []string {
	return slices.Concat(d.Findings, d.Settings(), d.warnings())
}

func (d *Document) warnings() []string {
	return mapped(d.Warnings, func(warning string) string { return words.Say("document.warning", "warning", warning) })
}

// safeLink percent-encodes whatever could end a link or start markup.
func (d *Document) safeLink() (address string, isWeb bool) {
	var safe strings.Builder
	for _, b := range []byte(d.Link) {
		if b <= ' ' || b > '~' || strings.IndexByte("\"'()*<>[\\]^`{|}~", b) >= 0 {
			fmt.Fprintf(&safe, "%%%02X", b)
		} else {
			safe.WriteByte(b)
		}
	}
	address = safe.String()
	return address, strings.HasPrefix(address, "https://") || strings.HasPrefix(address, "http://")
}

// mapped returns a text for each item.
func mapped[T any](items []T, text func(T) string) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return texts
}

// Source is a run that a document's tables are about.
type Source struct {
	Settings, Totals string
	Data             any // for JSON
}

type runJSON struct {
	Name     string         `json:"name,omitempty"`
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

// NamedSources is Sources with the author's name for each study, where it has one.
func NamedSources(studies []scenario.Study, names []string) []Source {
	sources := Sources(studies)
	for i, name := range names[:min(len(names), len(studies))] {
		if name != "" {
			sources[i].Data.(*runJSON).Name = name
			sources[i].Settings = words.Say("document.named-settings", "alone", len(studies) == 1, "letter", run.Letter(i), "name", name,
				"settings", link.Describe(studies[i].Scenario.Values()))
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
		"average", s.AverageSpeed, "lowest", r.LowestSpeed(), "final", s.FinalSpeed)
	return Source{settingsLine, totals, &runJSON{Settings: settings, Summary: s, Hops: r.Hops}}
}
