package story

import (
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

var hopPresets = []Preset{
	{"standup-or-normal", "v=1&hops=4&pattern=s&tail=800&b.pattern=n", func(s []scenario.Study) string {
		standup, normal := s[0].LastHop(), s[1].LastHop()
		return words.Say("preset.standup-or-normal.answer",
			"standup", standup.Height, "normal", normal.Height, "hop", standup.Number, "ms", normal.Stamina-standup.Stamina)
	}},
	{"standup-in-half-life", "v=1&hops=4&pattern=s&game=hl&b.pattern=n", func(s []scenario.Study) string {
		standup, normal := s[0].LastHop(), s[1].LastHop()
		return words.Say("preset.standup-in-half-life.answer",
			"standup", standup.Height, "normal", normal.Height, "ms", standup.AirMs-normal.AirMs)
	}},
	{"ducking-early", "v=1&duck=50&hops=3&pattern=s&air=best&cap=0&b.duck=550", func(s []scenario.Study) string {
		return words.Say("preset.ducking-early.answer", "hops", len(s[0].Hops),
			"a", s[0].Summary.FinalSpeed, "duckA", s[0].Scenario.Duck, "b", s[1].Summary.FinalSpeed, "duckB", s[1].Scenario.Duck)
	}},
	{"fastest-mixture", mixtureLink, func(s []scenario.Study) string {
		return words.Say("preset.fastest-mixture.answer", "hops", len(s[0].Hops), "pattern", s[0].Scenario.Pattern,
			"mixed", averageSpeed(&s[0]), "normal", averageSpeed(&s[1]), "standup", averageSpeed(&s[2]))
	}},
	{"frames-on-the-ground", "v=1&hops=2&ground=none&b.fog=2&c.fog=3", func(s []scenario.Study) string {
		return words.Say("preset.frames-on-the-ground.answer",
			"speed", s[0].Hops[0].LandSpeed, "a", groundLoss(&s[0]), "b", groundLoss(&s[1]), "c", groundLoss(&s[2]))
	}},
	{"two-frames-or-one", "v=1&hops=2&air=best&ground=none&b.fog=2", func(s []scenario.Study) string {
		perfect := &s[0].Hops[1]
		return words.Say("preset.two-frames-or-one.answer",
			"speed", perfect.Prestrafe, "cropped", perfect.Prestrafe+perfect.Budget.Cap, "slowed", s[1].Hops[1].Prestrafe)
	}},
	{"full-jump-again", "v=1&interval=1320&hops=2&b.interval=0", func(s []scenario.Study) string {
		return words.Say("preset.full-jump-again.answer",
			"ms", recoveryMs(&s[0]), "fps", s[0].Scenario.FPS, "a", lastHeight(&s[0]), "b", lastHeight(&s[1]))
	}},
	{"countjump", "v=1&hops=2&pattern=tn&speed=275&air=best&b.hops=1&b.pattern=n", func(s []scenario.Study) string {
		count, plain := s[0].LastHop(), s[1].LastHop()
		return words.Say("preset.countjump.answer",
			"frames", s[0].Hops[0].AirFrames, "a", count.Prestrafe, "b", plain.Prestrafe, "gain", count.Distance-plain.Distance)
	}},
	{"double-duck-after-landing", "v=1&hops=2&pattern=n2t&b.penalty=0&panel=budget", func(s []scenario.Study) string {
		return words.Say("preset.double-duck-after-landing.answer", "a", groundLoss(&s[0]), "b", groundLoss(&s[1]))
	}},
}

// mixtureLink holds the solver's three patterns; a test keeps it so.
const mixtureLink = "v=1&duck=200&hops=4&pattern=n2s2s2n1&air=best&ground=none&b.pattern=n2n3n2n1&c.pattern=s2s2s2s1"
