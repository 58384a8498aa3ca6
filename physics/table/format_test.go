package table_test

import (
	"encoding/csv"
	"encoding/json"
	"html"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"fuser2/physics/run"
	"fuser2/physics/table"
	"fuser2/physics/words"
)

func small(t *testing.T) table.Document {
	return table.Document{
		Link: "https://example.org/#v=1&hops=1", Results: resultsOf(t, "hops=1"),
		Tables: []table.Table{{
			Title: "Title", Columns: []table.Column{{Label: "Name", Words: true}, {Label: "Speed", Unit: "u/s"}},
			Rows: [][]table.Cell{{{Text: "a, b"}, {Text: "-1.50", Difference: "+2.00"}}, {{Text: "ü"}, {}}},
		}},
	}
}

func format(t *testing.T, d table.Document, name string) string {
	t.Helper()
	text, err := d.Format(name)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestEachFormatLaysOutTheTableSettingsAndLink(t *testing.T) {
	const settings = "Settings: 100 fps, 1 hop, normal, CS 1.6\n"
	for name, want := range map[string]string{
		"text": "Title\nName          Speed\n                u/s\na, b  -1.50 (+2.00)\nü\n\n" + settings +
			"  167.50 units in 670 ms (67 frames); speed: average 250.00, lowest 250.00, final 250.00 u/s\n" +
			"Link: https://example.org/#v=1&hops=1\n",
		"markdown": "**Title**\n\n| Name | Speed (u/s) |\n| --- | ---: |\n| a, b | -1.50 (+2.00) |\n| ü |  |\n\n- " + settings +
			"\n[Open in fuser2](https://example.org/#v=1&hops=1)\n",
		"mediawiki": "{| class=\"wikitable\" style=\"text-align: right\"\n|+ Title\n|-\n! Name !! Speed (u/s)\n" +
			"|-\n| a, b || -1.50 (+2.00)\n|-\n| ü || \n|}\n* " + settings + "[https://example.org/#v=1&hops=1 Open in fuser2]\n",
		"csv": "Name,Speed (u/s)\n\"a, b\",-1.50\nü,\n",
	} {
		if got := format(t, small(t), name); got != want {
			t.Errorf("%s:\n%s\nwant:\n%s", name, got, want)
		}
	}
}

func TestJSONHasTypedCellsSettingsAndLink(t *testing.T) {
	var got struct {
		Link      string
		Scenarios []struct{ Settings, Summary map[string]any }
		Tables    []struct{ Rows [][]any }
	}
	d := small(t)
	d.Tables[0].Rows[1][0].Text = "NaN"
	if err := json.Unmarshal([]byte(format(t, d, "json")), &got); err != nil {
		t.Fatal(err)
	}
	s := got.Scenarios[0]
	if got.Link != d.Link || s.Settings["fps"] != 100.0 || s.Settings["game"] != "cs" || s.Summary["frames"] != 67.0 ||
		!reflect.DeepEqual(got.Tables[0].Rows, [][]any{{"a, b", -1.5}, {"NaN", nil}}) {
		t.Errorf("%+v", got)
	}
}

// useDecimalComma makes the language English with a decimal comma.
func useDecimalComma(t *testing.T) {
	files, _ := filepath.Glob("../words/*.properties")
	catalogue := ""
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		catalogue += string(text)
	}
	t.Cleanup(words.Use(catalogue + "\nlanguage.decimal = ,\n"))
}

func TestDecimalCommasGoWithSemicolonsInCSVAndNeverIntoJSON(t *testing.T) {
	useDecimalComma(t)
	d := small(t)
	d.Tables[0].Rows = [][]table.Cell{{{Text: "a, b"}, table.Number(-1.5, 2)}}
	for name, want := range map[string]string{"text": "a, b  -1,50\n", "csv": "a, b;-1,50\n", "json": " -1.5\n"} {
		if got := format(t, d, name); !strings.Contains(got, want) {
			t.Errorf("%s: no %q in\n%s", name, want, got)
		}
	}
}

func TestFindingsSettingsAndWarningsFollowTheTablesInThatOrder(t *testing.T) {
	d := table.Document{Results: resultsOf(t, "hops=1&b.fps=250"), Findings: []string{"Found."}, Warnings: []string{"Odd."}}
	const want = "- Found.\n- A: 100 fps, 1 hop, normal, CS 1.6\n- B: 250 fps, 1 hop, normal, CS 1.6\n- Warning: Odd.\n\n"
	if got := format(t, d, "markdown"); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestTotalsGiveEachNumberItsPlace(t *testing.T) {
	r := run.Run{Summary: run.Summary{Distance: 1, GameMs: 2000, Frames: 1, AverageSpeed: 4, MinSpeed: 3, FinalSpeed: 5}}
	r.Start.Velocity.X = 6
	const want = "1.00 units in 2000 ms (1 frame); speed: average 4.00, lowest 3.00, final 5.00 u/s"
	if got := table.SourceOf(&r).Totals; got != want {
		t.Errorf("got %q", got)
	}
}

func TestCSVStacksScenariosUnderOneHeader(t *testing.T) {
	d := table.Document{Tables: table.Hops(resultsOf(t, "hops=2&b.pattern=s"))}
	records, err := csv.NewReader(strings.NewReader(format(t, d, "csv"))).ReadAll()
	if err != nil || len(records) != 5 || records[0][4] != "Launch (u/s)" ||
		records[4][0] != "Hops, B: standup" || records[4][4] != "238.46" {
		t.Errorf("%q, %v", records, err)
	}
}

func TestHostileTextStaysText(t *testing.T) {
	const hostile = "<script>'''x'''</script> || [[a]] {{b}} ![c](d) `e` *f* __TOC__ ~~~~ &amp; !!\n|}"
	d := small(t)
	d.Tables[0].Title, d.Tables[0].Columns[0].Label, d.Tables[0].Rows[0][0].Text = hostile, hostile, hostile
	for _, name := range []string{"markdown", "mediawiki"} {
		got, tame := format(t, d, name), format(t, small(t), name)
		if strings.Count(html.UnescapeString(got), hostile) != 3 {
			t.Errorf("%s loses text:\n%s", name, got)
		}
		for _, mark := range strings.Split("\n<>|[]{}!'`*_~", "") {
			if strings.Count(got, mark) != strings.Count(tame, mark) {
				t.Errorf("%s lets %q through:\n%s", name, mark, got)
			}
		}
	}
}

func TestCSVDisarmsFormulas(t *testing.T) {
	for _, formula := range []string{"=1+1", "+A1", "-A1", "@SUM(A1)", "-inf"} {
		d := small(t)
		d.Tables[0].Rows[1][0].Text = formula
		if got := format(t, d, "csv"); !strings.Contains(got, "\n'"+formula+",") {
			t.Errorf("got\n%s", got)
		}
	}
}

func TestHostileLinksCannotEndTheirMarkup(t *testing.T) {
	for _, c := range []struct{ link, format, want string }{
		{"https://a.org/x) [y](z\n<b>", "markdown", "[Open in fuser2](https://a.org/x%29%20%5By%5D%28z%0A%3Cb%3E)\n"},
		{"https://a.org/x] {{y}}''", "mediawiki", "[https://a.org/x%5D%20%7B%7By%7D%7D%27%27 Open in fuser2]\n"},
		{"javascript:x`y", "markdown", "fuser2 link: `javascript:x%60y`\n"},
		{"#</nowiki>", "mediawiki", "<code><nowiki>#%3C/nowiki%3E</nowiki></code>\n"},
		{"#\x1b[2J", "text", "Link: #%1B%5B2J\n"},
	} {
		d := small(t)
		d.Link = c.link
		if got := format(t, d, c.format); !strings.HasSuffix(got, c.want) {
			t.Errorf("%q in %s:\n%s", c.link, c.format, got)
		}
	}
}
