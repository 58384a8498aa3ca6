package table_test

import (
	"slices"
	"strings"
	"testing"

	"fuser2/physics/scenario"
	"fuser2/physics/table"
)

func scenariosOf(t *testing.T, address string) []scenario.Scenario {
	t.Helper()
	l, notices, err := scenario.Parse(address)
	if err != nil || len(notices) > 0 {
		t.Fatal(address, notices, err)
	}
	return l.Scenarios()
}

func resultsOf(t *testing.T, address string) (results []scenario.Result) {
	t.Helper()
	for _, s := range scenariosOf(t, address) {
		result, err := s.Measure()
		if err != nil {
			t.Fatal(err)
		}
		results = append(results, result)
	}
	return results
}

// check compares a table with its title, its headings and its rows. Cells have bars between them.
func check(t *testing.T, got table.Table, want ...string) {
	t.Helper()
	var headings []string
	for _, column := range got.Columns {
		headings = append(headings, column.Heading())
	}
	lines := []string{got.Title, strings.Join(headings, "|")}
	for _, row := range got.Rows {
		var cells []string
		for _, cell := range row {
			cells = append(cells, cell.String())
		}
		lines = append(lines, strings.Join(cells, "|"))
	}
	if !slices.Equal(lines, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(lines, "\n"), strings.Join(want, "\n"))
	}
}

func TestCellsShowValuesDifferencesAndNotes(t *testing.T) {
	compared := table.Hops(resultsOf(t, "hops=2&b.pattern=s&b.hops=3"))
	for _, c := range []struct {
		table         table.Table
		row           int
		heading, want string
	}{
		{compared[0], 1, "Launch (u/s)", "235.40"},
		{compared[1], 0, "Launch (u/s)", "268.33"},
		{compared[1], 1, "Launch (u/s)", "238.46 (+3.06)"},
		{compared[1], 1, "Stamina (ms)", "585.79 (-60.00)"},
		{compared[1], 2, "Launch (u/s)", "234.89"}, // A has no third hop
		{compared[1], 2, "Notes", "lands ducked"},
		{table.Hops(resultsOf(t, "speed=400&rise=50"))[0], 0, "Notes", "cropped by the cap, short by 4.98"},
		// B's first jump is compared with A's first jump, not with A's double duck.
		{table.Hops(resultsOf(t, "hops=2&pattern=tn&b.pattern=n"))[1], 0, "Launch (u/s)", "268.33"},
		{table.Budgets(resultsOf(t, "speed=400"))[0], 0, "Cap (u/s)", "-160.01"},
		{table.Budgets(resultsOf(t, "fog=2&ground=none"))[0], 0, "Friction (u/s)", "-10.00"},
	} {
		column := slices.IndexFunc(c.table.Columns, func(column table.Column) bool { return column.Heading() == c.heading })
		if got := c.table.Rows[c.row][column].String(); got != c.want {
			t.Errorf("%s, row %d, %s: got %q, want %q", c.table.Title, c.row, c.heading, got, c.want)
		}
	}
}

func TestScenariosAreNamedByHowTheyDiffer(t *testing.T) {
	for address, want := range map[string][]string{
		"b.pattern=s&c.fps=250":  {"100 fps, normal", "standup", "250 fps"},
		"b.game=hl":              {"CS 1.6", "Half-Life"},
		"maxspeed=221&b.game=hl": {"CS 1.6", "Half-Life"},
		"b.cap=0&b.fog=2":        {"1 ground frame, speed cap on", "2 ground frames, speed cap off"},
		"b.fps=100":              {"normal", "same as A"},
	} {
		if got := table.Contrast(scenariosOf(t, address)); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", address, got, want)
		}
	}
}
