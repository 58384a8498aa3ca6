package site

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fuser2/physics"
	"fuser2/physics/scenario"
)

var update = flag.Bool("update", false, "rewrite the tables in docs/links.md")

func keyTable() string {
	cs, hl := scenario.Default(physics.CounterStrike), scenario.Default(physics.HalfLife)
	rows := "| Key | Default | Allowed | Meaning |\n|---|---|---|---|\n"
	for _, p := range scenario.Params() {
		preset, label := p.Text(&cs), p.Label
		if p.Key != "game" && p.Text(&hl) != preset {
			preset += " (Half-Life: " + p.Text(&hl) + ")"
		}
		if p.Unit != "" {
			label += " (" + p.Unit + ")"
		}
		rows += fmt.Sprintf("| `%s` | %s | %s | %s. %s |\n", p.Key, preset, p.Allowed(), label, p.Help)
	}
	return rows
}

func optionTable() string {
	rows := "| Option | Default | Allowed | Meaning |\n|---|---|---|---|\n"
	for _, o := range scenario.Options() {
		rows += fmt.Sprintf("| `%s` | %s | %s | %s |\n", o.Key, cmp.Or(o.Default, "–"), o.Allowed(), o.Help)
	}
	return rows
}

func TestDocsListEveryKeyAsItIsDeclared(t *testing.T) {
	const path = "../../../docs/links.md"
	written, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	wanted := string(written)
	for _, table := range []string{keyTable(), optionTable()} {
		header, _, _ := strings.Cut(table, "\n")
		old := regexp.MustCompile(regexp.QuoteMeta(header) + `\n(\|.*\n)*`)
		if !old.MatchString(wanted) {
			t.Fatalf("%s has no table that starts %q", path, header)
		}
		wanted = old.ReplaceAllLiteralString(wanted, table)
	}
	if *update {
		if err := os.WriteFile(path, []byte(wanted), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if wanted != string(written) {
		t.Error(`the tables in docs/links.md are out of date: run "make docs"`)
	}
}

func TestEveryLinkInTheManualLeadsToAHeadingOfIt(t *testing.T) {
	pages, err := Config{Project: "../../.."}.manual()
	if err != nil || len(pages) < 8 {
		t.Fatalf("%d pages: %v", len(pages), err)
	}
	for _, page := range pages {
		for _, link := range regexp.MustCompile(`href="([^"#:]*)#?([^":]*)"`).FindAllStringSubmatch(page.text, -1) {
			leadsThere := func(to manualPage) bool {
				return to.Path == cmp.Or(strings.TrimSuffix("manual/"+link[1], "manual/"), page.Path) &&
					(link[2] == "" || strings.Contains(to.text, `id="`+link[2]+`"`))
			}
			if !slices.ContainsFunc(pages, leadsThere) {
				t.Errorf("%s has %s", page.Path, link[0])
			}
		}
	}
}
