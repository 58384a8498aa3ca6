package recap

import (
	"cmp"

	"fuser2/app/internal/race"
	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/table"
	"fuser2/physics/words"
)

// RaceDocument is all that is said of two runs, for the command line and for export.
func RaceDocument(c *race.Comparison) table.Document {
	findings := []string{RaceGap(c)}
	for _, i := range c.Costliest() {
		findings = append(findings, RaceLoss(c, i))
	}
	return table.Document{
		Tables: []table.Table{RaceSections(c)}, Findings: findings, Warnings: RaceWarnings(c),
		Sources: []table.Source{{Settings: RaceEntrant(c, race.A)}, {Settings: RaceEntrant(c, race.B)}},
	}
}

// RaceGap says which run is behind, and by how much.
func RaceGap(c *race.Comparison) string {
	slower, quicker := race.B, race.A
	if c.BehindMs < 0 {
		slower, quicker = quicker, slower
	}
	if c.BehindMs == 0 {
		return words.Say("race.gap.none", "time", Time(c.Entrants[slower].Ms()))
	}
	return words.Say("race.gap", "slower", raceLetter(slower), "quicker", raceLetter(quicker), "seconds", raceSeconds(c.BehindMs),
		"slow", Time(c.Entrants[slower].Ms()), "quick", Time(c.Entrants[quicker].Ms()))
}

// RaceLoss says what a section cost the run that lost there, by that run's clock.
func RaceLoss(c *race.Comparison, section int) string {
	s := &c.Sections[section]
	loser := s.Loser()
	start := c.Entrants[loser].StartMs()
	return words.Say("race.loss."+raceCauseName(s.Cause), "run", raceLetter(loser), "seconds", raceSeconds(s.LostMs),
		"from", Time(s.FromMs[loser]-start), "to", Time(s.ToMs[loser]-start))
}

// RaceEntrant says which file a run is, and what is timed of it.
func RaceEntrant(c *race.Comparison, side race.Side) string {
	e := c.Entrants[side]
	return words.Say("race.entrant", "run", raceLetter(side), "name", e.Name, "simulated", e.Simulated, "span", string(e.By),
		"hl", e.Run.Settings.Game == physics.HalfLife, "named", e.Map != "", "map", e.Map)
}

// RaceWarnings are of what makes a comparison less fair, or less full.
func RaceWarnings(c *race.Comparison) (warnings []string) {
	start, finish := c.EndsApart()
	if start {
		warnings = append(warnings, words.Say("race.warning.starts", "seconds", raceSeconds(c.Sections[0].LostMs)))
	}
	if finish {
		warnings = append(warnings, words.Say("race.warning.finishes", "seconds", raceSeconds(c.Sections[len(c.Sections)-1].LostMs)))
	}
	for side, e := range c.Entrants {
		if e.LacksMap {
			warnings = append(warnings, words.Say("race.warning.no-map", "run", run.Letter(side), "map", e.Map))
		}
		if e.IsRough() {
			warnings = append(warnings, words.Say("race.warning.rough", "run", run.Letter(side)))
		}
	}
	return warnings
}

// RaceSections lists every section. Its seconds have three decimals, so that they add up as shown.
func RaceSections(c *race.Comparison) table.Table {
	a, b := c.Entrants[race.A], c.Entrants[race.B]
	t := table.Table{Title: words.Say("race.table", "simulated", a.Simulated || b.Simulated)}
	t.Columns = []table.Column{
		numbersIn("", words.Say("race.column.section")),
		numbersIn("", words.Say("race.column.clock", "run", raceLetter(race.A))),
		numbersIn("", words.Say("race.column.clock", "run", raceLetter(race.B))),
		{Label: words.Say("race.column.lost"), Unit: words.Say("race.seconds")},
		{Label: words.Say("race.column.behind"), Unit: words.Say("race.seconds")},
		phrases(words.Say("race.column.cause")),
		numbersIn("units", words.Say("race.column.from")), numbersIn("units", words.Say("race.column.to")),
	}
	behindMs := 0
	for i, s := range c.Sections {
		behindMs += s.LostMs
		var cause table.Cell
		if s.Cause != race.NoCause {
			cause.Text = words.Say("race.cause."+string(s.Cause), "run", raceLetter(s.Loser()))
		}
		t.Rows = append(t.Rows, []table.Cell{
			wholeCell(i + 1), {Text: Time(s.FromMs[race.A] - a.StartMs())}, {Text: Time(s.FromMs[race.B] - b.StartMs())},
			table.Number(float64(s.LostMs)/1000, 3), table.Number(float64(behindMs)/1000, 3), cause,
			table.Number(s.FromDistance, 0), table.Number(s.ToDistance, 0),
		})
	}
	return t
}

func raceLetter(side race.Side) string { return run.Letter(int(side)) }

func raceCauseName(cause race.Cause) string { return cmp.Or(string(cause), "none") }

// raceSeconds has no sign. It has a third decimal only where two would read as 0.00.
func raceSeconds(ms int) string {
	ms = max(ms, -ms)
	if ms < 10 {
		return words.Fixed(float64(ms)/1000, 3)
	}
	return words.Fixed(float64((ms+5)/10)/100, 2)
}
