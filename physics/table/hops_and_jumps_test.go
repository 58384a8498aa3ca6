package table_test

import (
	"slices"
	"strings"
	"testing"

	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/table"
)

const mergedHeadings = "Hop|Kind|FOG (frames)|Stamina (ms)|Prestrafe (u/s)|Launch (u/s)|Height (units)|Air (ms)|Air (frames)|" +
	"Distance (units)|"

func studiesWithFrames(t *testing.T, address string) []scenario.Study {
	t.Helper()
	var results []scenario.Result
	for _, s := range scenariosOf(t, address) {
		result, err := s.Run()
		if err != nil {
			t.Fatal(err)
		}
		results = append(results, result)
	}
	return scenario.Studies(results)
}

func cellsUnder(t table.Table, heading string) (cells []string) {
	column := slices.IndexFunc(t.Columns, func(c table.Column) bool { return c.Heading() == heading })
	for _, row := range t.Rows {
		cells = append(cells, row[column].String())
	}
	return cells
}

func TestTheMergedTableAgreesWithTheTwoThatItMerges(t *testing.T) {
	studies := studiesWithFrames(t, "hops=4&air=best&speed=275&b.pattern=s")
	hops, jumps := table.HopsOf(scenario.RunsOf(studies)), table.Jumpstats(studies)
	for i, merged := range table.HopsAndJumps(studies) {
		for _, column := range merged.Columns[:len(merged.Columns)-1] {
			from, heading := jumps[i], strings.Replace(column.Heading(), "Distance (units)", "Distance (units, with the body's 32)", 1)
			if slices.Contains(hops[i].Columns, column) {
				from = hops[i]
			}
			if got, want := cellsUnder(merged, column.Heading()), cellsUnder(from, heading); !slices.Equal(got, want) {
				t.Errorf("%s, %s: got %q, want %q", merged.Title, heading, got, want)
			}
		}
		notes, tier := cellsUnder(merged, "Notes"), cellsUnder(jumps[i], "Tier")[0]
		if len(merged.Columns) != 15 || tier == "" || !strings.HasPrefix(notes[0], tier) || strings.Contains(notes[3], "none") {
			t.Errorf("%s has %d columns and the notes %q; the first tier is %q", merged.Title, len(merged.Columns), notes, tier)
		}
	}
}

func TestTheMergedTableTakesATryThatEndsAnywhere(t *testing.T) {
	whole := studiesWithFrames(t, "hops=2&pattern=tn")[0]
	upTo := func(frames int) table.Table {
		r := run.Run{Settings: whole.Settings, Start: whole.Start, Frames: slices.Clone(whole.Frames[:frames])}
		r.Measure(func(yield func(*run.Frame) bool) {
			for i := range r.Frames {
				yield(&r.Frames[i])
			}
		})
		return table.HopsAndJumps([]scenario.Study{{Run: r, Scenario: whole.Scenario}})[0]
	}
	for frames := range len(whole.Frames) {
		begun := 0
		for _, f := range whole.Frames[:frames] {
			if f.Report.Jumped || f.Report.DoubleDucked {
				begun++
			}
		}
		if rows := upTo(frames).Rows; len(rows) != begun {
			t.Fatalf("%d frames give %d rows, want %d", frames, len(rows), begun)
		}
	}
	check(t, upTo(0), "Hops", mergedHeadings+"Notes")
	check(t, upTo(len(whole.Frames)-10), "Hops", mergedHeadings+"Notes",
		"1|double duck||0.00|240.00||18.00|210|21||", "2|count jump|1|0.00|240.00|268.33|||||has not landed")
}
