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
	Place         // of the jump that Text names
}

// Costs names what cost most in a demo, the dearest first.
func Costs(v *review.Review) (costs []Cost) {
	for _, cost := range v.Costs() {
		costs = append(costs, Cost{costText(v, cost), cost.Speed, placeOf(v, cost.Example)})
	}
	return costs
}

func costText(v *review.Review, cost review.Cost) string {
	j := &v.Jumps[cost.Example]
	time := TimeOf(v, j.Frame)
	switch cost.Cause {
	case review.ByCap:
		return words.Say("recap.lost.cap", "jumps", cost.Jumps, "speed", cost.Speed, "time", time,
			"before", j.Prestrafe, "after", v.Run.Frames[j.Frame].State.Speed(), "limit", v.Run.Settings.CapLimit())
	case review.ByGround:
		return words.Say("recap.lost.ground", "jumps", cost.Jumps, "speed", cost.Speed, "time", time,
			"fog", j.Fog, "stamina", cost.Stamina, "friction", cost.Friction)
	case review.ByBraking:
		return words.Say("recap.lost.braking", "jumps", cost.Jumps, "speed", cost.Speed, "time", time,
			"lost", cost.Lost, "sync", j.Sync)
	case review.ByFeature:
		return words.Say("recap.lost.feature", "feature", cost.Feature.String(),
			"jumps", cost.Jumps, "speed", cost.Speed, "time", time, "lost", cost.Lost)
	}
	if v.KnowsMap() {
		return words.Say("recap.lost.unknown", "jumps", cost.Jumps, "speed", cost.Speed, "time", time, "lost", cost.Lost)
	}
	return words.Say("recap.lost.walls", "jumps", cost.Jumps, "speed", cost.Speed, "time", time, "lost", cost.Lost)
}

// NoCosts follows the Summary of a complete demo that has jumps, and no Costs.
func NoCosts() string { return words.Say("recap.cost.none", "speed", review.LeastLoss) }

// Summary tells of a demo's jumps, and of the frames on the ground and the stamina of those in the run.
func Summary(v *review.Review) string {
	t := v.Tally()
	var inRun, fogs, lowered string
	if t.Jumps < len(v.Jumps) {
		inRun = words.Say("recap.in-run", "jumps", t.Jumps)
	}
	if t.AtOnce > 0 && t.Unknown > 0 {
		fogs = words.Say("recap.known-fogs", "jumps", t.AtOnce, "all", t.AtOnce+t.Unknown, "ms", run.AtOnceMs,
			"fog1", t.FogPercents[0], "fog2", t.FogPercents[1], "fog3", t.FogPercents[2])
	} else if t.AtOnce > 0 {
		fogs = words.Say("recap.fogs", "jumps", t.AtOnce, "ms", run.AtOnceMs,
			"fog1", t.FogPercents[0], "fog2", t.FogPercents[1], "fog3", t.FogPercents[2])
	}
	if t.Lowered > 0 {
		lowered = words.Say("recap.lowered", "jumps", t.Lowered, "percent", t.HeightLost)
	}
	return words.Paragraph(words.Say("recap.count", "jumps", len(v.Jumps)), inRun, fogs, lowered)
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
		warnings = append(warnings, words.Say("recap.warn.ends-early", "time", Time(v.Run.Summary.GameMs-v.Clock.FromMs)))
	}
	switch {
	case r.Rebuilt && v.KnowsFrames(0, len(v.Notes)):
		warnings = append(warnings, words.Paragraph(words.Say("recap.warn.rebuilt"), Exactness(v)))
	case r.Rebuilt:
		warnings = append(warnings, words.Paragraph(words.Say("recap.warn.rebuilt"), Exactness(v), words.Say("recap.warn.rest")))
	case !r.Complete:
		warnings = append(warnings, words.Say("recap.warn.gaps"))
	}
	return append(warnings, mapWarnings(v)...)
}
