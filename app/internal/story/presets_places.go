package story

import (
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

var serverPresets = []Preset{
	{"sticky-ground", "v=1&hops=1&tail=1500&b.fps=250&c.fps=1000", func(s []scenario.Study) string {
		return words.Say("preset.sticky-ground.answer", "a", lowestSpeed(&s[0]), "b", lowestSpeed(&s[1]), "c", lowestSpeed(&s[2]),
			"fpsA", s[0].Scenario.FPS, "fpsB", s[1].Scenario.FPS, "fpsC", s[2].Scenario.FPS)
	}},
	{"restore-rate", "v=1&fps=250&hops=1&tail=1500&b.restorerate=100&c.fps=100", func(s []scenario.Study) string {
		return words.Say("preset.restore-rate.answer", "a", lowestSpeed(&s[0]), "b", lowestSpeed(&s[1]), "c", lowestSpeed(&s[2]),
			"fpsA", s[0].Scenario.FPS, "rate", s[1].Settings.RestoreRate, "fpsC", s[2].Scenario.FPS)
	}},
	{"slow-without-the-cap", "v=1&hops=5&fog=2&air=best&cap=0&b.penalty=0&c.cap=1&d.cap=1&d.penalty=0", func(s []scenario.Study) string {
		return words.Say("preset.slow-without-the-cap.answer",
			"a", averageSpeed(&s[0]), "b", averageSpeed(&s[1]), "c", averageSpeed(&s[2]), "d", averageSpeed(&s[3]))
	}},
	{"old-engine-at-144-fps", "v=1&fps=144&fog=2&hops=3&b.engine=old", func(s []scenario.Study) string {
		return words.Say("preset.old-engine-at-144-fps.answer", "ms", s[1].Frames[0].Command.Msec,
			"percent", 100*s[1].Scenario.GameSpeed(), "old", s[1].Summary.Frames, "new", s[0].Summary.Frames)
	}},
}

var blockPresets = []Preset{
	{"row-of-blocks", "v=1&duck=100&hops=4&pattern=s&rise=24&b.rise=0", func(s []scenario.Study) string {
		return words.Say("preset.row-of-blocks.answer", "rise", s[0].Scenario.Rise,
			"staminaA", lastStamina(&s[0]), "staminaB", lastStamina(&s[1]), "a", lastHeight(&s[0]), "b", lastHeight(&s[1]))
	}},
	{"can-this-row-be-done",
		"v=1&hops=4&pattern=n1v299s2c580s1c470v299s1c640&air=human&course=g175l32g175l32g160l64r20g180l48r-20&panel=course",
		func(s []scenario.Study) string {
			return words.Say("preset.can-this-row-be-done.answer", "blocks", s[0].LastHop().Block, "ms", s[0].Summary.GameMs)
		}},
	{"low-ceiling", "v=1&fog=2&hops=4&headroom=16&b.headroom=0", func(s []scenario.Study) string {
		low, open := s[0].Hops, s[1].Hops
		percentLost := func(hop *run.Hop) float64 { return -100 * hop.Budget.Stamina / hop.LandSpeed }
		return words.Say("preset.low-ceiling.answer", "headroom", s[0].Scenario.Headroom, "msA", low[0].AirMs, "msB", open[0].AirMs,
			"staminaA", low[1].Stamina, "staminaB", open[1].Stamina, "a", percentLost(&low[0]), "b", percentLost(&open[0]))
	}},
}
