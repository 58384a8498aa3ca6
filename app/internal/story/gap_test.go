package story

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fuser2/physics/reach"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

func TestReachSpeaksOfTheScenariosOwnHops(t *testing.T) {
	for address, parts := range map[string][]string{
		"hops=4&pattern=s&duck=100&rise=52&speed=280&air=cap&reach.gap=100&reach.rise=52": {
			"Yes with hop 1.", "No with hop 2. The far side is too high", "fails at hop 2",
		},
		"hops=2&pattern=tn&speed=275&air=best&reach.gap=275": {
			"Yes with hop 2.", "8 over the highest (god, 267) for a count jump",
		},
		"hops=6&speed=299.9&air=cap&reach.gap=255": {
			"Yes with hops 1 and 2.", "No with hops 3 to 6.", "0.79 short",
		},
		"hops=1&speed=275&air=best&reach.gap=265": {
			"10 over the highest (god, 255) for a long jump", "a machine's perfect strafing",
		},
		"hops=1&speed=275&air=human&reach.gap=246&fps=125": {
			"“pro” for a long jump", "This scenario is different", "with human strafing (an estimate",
		},
		"hops=1&headroom=10&reach.gap=100&reach.rise=50": {
			"too high", "The ceiling is flat",
		},
		"hops=1&air=best&stamina=1000&speed=240": {
			"No with hop 1.", "210.75", "a starting speed of 295.10 u/s. Hop 1 would make it after a run-up of",
		},
		"hops=1&reach.rise=-600&reach.gap=400": {
			"No with hop 1. The player gets there, but dies from the fall.", "no air strafing",
		},
		"air=best&reach.gap=270": {
			"Hop 1 would make it with a starting speed of",
		},
		"hops=2&pattern=ts&air=human&insync=81&speed=273&ease=1&reach.gap=262": {
			"Hop 2 would make it with a starting speed of 28",
		},
		"hops=2&pattern=ws&drop=30&reach.gap=230": {
			"Hop 2 would make it with a starting speed of 270.",
		},
		"hops=1&runup=1000": {
			"The run-up has no edge friction",
		},
		"hops=1&reach.rise=-300&reach.gap=200": {
			"Yes with hop 1.", "The landing costs",
		},
	} {
		_, text := gapAnswer(t, address)
		says(t, text, parts...)
		wellFormed(t, text)
	}
}

func TestEachOutcomeIsToldByItsBestHop(t *testing.T) {
	answer := &reach.Answer{Target: reach.Target{Gap: 200, Rise: 10}, Hops: []reach.Attempt{
		{Number: 1, Highest: 8, LeastPrestrafe: -1, WaitMs: -1},
		{Number: 2, Highest: 9.5, LeastPrestrafe: -1, WaitMs: 900},
		{Number: 3, Widest: 190, Cropped: true, Prestrafe: 310, LeastPrestrafe: 260, WaitMs: -1},
		{Number: 4, Widest: 180, Highest: 60, LeastPrestrafe: 270, StartSpeed: 280, WaitMs: -1},
		{Number: 5, Lands: true, Widest: 205},
		{Number: 6, Lands: true, Widest: 220, DuckMs: 550, LeastPrestrafe: 230, Damage: 12.5},
		{Number: 7, Lands: true, Widest: 300, Fatal: true},
	}}
	readsLines(t, Gap(parse(t, "hops=8").Scenarios()[0], answer),
		"Yes with hops 5 and 6. Hop 6 could cross 220.00 units, with a duck at 550 ms. For 200 units it needs a prestrafe of 230.00 u/s. "+
			"The landing costs 12.5 health.",
		"No with hop 7. The player gets there, but dies from the fall.",
		"No with hops 3 and 4. Hop 3 could cross 190.00 units, which is 10.00 short. The cap crops its 310.00 u/s. "+
			"Hop 4 would make it with a starting speed of 280.00 u/s.",
		"No with hops 1 and 2. The far side is too high. Hop 2 lifts the feet to 9.50 units. "+
			"Hop 2 would make it if it alone waited until 900 ms after the last take-off.",
		"The run fails at hop 7, so no later hop is tried.",
		"This is with no air strafing.")
}

func TestAHopThatGetsFarEnoughIsNotCalledShort(t *testing.T) {
	answer := &reach.Answer{Target: reach.Target{Gap: 200}}
	answer.Hops = []reach.Attempt{{Number: 1, Kind: run.LongJump, Widest: 200, LeastPrestrafe: -1, WaitMs: -1}}
	readsLines(t, Gap(parse(t, "hops=1").Scenarios()[0], answer),
		"No with hop 1. Hop 1 gets far enough, but does not end on the far side. "+
			"For that hop, no way was found by changing only the prestrafe or only the wait.",
		"In uq_jumpstats' tiers, 200 is under the lowest (240) for a long jump.",
		"This is with no air strafing.")
}

func TestReachAgreesWithItsTableAndItsAdviceCanBeEntered(t *testing.T) {
	random, advised := rand.New(rand.NewPCG(18, 2)), 0
	advice := regexp.MustCompile(`Hop (\d+) would make it (?:with a (starting speed|jump interval)|after a (run-up)) of ([\d.]+)`)
	keys := map[string]string{"starting speed": "speed", "jump interval": "interval", "run-up": "runup"}
	for range 60 {
		address := fmt.Sprintf("hops=%d&air=%s&insync=80&speed=%d&fog=%d&stamina=%d&reach.gap=%d&reach.rise=%d",
			1+random.IntN(4), []string{"none", "best", "cap", "human"}[random.IntN(4)], 200+random.IntN(100), 1+random.IntN(2),
			700*random.IntN(2), 170+random.IntN(100), 25*random.IntN(3))
		answer, text := gapAnswer(t, address)
		hasOne := func(hop reach.Attempt) bool { return !hop.Lands && (hop.LeastPrestrafe >= 0 || hop.WaitMs >= 0) }
		if strings.Count(text, "No with") == strings.Count(text, "or only the wait") && slices.ContainsFunc(answer.Hops, hasOne) {
			t.Errorf("%s denies what its table has: %s", address, text)
		}
		for _, found := range advice.FindAllStringSubmatch(text, -1) {
			hop, _ := strconv.Atoi(found[1])
			advised++
			if followed, _ := gapAnswer(t, address+"&"+keys[found[2]+found[3]]+"="+found[4]); !followed.Hops[hop-1].Makes() {
				t.Errorf("%s: it is not true that %s", address, found[0])
			}
		}
	}
	if advised < 25 {
		t.Errorf("only %d pieces of advice were tried", advised)
	}
}

func TestReachAtAPitAgreesWithTheRunOverIt(t *testing.T) {
	const way = "pattern=s&duck=660&speed=273&air=human&insync=81&ease=1&runup=500&reach.gap=260&course=g%.2fl200"
	answer, text := gapAnswer(t, fmt.Sprintf(way, 200.0))
	if strings.Contains(text, "would make it") || answer.Hops[0].Prestrafe < 272 {
		t.Errorf("from %v u/s: %s", answer.Hops[0].Prestrafe, text)
	}
	for _, more := range []float64{-3, 3} {
		result, _ := parse(t, fmt.Sprintf(way, answer.Hops[0].AsPlayed+more)).Scenarios()[0].Run()
		if result.Hops[0].FellShort != (more > 0) {
			t.Errorf("%v units beyond the gap as played: %+v", more, result.Hops[0])
		}
	}
}

func TestAMissByAHairIsNotShownAsNone(t *testing.T) {
	answer, _ := gapAnswer(t, "hops=1&air=best")
	for _, address := range []string{
		fmt.Sprintf("hops=1&air=best&reach.gap=%.3f", answer.Hops[0].Widest+0.002), "hops=1&rise=45.025", "hops=1&course=g199.73l32",
	} {
		_, text := gapAnswer(t, address)
		result, _ := parse(t, address).Scenarios()[0].Run()
		text += strings.Join(Surprises([]scenario.Study{result.Study()}), " ")
		if !strings.Contains(text, " 0.01 ") {
			t.Errorf("%s: %s", address, text)
		}
	}
}

func gapAnswer(t *testing.T, address string) (reach.Answer, string) {
	t.Helper()
	l := parse(t, address)
	answer, err := reach.Of(l.Scenarios()[0], reach.TargetOf(l), goOn)
	if err != nil {
		t.Fatal(err)
	}
	return answer, strings.Join(Gap(l.Scenarios()[0], &answer), " ")
}

func TestARatingIsOverTheHighestTierOnlyBeyondIt(t *testing.T) {
	reads(t, rating(run.LongJump, 250, 255), "“god” for a long jump")
	reads(t, rating(run.LongJump, 250, 255.1), "0.1 over the highest (god, 255) for a long jump")
}
