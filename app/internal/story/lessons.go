package story

import (
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Lesson is one point of the teaching page, with a figure that shows it.
type Lesson struct {
	ID, Title, Text, Formula string
	// Link sets up the figure. Its "charts" and "sliders" options pick what the figure shows.
	Link string
	// Finding reads the figure, and stays true wherever its slider goes.
	Finding func([]scenario.Study) string
}

// Lessons are the rules that the article gives, and what follows from them.
var Lessons = []Lesson{
	{
		ID: "timer", Title: "A jump starts a timer",
		Text: "Stamina, written σ, is a countdown: more of it is worse. Every jump sets it to the same value, " +
			"and every frame takes its own length off, in the air or on the ground.",
		Formula: "at a jump: σ = 1315.789\neach frame: σ = max(σ − msec, 0)",
		Link:    "v=1&hops=1&tail=900&charts=stamina&sliders=fps",
		Finding: func(r []scenario.Study) string {
			return words.Legacy("The jump sets σ to %.3f. At %g fps it has run out by the frame that starts %s ms after take-off.",
				r[0].Frames[0].State.Stamina, r[0].Scenario.FPS, thousands(recoveryMs(&r[0])))
		},
	},
	{
		ID: "launch", Title: "What is left weakens the next jump",
		Text: "Jump before the timer ends and you leave the ground more slowly. " +
			"Height goes with the square of that speed, so a bhop loses about a quarter of it.",
		Formula: "launch speed = (1 − 0.00019 σ) × 268.33",
		Link:    "v=1&hops=2&charts=vz&sliders=interval",
		Finding: func(r []scenario.Study) string {
			first, second := &r[0].Hops[0], &r[0].Hops[1]
			return words.Legacy("The second jump has σ = %.2f. It launches at %.2f u/s and rises %.2f units, against %.2f and %.2f for the first.",
				second.Stamina, second.VZ, second.Height, first.VZ, first.Height)
		},
	},
	{
		ID: "ground", Title: "It also brakes every frame on the ground",
		Text: "The same factor multiplies your speed in each ground frame, on top of friction. Friction allows for the frame's length " +
			"and stamina does not, so more frames mean more braking. Movement in the air is untouched.",
		Formula: "each ground frame: speed = speed × (1 − 0.00019 σ)",
		Link:    "v=1&fps=250&hops=1&tail=1200&b.fps=100&charts=speed&sliders=fps",
		Finding: func(r []scenario.Study) string {
			return words.Legacy("Holding forward after one jump, speed dips to %.1f u/s at %g fps, and to %.1f at %g.",
				lowestSpeed(&r[0]), r[0].Scenario.FPS, lowestSpeed(&r[1]), r[1].Scenario.FPS)
		},
	},
	{
		ID: "standup", Title: "A standup buys time, and time buys height",
		Text: "Ducking in the air pulls your feet up 18 units, so you fall further before you land. " +
			"The timer keeps running meanwhile, and the next jump starts with less of it.",
		Formula: "σ at the next jump = 1315.789 − time since the last",
		Link:    "v=1&hops=3&pattern=s&b.pattern=n&charts=stamina,height&sliders=duck",
		Finding: lastJumps,
	},
	{
		ID: "half-life", Title: "In Half-Life it buys nothing",
		Text:    "Half-Life has the same duck and the same longer fall, but no timer to run down. Every jump is a full one, whatever came before.",
		Formula: "σ = 0, so launch speed = 268.33",
		Link:    "v=1&hops=3&pattern=s&game=hl&b.pattern=n&charts=vz&sliders=duck",
		Finding: lastJumps,
	},
	{
		ID: "ducked-strafing", Title: "Ducked strafing is weak",
		Text: "A duck leaves a third of your movement keys, and so a third of your push in the air. A standup spends part of its flight " +
			"that way, and can be the slower hop. The figure is Half-Life, where stamina is out of the picture.",
		Formula: "ducked input = 0.333 × input",
		Link:    "v=1&hops=2&pattern=s&speed=320&air=best&game=hl&b.pattern=n&charts=speed&sliders=duck",
		Finding: func(r []scenario.Study) string {
			return words.Legacy("Standups that duck at %g ms average %.2f u/s. Normal hops average %.2f.",
				r[0].Scenario.Duck, averageSpeed(&r[0]), averageSpeed(&r[1]))
		},
	},
	{
		ID: "mixture", Title: "A mixture can beat both",
		Text: "Each technique lands with its own speed and stamina. The best chain picks, hop by hop, whichever brings it to the next jump " +
			"just under the speed cap. In a pattern, n is normal, s is standup, and a number is the frames on the ground.",
		Formula: "average speed = distance ÷ time",
		Link:    mixtureLink + "&charts=speed&sliders=duck",
		Finding: func(r []scenario.Study) string {
			return "Speed averages " + each(r, "u/s", averageSpeed) + ". With a duck at 200 ms, they are the best mixture, normal chain and standup chain, of 1 to 3 frames on the ground."
		},
	},
}

// Departures are where the game differs from the article, or goes beyond it.
var Departures = []Lesson{
	{
		ID: "milliseconds", Title: "Frames are whole milliseconds",
		Text: "The article takes the frame time off σ. The game takes off a whole number of milliseconds. A new engine carries the fraction " +
			"over to the next frame; an old one throws it away, and runs in slow motion unless the frame rate divides 1000.",
		Formula: "old engine: msec = ⌊1000 ÷ fps⌋",
		Link:    "v=1&fps=144&hops=1&tail=900&b.engine=old&charts=speed&sliders=fps",
		Finding: func(r []scenario.Study) string {
			return words.Legacy("At %g fps this run takes %d frames on a new engine and %d on an old one, which goes at %.1f%% of real time.",
				r[0].Scenario.FPS, r[0].Summary.Frames, r[1].Summary.Frames, 100*r[1].Scenario.GameSpeed())
		},
	},
	{
		ID: "cap", Title: "The speed cap often picks the winner",
		Text: "The article leaves the cap out, and folklore says that standups are the slow hop. In CS a jump over the limit is cut far below it, " +
			"so what counts is who arrives under it. Here the standups win because they strafe worse; start faster and that changes.",
		Formula: "at a jump over 1.2 × maxspeed:\nspeed = 0.8 × 1.2 × maxspeed",
		Link:    "v=1&hops=2&pattern=s&speed=200&air=best&b.pattern=n&charts=speed&sliders=speed",
		Finding: func(r []scenario.Study) string {
			fate := func(r *scenario.Study) string {
				if r.Hops[1].Cropped {
					return "cropped"
				}
				return "not cropped"
			}
			return words.Legacy("The second standup is %s, and the run averages %.2f u/s. The second normal hop is %s: %.2f.",
				fate(&r[0]), averageSpeed(&r[0]), fate(&r[1]), averageSpeed(&r[1]))
		},
	},
}

func lastJumps(r []scenario.Study) string {
	return words.Legacy("The last jump has stamina of %s. It launches at %s, and rises %s.",
		each(r, "ms", lastStamina), each(r, "u/s", lastLaunch), each(r, "units", lastHeight))
}
