package story

import (
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

var hopPresets = []Preset{
	{"standup-or-normal", "v=1&hops=4&pattern=s&tail=800&b.pattern=n", twoArcs, func(s []scenario.Study) string {
		standup, normal := s[0].LastHop(), s[1].LastHop()
		return words.Say("preset.standup-or-normal.answer",
			"standup", standup.Height, "normal", normal.Height, "hop", standup.Number, "ms", standup.AirMs-normal.AirMs)
	}},
	{"standup-in-half-life", "v=1&hops=4&pattern=s&game=hl&b.pattern=n", twoArcs, func(s []scenario.Study) string {
		standup, normal := s[0].LastHop(), s[1].LastHop()
		return words.Say("preset.standup-in-half-life.answer",
			"standup", standup.Height, "normal", normal.Height, "ms", standup.AirMs-normal.AirMs)
	}},
	{"ducking-early", "v=1&duck=50&hops=3&pattern=s&air=best&cap=0&b.duck=550", finalSpeeds, func(s []scenario.Study) string {
		return words.Say("preset.ducking-early.answer", "hops", len(s[0].Hops),
			"a", s[0].Summary.FinalSpeed, "duckA", s[0].Scenario.Duck, "b", s[1].Summary.FinalSpeed, "duckB", s[1].Scenario.Duck)
	}},
	{"fastest-mixture", mixtureLink, mixtureAverages, func(s []scenario.Study) string {
		return words.Say("preset.fastest-mixture.answer", "hops", len(s[0].Hops),
			"mixed", averageSpeed(&s[0]), "normal", averageSpeed(&s[1]), "standup", averageSpeed(&s[2]))
	}},
	{"frames-on-the-ground", "v=1&hops=2&ground=none&b.fog=2&c.fog=3", groundLosses, func(s []scenario.Study) string {
		return words.Say("preset.frames-on-the-ground.answer",
			"speed", s[0].Hops[0].LandSpeed, "a", groundLoss(&s[0]), "b", groundLoss(&s[1]), "c", groundLoss(&s[2]))
	}},
	{"two-frames-or-one", "v=1&hops=2&air=best&ground=none&b.fog=2", secondTakeOffs, func(s []scenario.Study) string {
		perfect := &s[0].Hops[1]
		return words.Say("preset.two-frames-or-one.answer",
			"speed", perfect.Prestrafe, "cropped", perfect.Prestrafe+perfect.Budget.Cap, "slowed", s[1].Hops[1].Prestrafe)
	}},
	{"full-jump-again", "v=1&interval=1320&hops=2&b.interval=0", recovery, func(s []scenario.Study) string {
		return words.Say("preset.full-jump-again.answer",
			"ms", recoveryMs(&s[0]), "fps", s[0].Scenario.FPS, "a", lastHeight(&s[0]), "b", lastHeight(&s[1]))
	}},
	{"countjump", "v=1&hops=2&pattern=tn&speed=275&air=best&b.hops=1&b.pattern=n", countJumpGain, func(s []scenario.Study) string {
		return words.Say("preset.countjump.answer",
			"a", s[0].LastHop().Prestrafe, "b", s[1].LastHop().Prestrafe, "far", lastJump(&s[0]).Distance, "near", lastJump(&s[1]).Distance)
	}},
	{"double-duck-after-landing", "v=1&hops=2&pattern=n2t&b.penalty=0&panel=budget", groundLosses, func(s []scenario.Study) string {
		return words.Say("preset.double-duck-after-landing.answer", "a", groundLoss(&s[0]), "b", groundLoss(&s[1]))
	}},
}

// mixtureLink holds the solver's three patterns; a test keeps it so.
const mixtureLink = "v=1&duck=200&hops=4&pattern=n2s2s2n1&air=best&ground=none&b.pattern=n2n3n2n1&c.pattern=s2s2s2s1"

// strafers are three levels of skill and a machine, each with its prestrafe and short of the cap. A test holds them to link.Skills.
const strafers = "&speed=275&air=human&strafes=8&insync=85&switch=10&ease=1&b.speed=273&b.strafes=6&b.insync=81&b.switch=22" +
	"&c.speed=259&c.strafes=3&c.insync=43&c.switch=67&d.air=cap&panel=jumps"

// NamedJumps has a preset for each kind of jump that jumpstats plugins name. They share one card of the gallery.
var NamedJumps = []Preset{
	namedJump("long-jump", run.LongJump, "duck=660&hops=1&pattern=s"),
	namedJump("high-jump", run.HighJump, "duck=660&pattern=s&runup=100&approach=30&ground=best&course=g200l200"),
	namedJump("count-jump", run.CountJump, "duck=660&hops=2&pattern=ts&ground=best"),
	namedJump("double-count-jump", run.DoubleCountJump, "duck=660&hops=3&pattern=tts&ground=best"),
	namedJump("multi-count-jump", run.MultiCountJump, "duck=660&hops=4&pattern=ttts&d.pattern=ttv295ts"),
	namedJump("standup-count-jump", run.StandupCountJump, "duck=660&hops=2&pattern=tc100s&ground=best"),
	namedJump("bhop", run.Bhop, "duck=570&hops=2&pattern=ns"),
	namedJump("standup-bhop", run.StandupBhop, "duck=580&hops=2&pattern=s"),
	namedJump("weird-jump", run.WeirdJump, "duck=660&hops=2&pattern=ws&drop=30"),
	namedJump("drop-bhop", run.DropBhop, "duck=610&hops=2&pattern=ns&drop=100"),
}

var strafingPresets = []Preset{
	{"how-many-strafes", "v=1&duck=660&hops=1&pattern=s&speed=273&air=human&strafes=7&insync=81&turn=300&switch=30" +
		"&b.strafes=3&c.strafes=12&panel=sweep&sweep=jump_distance&sweep.x=strafes",
		distances, func(s []scenario.Study) string {
			return words.Say("preset.how-many-strafes.answer", "a", wholeUnits(&s[0]), "b", wholeUnits(&s[1]), "c", wholeUnits(&s[2]),
				"strafesA", len(lastJump(&s[0]).Strafes), "strafesB", len(lastJump(&s[1]).Strafes),
				"strafesC", len(lastJump(&s[2]).Strafes))
		}},
}

func namedJump(slug string, kind run.Kind, keys string) Preset {
	return Preset{slug, "v=1&" + keys + strafers, distances, func(s []scenario.Study) string {
		var tiers []string
		for i, least := range kind.Tiers(s[0].Settings.MaxSpeed) {
			tiers = append(tiers, words.Say("preset.tier", "tier", run.TierNames[i], "least", least))
		}
		return words.Paragraph(words.Say("preset."+slug+".meaning"), words.Say("preset.distances",
			"a", wholeUnits(&s[0]), "b", wholeUnits(&s[1]), "c", wholeUnits(&s[2]), "d", wholeUnits(&s[3]),
			"tiers", words.List(tiers)))
	}}
}

var serverPresets = []Preset{
	{"sticky-ground", "v=1&hops=1&tail=1500&b.fps=250&c.fps=1000", dips, func(s []scenario.Study) string {
		return words.Say("preset.sticky-ground.answer", "a", lowestSpeed(&s[0]), "b", lowestSpeed(&s[1]), "c", lowestSpeed(&s[2]),
			"fpsA", s[0].Scenario.FPS, "fpsB", s[1].Scenario.FPS, "fpsC", s[2].Scenario.FPS)
	}},
	{"restore-rate", "v=1&fps=250&hops=1&tail=1500&b.restorerate=100&c.fps=100", dips, func(s []scenario.Study) string {
		return words.Say("preset.restore-rate.answer", "a", lowestSpeed(&s[0]), "b", lowestSpeed(&s[1]), "c", lowestSpeed(&s[2]),
			"fpsA", s[0].Scenario.FPS, "rate", s[1].Settings.RestoreRate, "fpsC", s[2].Scenario.FPS)
	}},
	{"slow-without-the-cap", "v=1&hops=5&fog=2&air=best&cap=0&b.penalty=0&c.cap=1&d.cap=1&d.penalty=0",
		cappedAverages, func(s []scenario.Study) string {
			return words.Say("preset.slow-without-the-cap.answer",
				"a", averageSpeed(&s[0]), "b", averageSpeed(&s[1]), "c", averageSpeed(&s[2]), "d", averageSpeed(&s[3]))
		}},
	{"old-engine-at-144-fps", "v=1&fps=144&fog=2&hops=3&b.engine=old", engines, func(s []scenario.Study) string {
		return words.Say("preset.old-engine-at-144-fps.answer", "ms", s[1].Frames[0].Command.Msec,
			"percent", 100*s[1].Scenario.GameSpeed(), "old", s[1].Summary.Frames, "new", s[0].Summary.Frames)
	}},
}

var blockPresets = []Preset{
	{"row-of-blocks", "v=1&duck=100&hops=4&pattern=s&rise=24&b.rise=0", stairs, func(s []scenario.Study) string {
		return words.Say("preset.row-of-blocks.answer", "rise", s[0].Scenario.Rise,
			"staminaA", lastStamina(&s[0]), "staminaB", lastStamina(&s[1]), "a", lastHeight(&s[0]), "b", lastHeight(&s[1]))
	}},
	{"can-this-row-be-done",
		"v=1&hops=4&pattern=n1v301s2c580s1c470v301n1&speed=273&air=human&insync=81" +
			"&course=g175l32g175l32g160l64r20g180l48r-20&panel=course",
		blocksReached, func(s []scenario.Study) string {
			return words.Say("preset.can-this-row-be-done.answer", "blocks", s[0].LastHop().Block, "ms", s[0].Summary.GameMs)
		}},
	{"low-ceiling", "v=1&fog=2&hops=4&headroom=16&b.headroom=0", ceilings, func(s []scenario.Study) string {
		low, open := s[0].Hops, s[1].Hops
		return words.Say("preset.low-ceiling.answer", "headroom", s[0].Scenario.Headroom, "msA", low[0].AirMs, "msB", open[0].AirMs,
			"staminaA", low[1].Stamina, "staminaB", open[1].Stamina, "a", percentLost(&s[0]), "b", percentLost(&s[1]))
	}},
}
