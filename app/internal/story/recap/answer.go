package recap

import (
	"fuser2/app/internal/review"
	"fuser2/physics/run"
	"fuser2/physics/table"
	"fuser2/physics/words"
)

// Answer is the ranked costs and then the summary, a line each.
func Answer(costs []Cost, summary string) (lines []string) {
	for i, cost := range costs {
		lines = append(lines, words.Say("recap.ranked", "rank", i+1, "cost", cost.Text))
	}
	return append(lines, summary)
}

// Ranking is the costs as a table.
func Ranking(costs []Cost) table.Table {
	t := table.Table{Title: words.Say("recap.table.costs")}
	t.Columns = []table.Column{numbersIn("", words.Say("recap.column.rank")), phrases(words.Say("recap.column.cost"))}
	for i, cost := range costs {
		t.Rows = append(t.Rows, []table.Cell{wholeCell(i + 1), {Text: cost.Text}})
	}
	return t
}

// JumpData is a jump for JSON, where a figure that is not known is null.
type JumpData struct {
	run.Jump
	Seconds    *float64 `json:"time_s"` // by the run's clock
	Exact      bool     `json:"exact"`
	Fog        *int     `json:"fog"`
	Distance   *float64 `json:"distance"`
	Teleported bool     `json:"teleported,omitempty"`

	// With a map:
	Edge    *float64 `json:"edge,omitempty"`
	Block   float64  `json:"block,omitempty"`
	Touched string   `json:"touched,omitempty"`
}

func DataOf(v *review.Review, j *run.Jump) JumpData {
	data := JumpData{Jump: *j, Exact: v.IsExact(j), Teleported: v.Teleported(j), Touched: v.Met(j).String()}
	if gap, found := v.GapOf(j); found {
		data.Edge, data.Block = &gap.Edge, gap.Block
	}
	if v.Clock.By != review.NoClock {
		data.Seconds = new(float64(v.TimeMs(j.Frame)) / 1000)
	}
	if v.KnowsFog(j) {
		data.Fog = &j.Fog
	}
	if v.KnowsDistance(j) {
		data.Distance = &j.Distance
	}
	return data
}
