package table

import (
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/solve"
	"fuser2/physics/words"
)

// Outcome returns the best patterns beside the reader's own, if there is one, and how fragile the winner is.
func Outcome(o *solve.Outcome, subject string) []Table {
	return []Table{patterns(o, subject), fragility(o, subject)}
}

func patterns(o *solve.Outcome, subject string) Table {
	best := &o.Found[0]
	s := &best.Scenario
	title := words.Say("table.patterns", "air", whoStrafes(s), "strafer", link.Strafer(s.Values()), "sync", s.Sync)
	t := Table{Title: withSubject(title, subject), Columns: []Column{
		phrases(words.Say("column.run")), phrases(words.Say("column.pattern")), numbersIn("u/s", words.Say("column.average")),
		numbersIn("units", words.Say("column.distance")), counts(words.Say("column.hops-made")),
	}}
	add := func(name, pattern string, study *scenario.Study) {
		t.addRow(Cell{Text: name}, Cell{Text: pattern}, compared(study.Summary.AverageSpeed, best.Summary.AverageSpeed, 2),
			compared(study.Summary.Distance, best.Summary.Distance, 2), whole(solve.HopsMade(study)))
	}
	for i, name := range []string{winnerName(o), words.Say("cell.normal-only"), words.Say("cell.standups-only")} {
		add(name, o.Found[i].Scenario.Pattern, &o.Found[i])
	}
	if o.Own != nil {
		add(words.Say("cell.own"), patternWithFog(&o.Own.Scenario), o.Own)
	}
	return t
}

// whoStrafes is "none" also where strafing can have no effect.
func whoStrafes(s *scenario.Scenario) string {
	switch {
	case s.Air == scenario.AirNone || s.Settings.AirAccelerate == 0:
		return "none"
	case s.Air == scenario.AirHuman:
		return "human"
	case s.Sync == 0:
		return "none"
	default:
		return "machine"
	}
}

func winnerName(o *solve.Outcome) string {
	switch {
	case o.OwnIsBetter():
		return words.Say("cell.found")
	case o.Exact:
		return words.Say("cell.best-exact")
	default:
		return words.Say("cell.best")
	}
}

// patternWithFog gives the frames on the ground unless they are the default.
func patternWithFog(s *scenario.Scenario) string {
	if s.Fog == 1 {
		return s.Pattern
	}
	return words.Say("cell.with-fog", "pattern", s.Pattern, "fog", s.Fog)
}

func fragility(o *solve.Outcome, subject string) Table {
	best := &o.Found[0]
	late := numbersIn("u/s", words.Say("column.late-speed"))
	if o.Goal == solve.Distance {
		late = numbersIn("units", words.Say("column.late-distance"))
	}
	t := Table{Title: withSubject(words.Say("table.fragile", "pattern", best.Scenario.Pattern), subject), Columns: []Column{
		counts(words.Say("column.hop")), phrases(words.Say("column.technique")), counts(words.Say("column.fog-before")),
		numbersIn("u/s", words.Say("column.prestrafe")), numbersIn("u/s", words.Say("column.cap-margin")), late,
	}}
	for i := range best.Hops {
		hop := &best.Hops[i]
		margin := Number(hop.CapMargin, 2)
		if !best.Settings.Cap {
			margin.Text = words.Say("cell.cap-off")
		} else if hop.Cropped {
			margin.Text = words.Say("cell.cropped", "excess", -hop.CapMargin)
		}
		var fog, cost Cell
		if i > 0 {
			fog, cost = whole(fogAfter(&best.Hops[i-1])), Cell{Text: words.Signed(-o.LateCost[i], 2)}
		}
		t.addRow(whole(hop.Number), technique(hop), fog, Number(hop.Prestrafe, 2), margin, cost)
	}
	return t
}

// Route returns a plan, hop by hop. It takes the scenario that plays it.
func Route(r *solve.Route, played scenario.Scenario, subject string) Table {
	title := words.Say("table.plan", "makes", r.Makes, "strafer", link.Strafer(played.Values()))
	t := Table{Title: withSubject(title, subject), Columns: []Column{
		counts(words.Say("column.hop")), phrases(words.Say("column.technique")),
		phrases(words.Say("column.strafing")), phrases(words.Say("column.ground")), numbersIn("u/s", words.Say("column.prestrafe")),
		numbersIn("units", words.Say("column.gap-margin")), numbersIn("units", words.Say("column.height-margin")),
		phrases(words.Say("column.notes")),
	}}
	pattern, _ := link.ParsePattern(r.Pattern)
	moves := pattern.Repeat(len(r.Hops))
	for i, move := range moves {
		hop := &r.Hops[i]
		var ground, gap, height Cell
		if i != len(moves.LeadIn()) || !move.Technique.Jumps() { // nowhere else does it count
			move.Early = 0
		}
		if i < len(r.Hops)-1 {
			ground.Text = onTheGround(move, hop)
		}
		if margin := r.Margins[i]; margin.Block > 0 {
			gap, height = Number(margin.Gap, 2), Number(margin.Height, 2)
		}
		t.addRow(whole(hop.Number), Cell{Text: timedTechnique(move)}, Cell{Text: effort(&played, move, moves.After(i))}, ground,
			Number(hop.Prestrafe, 2), gap, height, notes(&run.Run{Hops: r.Hops}, i))
	}
	return t
}

func timedTechnique(move link.Move) string {
	if move.Early > 0 {
		return words.Say("cell.early", "technique", move.Technique.String(), "early", move.Early, "ms", move.DuckMs)
	}
	if move.DuckMs > 0 {
		return words.Say("cell.duck-at", "technique", move.Technique.String(), "ms", move.DuckMs)
	}
	return move.Technique.String()
}

func effort(played *scenario.Scenario, move link.Move, next link.Technique) string {
	switch {
	case played.Air == scenario.AirNone:
		return words.Say("cell.no-strafing")
	case move.UpTo == 0 && played.HoldsBack() && played.Settings.Cap && next.Jumps():
		return words.Say("cell.under-cap", "brake", move.BrakeTo)
	case move.BrakeTo == 0 && move.UpTo == 0:
		return words.Say("cell.flat-out")
	case move.BrakeTo == 0:
		return words.Say("cell.up-to", "most", move.UpTo)
	case move.UpTo == 0:
		return words.Say("cell.brake", "brake", move.BrakeTo)
	case move.UpTo == move.BrakeTo:
		return words.Say("cell.brake-hold", "brake", move.BrakeTo)
	default:
		return words.Say("cell.brake-up-to", "brake", move.BrakeTo, "most", move.UpTo)
	}
}

func onTheGround(move link.Move, hop *run.Hop) string {
	if move.ToEdge {
		return words.Say("cell.to-edge")
	}
	if move.Fog == link.Jumpbug && !hop.MissedJumpbug && hop.GroundFrames == 0 {
		return words.Say("note.jumpbug")
	}
	return words.Say("cell.fog", "fog", fogAfter(hop))
}

// fogAfter counts the frames on the ground as players do, with the next jump's own.
func fogAfter(hop *run.Hop) int { return hop.GroundFrames + 1 }
