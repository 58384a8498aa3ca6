package recap

import (
	"fuser2/app/internal/review"
	"fuser2/physics/words"
)

// JumpTitle names a clip's jump and says where it comes from.
func JumpTitle(c *review.Clip) string {
	v, j := c.Review, c.Jump
	return words.Say("clip.heading", "kind", j.Kind.Name(), "timed", v.Clock.By != review.NoClock, "time", TimeOf(v, j.Frame),
		"simulated", v.Recording.Simulated, "exact", v.KnowsCommands(j))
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
	return words.Paragraph(figures, onTheMap(v, j), jumpbug, fog, stamina)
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
	outcome = words.Paragraph(outcome, whatIfOnTheMap(w))
	if w.StandsEarly {
		outcome = words.Paragraph(outcome, words.Say("whatif.stands-early"))
	}
	if w.KeepsDuck {
		outcome = words.Paragraph(outcome, words.Say("whatif.keeps-duck"))
	}
	return words.Paragraph(outcome, trust(w))
}

func trust(w *review.WhatIf) string {
	return words.Paragraph(whereItRan(w), faithfulness(w))
}

func faithfulness(w *review.WhatIf) string {
	const leastShown = 0.01 // "to within 0.00" would claim too much
	switch {
	case w.Touched && w.OnMap:
		return words.Say("whatif.touched-unknown")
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
