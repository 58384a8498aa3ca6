package story

import (
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

var hopPresets = []Preset{
	{"standup-or-normal", "Normal or standup bhop: which jumps higher?", "v=1&hops=4&pattern=s&tail=800&b.pattern=n", func(r []scenario.Study) string {
		standup, normal := r[0].LastHop(), r[1].LastHop()
		return words.Legacy("The standup: %.2f units against %.2f by hop %d. Ducking keeps you in the air %.0f ms longer, "+
			"so less of the stamina timer is left to weaken the next jump.", standup.Height, normal.Height, standup.Number, normal.Stamina-standup.Stamina)
	}},
	{"standup-in-half-life", "Does a standup jump higher in Half-Life?", "v=1&hops=4&pattern=s&game=hl&b.pattern=n", func(r []scenario.Study) string {
		return words.Legacy("No. Half-Life has no stamina, so a standup rises %.2f units and a normal hop %.2f. The standup only stays up %d ms longer.",
			lastHeight(&r[0]), lastHeight(&r[1]), r[0].LastHop().AirMs-r[1].LastHop().AirMs)
	}},
	{"ducking-early", "What does ducking early cost?", "v=1&duck=50&hops=3&pattern=s&air=best&cap=0&b.duck=550", func(r []scenario.Study) string {
		return words.Legacy("Speed, because ducked strafing is weak. After %d standups you land at %.2f u/s if you duck at %g ms, and at %.2f if you wait until %g.",
			len(r[0].Hops), r[0].Summary.FinalSpeed, r[0].Scenario.Duck, r[1].Summary.FinalSpeed, r[1].Scenario.Duck)
	}},
	{"fastest-mixture", "Which mixture of hops is fastest?", mixtureLink, func(r []scenario.Study) string {
		return words.Legacy("Over %d normal or standup hops, %s (n normal, s standup, then frames on the ground) averages %.2f u/s. "+
			"Normal hops alone reach %.2f at best, and standups %.2f.",
			len(r[0].Hops), r[0].Scenario.Pattern, averageSpeed(&r[0]), averageSpeed(&r[1]), averageSpeed(&r[2]))
	}},
	{"frames-on-the-ground", "What do 1, 2 and 3 frames on the ground cost?", "v=1&hops=2&ground=none&b.fog=2&c.fog=3", func(r []scenario.Study) string {
		cost := func(i int) float64 { return r[i].Hops[0].LandSpeed - r[i].Hops[1].Prestrafe }
		return words.Legacy("Landing at %.0f u/s, one frame costs %.2f, two cost %.2f and three cost %.2f. The first is the jump itself, which pays no friction or stamina.",
			r[0].Hops[0].LandSpeed, cost(0), cost(1), cost(2))
	}},
	{"two-frames-or-one", "When are two ground frames better than one?", "v=1&hops=2&air=best&ground=none&b.fog=2", func(r []scenario.Study) string {
		perfect := &r[0].Hops[1]
		return words.Legacy("When you land over the cap. A perfect bhop at %.2f u/s is cropped to %.2f; one more frame slows you to %.2f, and you keep it all.",
			perfect.Prestrafe, perfect.Prestrafe+perfect.Budget.Cap, r[1].Hops[1].Prestrafe)
	}},
	{"full-jump-again", "How long until a full jump again?", "v=1&interval=1320&hops=2&b.interval=0", func(r []scenario.Study) string {
		return words.Legacy("%s ms from the last take-off, at %g fps. Then you rise the full %.2f units; jump at once and you get %.2f.",
			thousands(recoveryMs(&r[0])), r[0].Scenario.FPS, lastHeight(&r[0]), lastHeight(&r[1]))
	}},
	{"countjump", "What does a countjump gain?", "v=1&hops=2&pattern=tn&speed=275&air=best&b.hops=1&b.pattern=n", func(r []scenario.Study) string {
		count, plain := r[0].LastHop(), r[1].LastHop()
		return words.Legacy("A double duck gives %d frames of air strafing and sets no stamina. The jump then starts at %.2f u/s instead of %.2f, and goes %.2f units further.",
			r[0].Hops[0].AirFrames, count.Prestrafe, plain.Prestrafe, count.Distance-plain.Distance)
	}},
	{"double-duck-after-landing", "Why does a double duck after landing cost so much?", "v=1&hops=2&pattern=n2t&b.penalty=0&panel=budget", func(r []scenario.Study) string {
		lost := func(r *scenario.Study) float64 { return r.Hops[0].LandSpeed - r.Hops[1].Prestrafe }
		return words.Legacy("Unlike a jump, it needs a frame on the ground, and the last jump's stamina is still there. Here it costs %.2f u/s; with no stamina, %.2f.",
			lost(&r[0]), lost(&r[1]))
	}},
}

// mixtureLink holds the solver's three patterns; a test keeps it so.
const mixtureLink = "v=1&duck=200&hops=4&pattern=n2s2s2n1&air=best&ground=none&b.pattern=n2n3n2n1&c.pattern=s2s2s2s1"
