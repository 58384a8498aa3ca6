package story

import (
	"math"
	"strconv"

	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// threeStrafers are an expert, a skilled player and a machine, each short of the cap.
const threeStrafers = "&air=human&strafes=8&turn=430&switch=10&ease=1&b.strafes=6&b.turn=300&b.switch=30&c.air=cap&panel=jumps"

// jumpPresets has one for each kind of jump that jumpstats plugins name, and one on strafing.
var jumpPresets = []Preset{
	namedJump("long-jump", run.LongJump, "A jump from a run", "duck=660&hops=1&pattern=s&speed=275"),
	namedJump("high-jump", run.HighJump, "A long jump from the very edge of a deep pit, after a straight run through its doubled friction",
		"duck=660&pattern=s&speed=275&runup=200&ground=best&course=g220l200"),
	namedJump("count-jump", run.CountJump, "A jump after a double duck", "duck=660&hops=2&pattern=ts&speed=275&ground=best"),
	namedJump("double-count-jump", run.DoubleCountJump, "A jump after two double ducks", "duck=660&hops=3&pattern=tts&speed=275&ground=best"),
	namedJump("multi-count-jump", run.MultiCountJump, "A jump after three double ducks or more", "duck=660&hops=4&pattern=ttv295ts&speed=275"),
	namedJump("standup-count-jump", run.StandupCountJump, "A jump after a double duck that lands ducked", "duck=660&hops=2&pattern=tc100s&speed=275&ground=best"),
	namedJump("bhop", run.Bhop, "A jump straight after another", "duck=570&hops=2&pattern=ns&speed=275"),
	namedJump("standup-bhop", run.StandupBhop, "A jump straight after one that lands ducked", "duck=580&hops=2&pattern=s&speed=275"),
	namedJump("weird-jump", run.WeirdJump, "A jump straight after running off an edge", "duck=660&hops=2&pattern=ws&drop=30&speed=275"),
	namedJump("drop-bhop", run.DropBhop, "A bhop after a jump that lands lower than it began", "duck=610&hops=2&pattern=ns&drop=100&speed=275"),
	{"how-many-strafes", "How many strafes are best?",
		"v=1&duck=660&hops=1&pattern=s&speed=275&air=human&strafes=8&turn=430&switch=10&b.strafes=5&b.turn=220&b.switch=50&panel=sweep&sweep=jump_distance&sweep.x=strafes",
		func(r []scenario.Study) string {
			quick, slow := lastJump(&r[0]), lastJump(&r[1])
			return words.Legacy("It depends on the hand, since each change of keys costs speed. By our estimate a quick one (A) does best with %d strafes, for a long jump of %.0f units, "+
				"and a slow one (B) with %d, for %.0f. The sweep shows the rest.", len(quick.Strafes), quick.Distance, len(slow.Strafes), slow.Distance)
		}},
}

func lastJump(c *scenario.Study) *run.Jump {
	jumps := c.Findings().Jumps
	return &jumps[len(jumps)-1]
}

// wholeUnits rounds down, so that a jump never seems to be in a higher tier.
func wholeUnits(c *scenario.Study) float64 { return math.Floor(lastJump(c).Distance) }

func namedJump(slug string, kind run.Kind, what, keys string) Preset {
	return Preset{slug, "How far does a " + kind.Name() + " go?", "v=1&" + keys + threeStrafers, func(r []scenario.Study) string {
		var tiers []string
		for i, least := range kind.Tiers() {
			tiers = append(tiers, run.TierNames[i]+" "+strconv.Itoa(int(least)))
		}
		return words.Legacy("%s. An expert (A) goes about %.0f units and a skilled player (B) %.0f, by our estimates. A machine (C) goes %.2f. The tiers are %s.",
			what, wholeUnits(&r[0]), wholeUnits(&r[1]), lastJump(&r[2]).Distance, words.List(tiers))
	}}
}
