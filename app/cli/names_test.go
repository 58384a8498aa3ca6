package cli

import (
	"encoding/csv"
	"encoding/json"
	"html"
	"net/url"
	"regexp"
	"strings"
	"testing"
)

func namedLink(text string) string {
	encoded := url.QueryEscape(text)
	return "#title=" + encoded + "&name=" + encoded + "&b.name=" + encoded + "&hops=1&b.pattern=s"
}

func TestTheTitleAndTheNamesArePrinted(t *testing.T) {
	const address = "title=My+Hops&name=Low&hops=2&b.pattern=s"
	for command, wanted := range map[string][]string{
		"run":                   {"My Hops\n\nHops, A: Low\n", "Hops, B: standup", "\nA (Low): 100 fps", "\nB: 100 fps"},
		"run -format markdown":  {"### My Hops\n"},
		"run -format mediawiki": {"=== My Hops ===\n"},
		"run -table sweep":      {"A: Low  B: standup"},
		"run -json":             {`"title": "My Hops"`, `"name": "Low"`},
		"solve":                 {"My Hops\n", "for Low", "\nA: 100 fps"},
		"solve -json":           {`"title": "My Hops"`},
	} {
		got := output(t, "", append(strings.Fields(command), address)...)
		for _, want := range wanted {
			if !strings.Contains(got, want) {
				t.Errorf("%s: no %q in\n%s", command, want, got)
			}
		}
	}
	var fields map[string]any
	if err := json.Unmarshal([]byte(output(t, "", "run", "-json", "hops=1")), &fields); err != nil || fields["title"] != nil {
		t.Errorf("with no title: %v, %v", fields["title"], err)
	}
}

func TestAHostileTitleOrNameStaysText(t *testing.T) {
	entities := regexp.MustCompile(`&#\d+;`)
	for _, text := range []string{
		"#REDIRECT [[x]]", ":indent", ";term", "----", "- item", "1. item", " pre", "__NOTOC__", "{{subst:x}}", "~~~~", "<b>x</b>",
		"https://evil.example", "www.evil.example", "mailto:a@b.c", "ISBN 0123456789", "RFC 1", "![a](b)", "a|b", "$x$", "=1+1", "@SUM(A1)",
	} {
		for _, format := range []string{"markdown", "mediawiki"} {
			got := output(t, "", "run", "-format", format, namedLink(text))
			title, _, _ := strings.Cut(got, "\n")
			if strings.Count(html.UnescapeString(got), text) < 5 || strings.Contains(entities.ReplaceAllString(title, "x")[4:], text) {
				t.Errorf("%q in %s:\n%s", text, format, got)
			}
			onlyAtAStart := strings.IndexAny(text, ":;- 1") == 0
			if !onlyAtAStart && strings.Contains(got, text) {
				t.Errorf("%s lets %q through:\n%s", format, text, got)
			}
		}
		records, err := csv.NewReader(strings.NewReader(output(t, "", "run", "-format", "csv", namedLink(text)))).ReadAll()
		if err != nil || len(records) != 3 || records[1][0] != "Hops, A: "+text {
			t.Errorf("%q in CSV: %q, %v", text, records, err)
		}
	}
	if got := output(t, "", "run", namedLink("a\x1b[2J\u009b\r\n\u202eb")); strings.Count(got, "a[2Jb") != 5 {
		t.Errorf("the terminal gets %q", got)
	}
}
