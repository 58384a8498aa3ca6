package recap

import (
	"slices"
	"strings"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/dem/demotest"
	"fuser2/app/internal/review"
	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}

// sample has three frames, and one jump at record 102, 16.37 s into the run. No two of its figures are alike, so a swap shows.
func sample() (*review.Review, *run.Jump) {
	v := &review.Review{
		Recording: &dem.Recording{Map: "kz_a", FPS: 99.6, First: 100, Complete: true},
		Run:       run.Run{Settings: physics.DefaultSettings(physics.CounterStrike), Frames: make([]run.Frame, 3)},
		Clock:     review.Clock{FromMs: -16370},
		Notes:     make([]review.Note, 3),
		Jumps: []run.Jump{{
			Kind: "sbj", Frame: 1, Last: 2, Fog: 4, Stamina: 500, Prestrafe: 310.44, Distance: 231.567, MaxSpeed: 333.33, Sync: 87,
			Landed: true, Before: &run.Flight{Last: -1},
			Strafes: []run.Strafe{{Key: run.KeyLeft, Gain: 12.344, Loss: 0.5, Frames: 14, Sync: 93}, {Key: run.KeyRight}},
		}},
	}
	v.Run.Summary.GameMs, v.Run.Frames[1].State.Velocity.X = 12340, 240
	return v, &v.Jumps[0]
}

func TestEachCostGivesItsSumAndItsExample(t *testing.T) {
	v, _ := sample()
	for cause, want := range map[review.Cause]string{
		review.ByCap: "The speed cap cropped 3 jumps, and took 45.7 u/s. At 0:16.37, 310.4 became 240.0: the limit is 300.",
		review.ByGround: "Frames on the ground took 45.7 u/s before 3 jumps. " +
			"At 0:16.37, with FOG 4, stamina took 18.0 and friction 6.5.",
		review.ByBraking: "Keys held against the flight took 45.7 u/s from 3 jumps. At 0:16.37 they took 20.0, with a sync of 87.",
		review.ByWalls:   "Walls, or something else that a demo does not show, took 45.7 u/s from 3 jumps. At 0:16.37 it was 20.0.",
	} {
		expect(t, costText(v, review.Cost{Cause: cause, Jumps: 3, Speed: 45.67, Lost: 20, Stamina: 18, Friction: 6.5}), want)
	}
	expect(t, NoCosts(), "None of them lost as much as 1 u/s.")
}

func TestTheKreedzRunsCropsAreNamed(t *testing.T) {
	v := review.Of(demotest.MustOpen(t, demotest.RealFile(t, "kreedz-bhops.dem")))
	if costs := Costs(v); !slices.ContainsFunc(costs, func(c Cost) bool {
		return strings.Contains(c.Text, "cropped 5 jumps") && strings.Contains(c.Text, "At 0:10.37, 324.4 became 239.5")
	}) {
		t.Errorf("got %+v", costs)
	}
}

func TestTheSummaryTellsOnlyOfWhatThereIs(t *testing.T) {
	v, j := sample()
	v.Jumps = []run.Jump{{}, *j, {Fog: 1, Before: j.Before}, {Fog: 1, Before: j.Before}}
	expect(t, Summary(v), "It has 4 jumps. Of the 3 within 100 ms of a landing, 67% have FOG 1, 0% FOG 2 and 33% FOG 3+. "+
		"Stamina made 1 jump lower, by 18% on average.")
	v.Jumps = v.Jumps[:1]
	expect(t, Summary(v), "It has 1 jump.")
	v.Jumps = nil
	expect(t, Summary(v), "There is no jump in it.")
}

func TestAboutNamesTheSourceTheGameAndTheMap(t *testing.T) {
	v, _ := sample()
	const figures = ": 12.3 s at 100 fps, with a max speed of 250 u/s"
	expect(t, About(v), "Recorded in CS 1.6 on kz_a"+figures)
	v.Recording.Map, v.Recording.Simulated, v.Run.Settings.Game = "", true, physics.HalfLife
	expect(t, About(v), "Simulated in Half-Life on an unnamed map"+figures)
}

func TestOnlyTheExamplesMapIsTranslated(t *testing.T) {
	v, _ := sample()
	defer words.Use("language.decimal = .\nchoice.game.cs = CS\nrecap.about = {place, select, example {le sol} other {{map}}}")()
	v.Recording.Map = dem.ExampleMap
	expect(t, About(v), "an endless floor")
	v.Recording.Simulated = true
	expect(t, About(v), "le sol")
}

func TestEachFlawOfARecordingHasItsWarning(t *testing.T) {
	for want, r := range map[string]dem.Recording{
		"This is a simulated example":                 {Complete: true, Simulated: true},
		"This demo is cut off or damaged at 0:28.71,": {Complete: true, CutOff: true, First: 100},
		"This demo has network protocol 46 or 47":     {Complete: true, OldProtocol: true},
		"Commands are missing":                        {},
	} {
		v, _ := sample()
		expect(t, strings.Join(Warnings(v), ""), "")
		v.Recording = &r
		if got := Warnings(v); len(got) != 1 || !strings.HasPrefix(got[0], want) {
			t.Errorf("got %q, want %s", got, want)
		}
	}
}
