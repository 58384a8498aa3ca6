// Package recap puts what a review finds into sentences and tables. It works nothing out itself.
package recap

import (
	"fuser2/app/internal/dem"
	"fuser2/app/internal/review"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// Cost is a review.Cost in words.
type Cost struct {
	Text  string  `json:"text"`
	Speed float64 `json:"speed"` // units/s, summed over the jumps
	Jump  int     `json:"-"`     // the index of the one that Text names
}

// Costs names what cost most in a demo, the dearest first.
func Costs(v *review.Review) (costs []Cost) {
	for _, cost := range v.Costs() {
		costs = append(costs, Cost{costText(v, cost), cost.Speed, cost.Example})
	}
	return costs
}

func costText(v *review.Review, cost review.Cost) string {
	j := &v.Jumps[cost.Example]
	record := v.Record(j.Frame)
	switch cost.Cause {
	case review.ByCap:
		return words.Say("recap.cost.cap", "jumps", cost.Jumps, "speed", cost.Speed, "record", record,
			"before", j.Prestrafe, "after", v.Run.Frames[j.Frame].State.Speed(), "limit", v.Run.Settings.CapLimit())
	case review.ByGround:
		return words.Say("recap.cost.ground", "jumps", cost.Jumps, "speed", cost.Speed, "record", record,
			"fog", j.Fog, "stamina", cost.Stamina, "friction", cost.Friction)
	case review.ByBraking:
		return words.Say("recap.cost.braking", "jumps", cost.Jumps, "speed", cost.Speed, "record", record,
			"lost", cost.Lost, "sync", j.Sync)
	default:
		return words.Say("recap.cost.walls", "jumps", cost.Jumps, "speed", cost.Speed, "record", record, "lost", cost.Lost)
	}
}

// NoCosts follows the Summary of a complete demo that has jumps, and no Costs.
func NoCosts() string { return words.Say("recap.cost.none", "speed", review.LeastLoss) }

// Summary tells of a demo's jumps, their frames on the ground and their stamina.
func Summary(v *review.Review) string {
	t := v.Tally()
	var fogs, lowered string
	if t.AtOnce > 0 {
		fogs = words.Say("recap.fogs", "jumps", t.AtOnce, "ms", run.AtOnceMs,
			"fog1", t.FogPercents[0], "fog2", t.FogPercents[1], "fog3", t.FogPercents[2])
	}
	if t.Lowered > 0 {
		lowered = words.Say("recap.lowered", "jumps", t.Lowered, "percent", t.HeightLost)
	}
	return words.Paragraph(words.Say("recap.count", "jumps", t.Jumps), fogs, lowered)
}

// About says where a recording comes from.
func About(v *review.Review) string {
	r, place := v.Recording, "named"
	if r.Map == "" {
		place = "unnamed"
	} else if r.Simulated && r.Map == dem.ExampleMap {
		place = "example"
	}
	return words.Say("recap.about", "simulated", r.Simulated, "game", words.Say("choice.game."+v.Game()), "place", place, "map", r.Map,
		"seconds", float64(v.Run.Summary.GameMs)/1000, "fps", r.FPS, "speed", v.Run.Settings.MaxSpeed)
}

// Warnings tell how far a recording can be trusted.
func Warnings(v *review.Review) (warnings []string) {
	r := v.Recording
	if r.Simulated {
		warnings = append(warnings, words.Say("recap.warn.simulated"))
	}
	if r.OldProtocol {
		warnings = append(warnings, words.Say("recap.warn.protocol"))
	}
	if r.CutOff {
		warnings = append(warnings, words.Say("recap.warn.cut-off", "record", v.Record(len(v.Notes)-1)))
	}
	if !r.Complete {
		warnings = append(warnings, words.Say("recap.warn.gaps"))
	}
	return warnings
}

// JumpTitle names a clip's jump and says where it comes from.
func JumpTitle(c *review.Clip) string {
	r := c.Review.Recording
	return words.Say("clip.title", "kind", c.Jump.Kind.Name(), "record", c.Review.Record(c.Jump.Frame),
		"simulated", r.Simulated, "complete", r.Complete)
}

// JumpFigures gives what a jumpstats plugin would print.
func JumpFigures(c *review.Clip) string {
	v, j := c.Review, c.Jump
	teleported := v.Teleported(j)
	figures := words.Say("clip.figures", "distance", j.Distance, "landed", j.Landed || teleported, "failed", j.Failed,
		"prestrafe", j.Prestrafe, "cropped", j.Cropped, "strafes", len(j.Strafes), "sync", j.Sync)
	if !v.KnowsDistance(j) {
		figures = words.Paragraph(
			words.Say("clip.start", "prestrafe", j.Prestrafe, "cropped", j.Cropped, "strafes", len(j.Strafes), "sync", j.Sync),
			words.Say("clip.no-distance", "teleported", teleported))
	}
	var jumpbug, fog, stamina string
	if j.Jumpbug {
		jumpbug = words.Say("clip.jumpbug")
	}
	if j.Before != nil && v.KnowsFog(j) {
		fog = words.Say("clip.fog", "fog", j.Fog)
	}
	if j.Stamina > 0 {
		stamina = words.Say("clip.stamina", "stamina", j.Stamina)
	}
	return words.Paragraph(figures, jumpbug, fog, stamina)
}

// WhatIf says what a clip's change does, and how far that can be trusted.
func WhatIf(c *review.Clip, w *review.WhatIf) string {
	if c.Change.What == review.NoChange {
		return trust(w)
	}
	afterStandup := c.Jump.Before != nil && c.Jump.Before.LandDucked
	outcome := words.Say("whatif.outcome", "change", string(c.Change.What), "to", c.Change.To, "fog", c.Jump.Fog, "standup", afterStandup,
		"starts", w.Prestrafe.Matters, "prestrafe", w.Prestrafe.To, "oldPrestrafe", w.Prestrafe.From, "cap", string(w.Cap),
		"launches", w.Launch.Matters, "launch", w.Launch.To, "oldLaunch", w.Launch.From,
		"more", w.Prestrafe.Matters || w.Cap != "" || w.Launch.Matters, "reach", string(w.Reach), "units", w.Units)
	if w.StandsEarly {
		outcome = words.Paragraph(outcome, words.Say("whatif.stands-early"))
	}
	if w.KeepsDuck {
		outcome = words.Paragraph(outcome, words.Say("whatif.keeps-duck"))
	}
	return words.Paragraph(outcome, trust(w))
}

func trust(w *review.WhatIf) string {
	const leastShown = 0.01 // "to within 0.00" would claim too much
	switch {
	case w.Touched:
		return words.Say("whatif.touched")
	case w.Strays:
		return words.Say("whatif.strays")
	default:
		return words.Say("whatif.faithful", "speed", max(w.Deviation, leastShown))
	}
}

// Fitted says how near a fitted strafer comes to its recorded jump.
func Fitted(f *review.Fit) string {
	text := words.Say("fit.nearest", "strafer", f.Hand.Describe(), "distance", f.Distance, "speed", f.MaxSpeed)
	if f.OtherKind == "" {
		return text
	}
	return words.Paragraph(text, words.Say("fit.other-kind", "kind", f.OtherKind.Name()))
}
