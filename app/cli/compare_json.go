package cli

import (
	"fuser2/app/internal/race"
	"fuser2/app/internal/review"
	"fuser2/physics"
	"fuser2/physics/table"
)

type comparisonJSON struct {
	Behind   float64       `json:"behind_s"`
	A        entrantJSON   `json:"a"`
	B        entrantJSON   `json:"b"`
	Findings []string      `json:"findings"`
	Warnings []string      `json:"warnings,omitempty"`
	Sections []sectionJSON `json:"sections"`
}

type entrantJSON struct {
	File  string  `json:"file"`
	Map   string  `json:"map"`
	Start float64 `json:"start_s"`
	Time  float64 `json:"time_s"`
	Timed bool    `json:"timed"`
}

type sectionJSON struct {
	From   [3]float32 `json:"from"`
	To     [3]float32 `json:"to"`
	Lost   float64    `json:"lost_s"`
	Cause  race.Cause `json:"cause"`
	ClockA [2]float64 `json:"a_s"`
	ClockB [2]float64 `json:"b_s"`
}

func comparisonAsJSON(c *race.Comparison, document *table.Document) comparisonJSON {
	seconds := func(ms int) float64 { return float64(ms) / 1000 }
	place := func(v physics.Vector) [3]float32 { return [3]float32{v.X, v.Y, v.Z} }
	entrant := func(e *race.Entrant) entrantJSON {
		return entrantJSON{e.Name, e.Map, seconds(e.StartMs()), seconds(e.Ms()), e.By == review.ByButtons}
	}
	all := comparisonJSON{
		Behind: seconds(c.BehindMs), A: entrant(c.Entrants[race.A]), B: entrant(c.Entrants[race.B]),
		Findings: document.Findings, Warnings: document.Warnings,
	}
	for _, s := range c.Sections {
		clock := func(side race.Side) [2]float64 {
			start := c.Entrants[side].StartMs()
			return [2]float64{seconds(s.FromMs[side] - start), seconds(s.ToMs[side] - start)}
		}
		section := sectionJSON{place(s.From), place(s.To), seconds(s.LostMs), s.Cause, clock(race.A), clock(race.B)}
		all.Sections = append(all.Sections, section)
	}
	return all
}
