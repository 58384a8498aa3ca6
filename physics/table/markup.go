package table

import (
	"slices"
	"strconv"
	"strings"
)

// plain turns the characters that mean something in Markdown or in MediaWiki
// into numeric entities, which both show as text.
func plain(text string) string {
	var out strings.Builder
	for i, r := range text {
		if r < ' ' || strings.ContainsRune("!#$&'*<=>@[\\]^_`{|}~", r) || startsLink(text[:i], text[i:]) {
			out.WriteString(entity(r))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

func entity(r rune) string { return "&#" + strconv.Itoa(int(r)) + ";" }

// startsLink is true of what becomes a link with no markup: the colon of a bare address, "www.", and MediaWiki's magic links.
func startsLink(before, text string) bool {
	if after, isColon := strings.CutPrefix(text, ":"); isColon {
		word := before[strings.LastIndexAny(before, " (")+1:]
		isTime := word != "" && strings.Trim(word, "-0123456789") == "" // no address starts with a number
		return after != "" && after[0] != ' ' && !isTime
	}
	return slices.ContainsFunc([]string{"www.", "ISBN", "RFC", "PMID"}, func(start string) bool {
		return len(text) >= len(start) && strings.EqualFold(text[:len(start)], start)
	})
}

// plainLine is plain for the start of a line, where more marks make a list, an indent or a rule.
func plainLine(text string) string {
	text = plain(text)
	afterNumber := strings.TrimLeft(text, "0123456789")
	if strings.IndexAny(text, ":;-+ ") == 0 || strings.HasPrefix(afterNumber, ". ") || strings.HasPrefix(afterNumber, ") ") {
		return entity(rune(text[0])) + text[1:]
	}
	return text
}

func plainHeading(c Column) string { return plain(c.Heading()) }
func plainCell(c Cell) string      { return plain(c.String()) }
