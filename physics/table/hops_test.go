package table_test

import (
	"testing"

	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/table"
)

func TestEachOfAHopsNumbersStandsUnderItsHeading(t *testing.T) {
	first := run.Hop{
		Number: 1, Technique: "n", Stamina: 2, VZ: 3, Height: 4, Prestrafe: 5, AirFrames: 6, AirMs: 7, Distance: 8, LandSpeed: 9,
	}
	second := first
	second.Technique, second.Height, second.AirMs = "s", 4.5, 5
	tables := table.HopsOf([]run.Run{{Label: "one", Hops: []run.Hop{first}}, {Label: "two", Hops: []run.Hop{second}}})
	const headings = "Hop|Technique|Stamina (ms)|Launch (u/s)|Height (units)|Prestrafe (u/s)|Air (frames)|Air (ms)|" +
		"Body travel (units)|Landing (u/s)|Notes"
	check(t, tables[0], "Hops, A: one", headings, "1|normal|2.00|3.00|4.00|5.00|6|7|8.00|9.00|")
	check(t, tables[1], "Hops, B: two", headings, "1|standup|2.00|3.00|4.50 (+0.50)|5.00|6|5 (-2)|8.00|9.00|")
}

func TestABudgetHasTheRunUpAndAmongBoxesTwoMoreColumns(t *testing.T) {
	budget := physics.Budget{Strafing: 2, Running: 3, Friction: -4, Stamina: -5, Cap: -6, EdgeFriction: -7, Collision: -8}
	r := run.Run{Hops: []run.Hop{{Number: 1, Technique: "n", StartSpeed: 100, Budget: budget, EndSpeed: 75}}}
	const headings = "Hop|Technique|Start (u/s)|Strafing (u/s)|Ground keys (u/s)|Friction (u/s)|Stamina (u/s)|Cap (u/s)|"
	check(t, table.BudgetsOf([]run.Run{r})[0], "Where the speed went", headings+"End (u/s)",
		"1|normal|100.00|2.00|3.00|-4.00|-5.00|-6.00|75.00")

	r.World = physics.NewWorld(physics.Box{Max: physics.Vector{X: 1, Y: 1, Z: 1}})
	r.RunUp = &run.Hop{Budget: physics.Budget{Running: 100}, EndSpeed: 100}
	check(t, table.BudgetsOf([]run.Run{r})[0], "Where the speed went", headings+"Edge friction (u/s)|Collisions (u/s)|End (u/s)",
		"0|run-up|0.00|0.00|100.00|0.00|0.00|0.00|0.00|0.00|100.00",
		"1|normal|100.00|2.00|3.00|-4.00|-5.00|-6.00|-7.00|-8.00|75.00")
}

func TestNotesSayWhatBefellAHop(t *testing.T) {
	missed := func(how run.Miss) run.Hop { return run.Hop{FellShort: true, Miss: how, Block: 2, ShortBy: 1.5} }
	for want, hop := range map[string]run.Hop{
		"":                         {},
		"on block 1":               {Block: 1},
		"cropped by the cap":       {Cropped: true},
		"duck too late":            {DuckTooLate: true},
		"released early":           {ReleasedEarly: true},
		"lands ducked":             {LandDucked: true},
		"lands mid-frame":          {LandedMidFrame: true},
		"double duck":              {DoubleDucked: true},
		"has not landed":           {Airborne: true},
		"costs 99.9 health":        {FallDamage: 99.9},
		"costs 100 health, fatal":  {FallDamage: 100},
		"short by 1.50":            {FellShort: true, ShortBy: 1.5},
		"short of block 2 by 1.50": missed(run.Short),
		"past block 2 by 1.50":     missed(run.Long),
		"under block 2 by 1.50":    missed(run.Low),
		"hits the side of block 2": missed(run.Wall),
		"drifts off block 2":       missed(run.Aside),
		"runs off block 2":         missed(run.RanOff),
	} {
		hop.Number, hop.Technique, hop.AirFrames = 1, "n", 1
		rows := table.HopsOf([]run.Run{{Hops: []run.Hop{hop, {Number: 2, Technique: "n"}}}})[0].Rows
		last := len(rows[0]) - 1
		if rows[0][last].Text != want || rows[1][last].Text != "no lift" {
			t.Errorf("got %q and %q, want %q and no lift", rows[0][last], rows[1][last], want)
		}
	}
}

func TestJumpstatsGiveATierOrTheReasonForNone(t *testing.T) {
	studies := scenario.Studies(resultsOf(t, "hops=1&b.fps=125"))
	frames := make([]run.Frame, 2)
	frames[0].Hop, frames[1].Hop, frames[1].State.Origin.Z = 3, 4, 1
	for i := range studies {
		studies[i].Start, studies[i].Frames = physics.State{}, frames
	}
	level := run.Jump{
		Kind: run.LongJump, Fog: 2, Prestrafe: 270, Distance: 245, MaxSpeed: 330, Gain: 60, Strafes: make([]run.Strafe, 7), Sync: 80,
	}
	longer, higher, failed := level, level, level
	longer.Distance, higher.Rise, failed.Failed = 246, 1, true
	*studies[0].Known = scenario.Findings{Found: true, Jumps: []run.Jump{level}}
	*studies[1].Known = scenario.Findings{Found: true, Jumps: []run.Jump{longer, higher, failed}}

	const headings = "Hop|Kind|FOG (frames)|Prestrafe (u/s)|Distance (units, with the body's 32)|Maxspeed (u/s)|Gain (u/s)|" +
		"Strafes|Sync (%)|Tier"
	tables := table.Jumpstats(studies)
	check(t, tables[0], "Jumps as uq_jumpstats measures them, A: 100 fps", headings, "3|long jump|2|270.00|245.00|330.00|60.00|7|80|pro")
	check(t, tables[1], "Jumps as uq_jumpstats measures them, B: 125 fps", headings,
		"3|long jump|2|270.00|246.00 (+1.00)|330.00|60.00|7|80|none at these settings",
		"3|long jump|2|270.00|245.00|330.00|60.00|7|80|lands higher",
		"3|long jump|2|270.00|245.00|330.00|60.00|7|80|fell below its take-off")
}
