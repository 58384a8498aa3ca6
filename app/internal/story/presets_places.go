package story

import (
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

var serverPresets = []Preset{
	{"sticky-ground", "Why do I stick to the ground at high fps?", "v=1&hops=1&tail=1500&b.fps=250&c.fps=1000", func(r []scenario.Study) string {
		return words.Legacy("Stamina takes its share of your speed once a frame, however short. After one jump, speed dips to %.1f u/s at %g fps, %.1f at %g and %.1f at %g.",
			lowestSpeed(&r[0]), r[0].Scenario.FPS, lowestSpeed(&r[1]), r[1].Scenario.FPS, lowestSpeed(&r[2]), r[2].Scenario.FPS)
	}},
	{"restore-rate", "What does mp_stamina_restore_rate change?", "v=1&fps=250&hops=1&tail=1500&b.restorerate=100&c.fps=100", func(r []scenario.Study) string {
		return words.Legacy("It evens out fps. At %g fps a landing slows you to %.1f u/s; with the rate at %g, only to %.1f, near the %.1f of a player at %g fps.",
			r[0].Scenario.FPS, lowestSpeed(&r[0]), r[1].Settings.RestoreRate, lowestSpeed(&r[1]), lowestSpeed(&r[2]), r[2].Scenario.FPS)
	}},
	{"slow-without-the-cap", "Why am I still slow with the speed cap off?", "v=1&hops=5&fog=2&air=best&cap=0&b.penalty=0&c.cap=1&d.cap=1&d.penalty=0", func(r []scenario.Study) string {
		return words.Legacy("Stamina still brakes every ground frame. Uncapped, you average %.2f u/s with it and %.2f without. "+
			"Capped, it is %.2f with and %.2f without: the braking spares you crops.",
			averageSpeed(&r[0]), averageSpeed(&r[1]), averageSpeed(&r[2]), averageSpeed(&r[3]))
	}},
	{"old-engine-at-144-fps", "What does 144 fps do on an old engine and a new one?", "v=1&fps=144&fog=2&hops=3&b.engine=old", func(r []scenario.Study) string {
		return words.Legacy("The old one cuts each frame to %d ms and runs at %.1f%% of real time. The same hops take %d frames there, and %d on the new one.",
			r[1].Frames[0].Command.Msec, 100*r[1].Scenario.GameSpeed(), r[1].Summary.Frames, r[0].Summary.Frames)
	}},
}

var blockPresets = []Preset{
	{"row-of-blocks", "What does hopping up a row of blocks do to stamina?", "v=1&duck=100&hops=4&pattern=s&rise=24&b.rise=0", func(r []scenario.Study) string {
		return words.Legacy("Each landing comes sooner, so more is left: %.0f ms on %g-unit steps, against %.0f on the flat. The last hop rises %.2f units instead of %.2f.",
			lastStamina(&r[0]), r[0].Scenario.Rise, lastStamina(&r[1]), lastHeight(&r[0]), lastHeight(&r[1]))
	}},
	{"can-this-row-be-done", "Can this row of blocks be done?", "v=1&hops=4&pattern=n1v299s2c580s1c470v299s1c640&air=human&course=g175l32g175l32g160l64r20g180l48r-20&panel=course", func(r []scenario.Study) string {
		return words.Legacy("Yes: by our estimate a skilled player gets over its %d blocks in %s ms, with the plan below. Drag the blocks to make the row your own.",
			r[0].LastHop().Block, thousands(r[0].Summary.GameMs))
	}},
	{"low-ceiling", "What does a low ceiling do to bhops?", "v=1&fog=2&hops=4&headroom=16&b.headroom=0", func(r []scenario.Study) string {
		braked := func(c *scenario.Study) float64 { return -100 * c.Hops[0].Budget.Stamina / c.Hops[0].LandSpeed }
		return words.Legacy("Stamina has less time to run out. With %g units of headroom a hop takes %d ms instead of %d, and leaves %.0f ms of it instead of %.0f. "+
			"A frame on the ground then loses %.0f%% of your speed to it, not %.0f%%.",
			r[0].Scenario.Headroom, r[0].Hops[0].AirMs, r[1].Hops[0].AirMs, r[0].Hops[1].Stamina, r[1].Hops[1].Stamina, braked(&r[0]), braked(&r[1]))
	}},
}
