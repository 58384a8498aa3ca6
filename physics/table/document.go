package table

import (
	"fmt"
	"strings"

	"fuser2/physics/scenario"
)

// Document is tables, with the runs and the link that they come from.
type Document struct {
	Tables  []Table
	Results []scenario.Result
	Link    string // a whole address, or only "#" and the fragment
}

// Format writes the document as "text", "markdown", "mediawiki", "csv" or "json".
// All but CSV include the settings and the link.
func (d *Document) Format(format string) (string, error) {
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
	lines := make([]string, len(d.Results))
	for i := range lines {
		name := "Settings"
		if len(lines) > 1 {
			name = Letter(i)
		}
		lines[i] = name + ": " + describe(d.Results[i].Scenario)
	}
	return lines
}

// safeLink percent-encodes whatever could end a link or start markup.
func (d *Document) safeLink() (link string, isWeb bool) {
	var safe strings.Builder
	for _, b := range []byte(d.Link) {
		if b <= ' ' || b > '~' || strings.IndexByte("\"'()*<>[\\]^`{|}~", b) >= 0 {
			fmt.Fprintf(&safe, "%%%02X", b)
		} else {
			safe.WriteByte(b)
		}
	}
	link = safe.String()
	return link, strings.HasPrefix(link, "https://") || strings.HasPrefix(link, "http://")
}

// mapped returns the text of each of some columns or cells.
func mapped[T any](items []T, text func(T) string) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return texts
}
