package table_test

import (
	"math"
	"strings"
	"testing"

	"fuser2/physics"
	"fuser2/physics/link"
	"fuser2/physics/reach"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/solve"
	"fuser2/physics/sweep"
	"fuser2/physics/table"
)

func TestAttemptsGiveAWaitOnlyForAHopThatDoesNotLand(t *testing.T) {
	tables := table.Attempts(&reach.Answer{Target: reach.Target{Gap: 240, Rise: -8.5}, Hops: []reach.Attempt{
		{
			Number: 1, Kind: run.LongJump, Lands: true, Stamina: 2, Prestrafe: 3, LeastPrestrafe: 4,
			AsPlayed: 5, Widest: 6, DuckMs: 7, Highest: 8,
		},
		{Number: 2, Kind: run.Bhop, LeastPrestrafe: -1, WaitMs: 900},
		{Number: 3, Technique: link.DoubleDuck, WaitMs: -1},
		{Number: 4, Kind: run.Bhop, Lands: true, Fatal: true},
	}}, "no air strafing", "B: standup")
	check(t, tables[0], "A gap of 240 with a rise of -8.5, with no air strafing, B: standup",
		"Hop|Kind|Makes it|Stamina (ms)|Prestrafe (u/s)|Least prestrafe (u/s)|Or a wait until (ms)",
		"1|long jump|yes|2.00|3.00|4.00|", "2|bhop|no|0.00|0.00|none found|900",
		"3|double duck|no|0.00|0.00|0.00|none found", "4|bhop|no: fatal|0.00|0.00|0.00|")
	tables[1].Rows = tables[1].Rows[:2]
	check(t, tables[1], "What each hop can reach at a rise of -8.5, B: standup",
		"Hop|Widest gap as played (units, with the body's 32)|Widest gap as the last hop, ducked (units, with the body's 32)|"+
			"Duck at (ms)|Highest block, ducked (units)",
		"1|5.00|6.00|7|8.00", "2|too high|too high|0|0.00")
}

func TestReachAndVerdictsSayWhatCannotBeDone(t *testing.T) {
	check(t, table.Reach([]reach.Hop{{Block: 2, BlockDucked: 3, GapDucked: 4}}), "What each hop can reach",
		"Hop|Highest block (units)|Highest block, ducked (units)|Widest gap (units)|Widest gap, ducked (units)",
		"1|2.00|3.00|too high|4.00")
	check(t, table.Verdicts(reach.Target{Gap: 200, Rise: 10}, []reach.Verdict{
		{Approach: "First jump", Jump: scenario.Scenario{Speed: 250}, Makes: true, Stamina: 1, Widest: 2, LeastPrestrafe: 3, LeastWait: 4},
		{Approach: "Bhop", LeastPrestrafe: math.NaN(), LeastWait: math.NaN()},
	}), "A gap of 200 with a rise of 10, at a prestrafe of 250 u/s",
		"Approach|Makes it|Stamina (ms)|Widest gap (units)|Least prestrafe (u/s)|Least wait since the last jump (ms)",
		"First jump|yes|1.00|2.00|3.00|4", "Bhop|no|0.00|too high|impossible|impossible")
}

func TestARouteSpellsOutEachMove(t *testing.T) {
	r := solve.Route{Pattern: "n3c650sev299nb200nb210v210nb220v280", Makes: true, Margins: make([]solve.Margin, 5)}
	for i := range 5 {
		r.Hops = append(r.Hops, run.Hop{Number: i + 1, Prestrafe: 250, AirFrames: 1})
	}
	r.Hops[0].GroundFrames, r.Hops[0].Block, r.Margins[0] = 2, 1, solve.Margin{Block: 1, Gap: 6, Height: 7}
	played := scenario.Default(physics.CounterStrike)
	played.Air = scenario.AirBest
	const headings = "Hop|Technique|Strafing|Then on the ground|Prestrafe (u/s)|Margin in gap (units)|Margin in height (units)|Notes"
	check(t, table.Route(&r, played, ""), "The plan, with a machine's perfect strafing", headings,
		"1|normal, duck at 650 ms|full strafing|FOG 3|250.00|6.00|7.00|on block 1",
		"2|standup|up to 299 u/s|run to the edge|250.00|||",
		"3|normal|brake to 200 u/s, then full strafing|FOG 1|250.00|||",
		"4|normal|brake to 210 u/s and hold it|FOG 1|250.00|||",
		"5|normal|brake to 220, then up to 280 u/s||250.00|||")

	played.Air = scenario.AirCap
	check(t, table.Route(&r, played, ""), "The plan, with a machine's perfect strafing", headings,
		"1|normal, duck at 650 ms|up to the cap|FOG 3|250.00|6.00|7.00|on block 1",
		"2|standup|up to 299 u/s|run to the edge|250.00|||",
		"3|normal|brake to 200 u/s, then up to the cap|FOG 1|250.00|||",
		"4|normal|brake to 210 u/s and hold it|FOG 1|250.00|||",
		"5|normal|brake to 220, then up to 280 u/s||250.00|||")

	r.Makes, r.Hops, played.Air = false, r.Hops[:1], scenario.AirNone
	r.Pattern = "n3c650j12"
	check(t, table.Route(&r, played, "B: 250 fps"), "The closest try, with no air strafing, B: 250 fps", headings,
		"1|normal, 12 units before the edge, duck at 650 ms|none||250.00|6.00|7.00|on block 1")
}

// madeUpOutcome has the settings of an address, and numbers that are easy to tell apart.
func madeUpOutcome(t *testing.T, address string) *solve.Outcome {
	o := solve.Outcome{LateCost: []float64{0, 2.5}}
	for i, pattern := range []string{"n3s", "n", "s"} {
		study := &o.Found[i]
		study.Scenario = scenariosOf(t, address)[0]
		study.Scenario.Pattern, study.Settings = pattern, study.Scenario.Settings
		study.Summary = run.Summary{AverageSpeed: float64(300 - i), Distance: float64(500 + 10*i)}
		study.Hops = []run.Hop{
			{Number: 1, Technique: "n", Prestrafe: 250, CapMargin: 50, GroundFrames: 2},
			{Number: 2, Technique: "s", Prestrafe: 304, CapMargin: -4, Cropped: true},
		}
	}
	return &o
}

func TestAnOutcomeComparesEachPatternWithTheWinner(t *testing.T) {
	o := madeUpOutcome(t, "air=best")
	own := o.Found[0]
	own.Scenario.Pattern, own.Scenario.Fog, own.Summary.AverageSpeed, o.Own = "tn", 2, 305, &own
	tables := table.Outcome(o, "B: standup")
	check(t, tables[0], "Normal and standup hops with 1 to 3 frames on the ground, assuming perfect strafing, B: standup",
		"Run|Pattern|Average speed (u/s)|Distance (units)|Hops made",
		"Found by the search|n3s|300.00|500.00|2", "Normal hops only|n|299.00 (-1.00)|510.00 (+10.00)|2",
		"Standups only|s|298.00 (-2.00)|520.00 (+20.00)|2", "Your pattern|tn (fog 2)|305.00 (+5.00)|500.00|2")
	const headings = "Hop|Technique|Ground frames before it|Prestrafe (u/s)|Margin under the cap (u/s)|One frame late: "
	check(t, tables[1], "How fragile n3s is, B: standup", headings+"average speed (u/s)",
		"1|normal||250.00|50.00|", "2|standup|3|304.00|cropped: over by 4.00|-2.50")

	o = madeUpOutcome(t, "cap=0")
	o.Goal = solve.Distance
	check(t, table.Outcome(o, "")[1], "How fragile n3s is", headings+"distance (units)",
		"1|normal||250.00|cap off|", "2|standup|3|304.00|cap off|-2.50")
}

func TestTheWinnerIsCalledTheBestOnlyIfEveryPatternWasTried(t *testing.T) {
	for exact, want := range map[bool]string{true: "Best of these", false: "Best found"} {
		o := madeUpOutcome(t, "")
		o.Exact = exact
		if got := table.Outcome(o, "")[0].Rows[0][0].Text; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnOutcomesTitleSaysWhoStrafes(t *testing.T) {
	for address, want := range map[string]string{
		"air=none":                  "with no air strafing",
		"air=best&sync=0":           "with no air strafing",
		"air=human&airaccelerate=0": "with no air strafing",
		"air=best&sync=80":          "assuming perfect strafing in 80% of air frames",
		"air=human&sync=0":          "assuming human strafing (an estimate: 6 strafes, 300 °/s, 30 ms between keys)",
	} {
		if got := table.Outcome(madeUpOutcome(t, address), "")[0].Title; !strings.HasSuffix(got, "on the ground, "+want) {
			t.Errorf("%s: got %q, want %q", address, got, want)
		}
	}
}

func TestASweepHasARowForEachValueOfItsFirstKey(t *testing.T) {
	s := sweep.Sweep{
		Metric:    scenario.Metric{Label: "Final speed", Unit: "u/s"},
		X:         sweep.Axis{Param: scenario.Param{Label: "Rise", Unit: "units"}, Values: []float64{0, 0.5, 1}},
		Scenarios: scenariosOf(t, "b.pattern=s"),
	}
	values, rows := []float64{1, 2, 3, 4, 5, math.NaN()}, []string{"0|1.00|4.00", "0.5|2.00|5.00", "1|3.00|"}
	check(t, table.LabelledSweep(&s, values, "B: standup", scenario.Labels(s.Scenarios)),
		append([]string{"Final speed (u/s)", "Rise (units)|A: normal|B: standup"}, rows...)...)

	s.Y = sweep.Axis{Param: scenario.Param{Key: "fog"}, Values: []float64{1, 2}}
	check(t, table.LabelledSweep(&s, values, "B: standup", scenario.Labels(s.Scenarios)),
		append([]string{"Final speed (u/s), B: standup", "Rise (units)|fog 1|fog 2"}, rows...)...)
}
