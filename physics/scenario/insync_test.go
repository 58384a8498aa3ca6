package scenario_test

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"fuser2/physics/link"
	"fuser2/physics/scenario"
)

func oneOf[T any](t *rapid.T, name string, values ...T) string {
	return fmt.Sprintf("%s=%v", name, rapid.SampledFrom(values).Draw(t, name))
}

func between(t *rapid.T, name string, least, most int) string {
	return fmt.Sprintf("%s=%d", name, rapid.IntRange(least, most).Draw(t, name))
}

func TestThePluginPrintsTheSyncAndTheStrafesThatALinkGives(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := linkOf(t, []string{
			"air=human&hops=1", oneOf(t, "pattern", "n", "s"), between(t, "duck", 0, 660), between(t, "speed", 150, 299),
			between(t, "strafes", 1, 10), between(t, "insync", 0, 100), oneOf(t, "airaccelerate", 10, 100), between(t, "fps", 30, 1000),
		}).Scenarios()[0]
		result, _ := s.Run()
		values, jump := s.Values(), result.AsRun().LastJump()
		if math.Abs(float64(jump.Sync)-values.Number("insync")) > 5 || float64(len(jump.Strafes)) != values.Number("strafes") {
			t.Fatalf("it has %d strafes and a sync of %d", len(jump.Strafes), jump.Sync)
		}
	})
}

func TestTurnAndSwitchFollowTheSyncUnlessTheyAreWritten(t *testing.T) {
	for address, want := range map[string]string{
		"": "300 30", "insync=81": "292 22", "insync=81&turn=300": "300 22", "insync=81&switch=30": "292 30",
		"insync=81&b.insync=43&b.strafes=3": "97 67", "insync=81&b.insync=off": "300 30", "turn=300&b.insync=81": "300 22",
	} {
		for _, l := range []scenario.Link{visit(t, address), parse(t, address), parse(t, parse(t, address).String())} {
			if values := l.Scenarios()[l.Count()-1].Values(); values.Of("turn")+" "+values.Of("switch") != want {
				t.Errorf("%s, as %s, has %s and %s, want %s", address, l, values.Of("turn"), values.Of("switch"), want)
			}
		}
	}
}

func TestTheLevelsOfSkillGoAsFarAsTheirRealJumps(t *testing.T) {
	for i, want := range []float64{226, 239, 249, 274.7} {
		s := atLevel(first(t, "hops=1&pattern=s&duck=660"), link.Skills[i])
		if link.Skills[i].Name == "expert" {
			s.Speed = 299.78 // after the recorded jump's two double ducks
		}
		result, _ := s.Run()
		within(t, link.Skills[i].Name, result.AsRun().LastJump().Distance, want, 4)
	}
}

func atLevel(s scenario.Scenario, level link.Skill) scenario.Scenario {
	l := scenario.Link{}.WithScenarios(s)
	for _, key := range link.Params() {
		if value, has := level.Keys(s.Settings.MaxSpeed)[key.Name]; has {
			l, _ = l.Set(key.Name, value)
		}
	}
	return l.Scenarios()[0]
}

func TestAHigherLevelNeverJumpsShorter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		keys := []string{
			oneOf(t, "pattern", "n", "s"), between(t, "duck", 0, 660), oneOf(t, "airaccelerate", 5, 10, 100), oneOf(t, "game", "cs", "hl"),
			oneOf(t, "stamina", 0, 700), oneOf(t, "fog", 1, 2), oneOf(t, "cap", 0, 1), oneOf(t, "maxspeed", 210, 221, 250, 260),
		}
		if rapid.Bool().Draw(t, "is a chain") { // under 50 fps, one frame more or less decides between the two best
			keys = append(keys, between(t, "fps", 50, 300), between(t, "rise", -20, 15),
				oneOf(t, "hops", "2", "3", "2&pattern=ts", "3&pattern=tts"))
		} else {
			keys = append(keys, "hops=1", between(t, "fps", 20, 1000), between(t, "rise", -300, 30), between(t, "gravity", 400, 800))
		}
		s, lesser := linkOf(t, keys).Scenarios()[0], 0.0
		for _, level := range link.Skills {
			result, _ := atLevel(s, level).Run()
			distance := result.AsRun().LastJump().Distance
			if distance < lesser {
				t.Fatalf("%s goes %v, and the level under it %v", level.Name, distance, lesser)
			}
			lesser = distance
		}
	})
}

func TestNoLevelGetsAPrestrafeByLuckInABhopsFrames(t *testing.T) {
	for _, level := range link.Skills {
		result, _ := atLevel(first(t, "fps=25&game=hl&maxspeed=221&fog=2"), level).Measure()
		within(t, level.Name, lastHop(result).Prestrafe, 221, 0.01)
	}
}

func TestAHandWithASyncKeepsItsCourseAndEasesOffInTime(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := linkOf(t, []string{
			"air=human&hops=30", oneOf(t, "ease", 0, 1), between(t, "fps", 30, 150), between(t, "strafes", 1, 10),
			between(t, "insync", 40, 100), between(t, "speed", 200, 290), oneOf(t, "pattern", "n", "s", "n2s3"),
		}).Scenarios()[0]
		result, _ := s.Run()
		if end := result.Frames[len(result.Frames)-1].State.Origin; math.Abs(float64(end.Y)) > 0.15*float64(end.X) {
			t.Fatalf("it ends at %v", end)
		}
		for _, hop := range result.Hops {
			if hop.Cropped && s.Ease {
				t.Fatalf("%+v", hop)
			}
		}
	})
}

func TestAnAngledRunUpLeavesADeepPitAtItsPrestrafe(t *testing.T) {
	const way = "runup=500&pattern=s&duck=660&air=human&insync=50&course=g200l200"
	for _, level := range link.Skills {
		for _, approach := range []string{"&approach=0", "&approach=10", "", "&ground=best"} {
			s := atLevel(first(t, way+approach), level)
			result, _ := s.Run()
			jump := result.AsRun().LastJump()
			kept, angled := math.Abs(jump.Prestrafe-level.Prestrafe) < 0.1, approach != "&approach=0"
			if kept != angled || angled && result.Hops[0].FellShort {
				t.Errorf("%s with %q leaves at %v: %+v", level.Name, approach, jump.Prestrafe, result.Hops[0])
			}
			if jump.Kind != "hj" {
				t.Errorf("%s with %q makes a %s", level.Name, approach, jump.Kind.Name())
			}
		}
	}
	takeOff := func(keys string) float64 { // how far the player could have gone on
		result := run(t, way+"&air=best&ground=best&approach=30"+keys)
		return float64(result.World.Boxes()[0].Max.X + 16 - result.AsRun().Before(result.AsRun().LastJump().Frame).Origin.X)
	}
	within(t, "the room left before a deep pit", takeOff(""), (16-2.78)*math.Cos(math.Pi/6), 0.5)
	within(t, "the room left before a shallow one", takeOff("&pit=20"), 0, 0.01)
}

func TestACurveTurnsTheFlightAndShortensIt(t *testing.T) {
	straight := run(t, "hops=1&air=human&insync=85&strafes=4&turn=300")
	curved := run(t, "hops=1&air=human&insync=85&strafes=4&turn=300&curve=90")
	end := curved.Frames[len(curved.Frames)-1].State.Velocity
	within(t, "the turn", math.Atan2(float64(end.Y), float64(end.X))*180/math.Pi, 90, 30)
	if lost := straight.Hops[0].Distance - curved.Hops[0].Distance; lost < 10 {
		t.Errorf("it costs %v units", lost)
	}
}
