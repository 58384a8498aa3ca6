package scenario_test

import (
	"testing"

	"fuser2/physics"
	"fuser2/physics/scenario"
)

func TestALinksDefaultsAreTheGames(t *testing.T) {
	for _, game := range []physics.Game{physics.CounterStrike, physics.HalfLife} {
		if got, want := scenario.Default(game).Settings, physics.DefaultSettings(game); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestChangingTheKeysHandedOutDoesNotReachTheParser(t *testing.T) {
	air, _ := scenario.LookupParam("air")
	clear(air.Choices)
	for _, p := range scenario.Params() {
		clear(p.Choices)
	}
	for _, o := range scenario.Options() {
		clear(o.Choices)
	}
	const keys = "v=1&air=best&cap=0&theme=dark"
	if got := parse(t, keys).String(); got != keys {
		t.Errorf("got %s", got)
	}
}

func TestJumpHeightSetsTheLaunch(t *testing.T) {
	near(t, "launch", run(t, "jumpheight=48").Hops[0].VZ, 277.13, 0.005)
}

func TestUnduckLeavesNoDoubleDuck(t *testing.T) {
	if hops := run(t, "unduck=1&pattern=tn&hops=2").Hops; hops[0].Height != 0 || hops[0].AirFrames != 0 || hops[1].TakeoffMs != 20 {
		t.Errorf("on purpose: %+v", hops)
	}
	const accident = "rise=43.5&pattern=s&duck=340&hops=2"
	if with, without := run(t, accident).Hops[0], run(t, accident+"&unduck=1").Hops[0]; !with.DoubleDucked || without.DoubleDucked ||
		without.GroundFrames != 0 {
		t.Errorf("by accident: %+v, and with unduck %+v", with, without)
	}
}

func TestAnOldEngineKeepsTheFramesThatPlayersAimFor(t *testing.T) {
	for fps, want := range map[string]uint8{"142.857": 7, "142.85714285714286": 7, "166.66666666666666": 6, "333.333": 3, "142.858": 6} {
		if got := run(t, "engine=old&hops=1&fps="+fps).Frames[0].Command.Msec; got != want {
			t.Errorf("fps=%s gives frames of %d ms, want %d", fps, got, want)
		}
	}
}
