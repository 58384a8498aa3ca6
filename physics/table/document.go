package table

import (
	"fmt"
	"slices"
	"strings"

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
}

// Format writes the document as "text", "markdown", "mediawiki", "csv" or "json".
// All but CSV include the findings, the settings, the warnings and the link.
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
