package table

import (
	"strconv"
	"strings"

	"fuser2/physics/words"
)

// plain turns the characters that mean something in Markdown or in MediaWiki
// into numeric entities, which both show as text.
func plain(text string) string {
	var out strings.Builder
	for _, r := range text {
		if r < ' ' || strings.ContainsRune("!&'*<=>[\\]_`{|}~", r) {
			out.WriteString("&#" + strconv.Itoa(int(r)) + ";")
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

func plainHeading(c Column) string { return plain(c.Heading()) }
func plainCell(c Cell) string      { return plain(c.String()) }

func (d *Document) markdown() string {
	var out strings.Builder
	row := func(cells []string) { out.WriteString("| " + strings.Join(cells, " | ") + " |\n") }
	for _, t := range d.Tables {
		out.WriteString("**" + plain(t.Title) + "**\n\n")
		row(mapped(t.Columns, plainHeading))
		row(mapped(t.Columns, func(c Column) string {
			if c.Words {
				return "---"
			}
			return "---:"
		}))
		for _, cells := range t.Rows {
			row(mapped(cells, plainCell))
		}
		out.WriteString("\n")
	}
	out.WriteString("- " + strings.Join(mapped(d.remarks(), plain), "\n- ") + "\n\n")
	if address, isWeb := d.safeLink(); isWeb {
		out.WriteString("[" + plain(words.Say("document.open")) + "](" + address + ")\n")
	} else if address != "" {
		out.WriteString(words.Say("document.fragment", "link", "`"+address+"`") + "\n")
	}
	return out.String()
}

func (d *Document) mediaWiki() string {
	var out strings.Builder
	for _, t := range d.Tables {
		out.WriteString("{| class=\"wikitable\" style=\"text-align: right\"\n|+ " + plain(t.Title) + "\n")
		out.WriteString("|-\n! " + strings.Join(mapped(t.Columns, plainHeading), " !! ") + "\n")
		for _, cells := range t.Rows {
			out.WriteString("|-\n| " + strings.Join(mapped(cells, plainCell), " || ") + "\n")
		}
		out.WriteString("|}\n")
	}
	out.WriteString("* " + strings.Join(mapped(d.remarks(), plain), "\n* ") + "\n")
	if address, isWeb := d.safeLink(); isWeb {
		out.WriteString("[" + address + " " + plain(words.Say("document.open")) + "]\n")
	} else if address != "" {
		out.WriteString(words.Say("document.fragment", "link", "<code><nowiki>"+address+"</nowiki></code>") + "\n")
	}
	return out.String()
}
