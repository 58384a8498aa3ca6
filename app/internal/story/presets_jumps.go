package story

import (
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// threeStrafers are an expert, a skilled player and a machine, each short of the cap.
const threeStrafers = "&air=human&strafes=8&turn=430&switch=10&ease=1&b.strafes=6&b.turn=300&b.switch=30&c.air=cap&panel=jumps"

// jumpPresets has one for each kind of jump that jumpstats plugins name, and one on strafing.
var jumpPresets = []Preset{
	namedJump("long-jump", run.LongJump, "duck=660&hops=1&pattern=s&speed=275"),
	namedJump("high-jump", run.HighJump, "duck=660&pattern=s&speed=275&runup=200&ground=best&course=g220l200"),
	namedJump("count-jump", run.CountJump, "duck=660&hops=2&pattern=ts&speed=275&ground=best"),
	namedJump("double-count-jump", run.DoubleCountJump, "duck=660&hops=3&pattern=tts&speed=275&ground=best"),
	namedJump("multi-count-jump", run.MultiCountJump, "duck=660&hops=4&pattern=ttv295ts&speed=275"),
	namedJump("standup-count-jump", run.StandupCountJump, "duck=660&hops=2&pattern=tc100s&speed=275&ground=best"),
	namedJump("bhop", run.Bhop, "duck=570&hops=2&pattern=ns&speed=275"),
	namedJump("standup-bhop", run.StandupBhop, "duck=580&hops=2&pattern=s&speed=275"),
	namedJump("weird-jump", run.WeirdJump, "duck=660&hops=2&pattern=ws&drop=30&speed=275"),
	namedJump("drop-bhop", run.DropBhop, "duck=610&hops=2&pattern=ns&drop=100&speed=275"),
	{"how-many-strafes", "v=1&duck=660&hops=1&pattern=s&speed=275&air=human&strafes=8&turn=430&switch=10" +
		"&b.strafes=5&b.turn=220&b.switch=50&panel=sweep&sweep=jump_distance&sweep.x=strafes",
		func(s []scenario.Study) string {
			quick, slow := lastJump(&s[0]), lastJump(&s[1])
			return words.Say("preset.how-many-strafes.answer",
				"strafesA", len(quick.Strafes), "a", quick.Distance, "strafesB", len(slow.Strafes), "b", slow.Distance)
		}},
}

func namedJump(slug string, kind run.Kind, keys string) Preset {
	return Preset{slug, "v=1&" + keys + threeStrafers, func(s []scenario.Study) string {
		var tiers []string
		for i, least := range kind.Tiers() {
			tiers = append(tiers, words.Say("preset.tier", "tier", run.TierNames[i], "least", least))
		}
		return words.Paragraph(words.Say("preset."+slug+".meaning"), words.Say("preset.distances",
			"a", wholeUnits(&s[0]), "b", wholeUnits(&s[1]), "c", lastJump(&s[2]).Distance, "tiers", words.List(tiers)))
	}}
}
