package review_test

import (
	"slices"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/review"
	"fuser2/physics"
	"fuser2/physics/run"
)

// booked is a jump with one frame on the ground before it and one in the air, and what those frames did to its speed.
type booked struct {
	ground, air physics.Budget
	wall        float32
	prestrafe   float64
}

// ofBooked makes a review on a server whose cap has the limit 300.
func ofBooked(jumps ...booked) *review.Review {
	v := &review.Review{Recording: &dem.Recording{Complete: true}, Run: run.Run{Settings: physics.DefaultSettings(physics.CounterStrike)}}
	for i, b := range jumps {
		frame := 2*i + 1
		v.Jumps = append(v.Jumps, run.Jump{Frame: frame, Last: frame, Prestrafe: b.prestrafe, Before: &run.Flight{Last: frame - 2}})
		v.Run.Frames = append(v.Run.Frames, run.Frame{}, run.Frame{})
		v.Run.Frames[frame-1].Report.Budget, v.Run.Frames[frame].Report.Budget = b.ground, b.air
		v.Notes = append(v.Notes, review.Note{}, review.Note{Other: b.wall, Unexplained: b.wall != 0})
	}
	return v
}

func expectCosts(t *testing.T, v *review.Review, want ...review.Cost) {
	t.Helper()
	if got := v.Costs(); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestACostSumsTheLossesOfOneUnitOrMoreAndNamesTheWorst(t *testing.T) {
	strafing := func(gain float64) booked { return booked{air: physics.Budget{Strafing: gain}} }
	expectCosts(t, ofBooked(strafing(-0.9), strafing(20)))
	expectCosts(t, ofBooked(strafing(-1), strafing(-7), strafing(-0.9), strafing(20), strafing(-7)),
		review.Cost{Cause: review.ByBraking, Jumps: 3, Speed: 15, Example: 1, Lost: 7})
}

func TestTheCapsCostNamesTheFirstCrop(t *testing.T) {
	expectCosts(t, ofBooked(booked{}, booked{air: physics.Budget{Cap: -61}}, booked{air: physics.Budget{Cap: -90}}),
		review.Cost{Cause: review.ByCap, Jumps: 2, Speed: 151, Example: 1, Lost: 61})
}

func TestTheGroundCostsWhatTheKeysDoNotWinBackAndTheCapWouldHaveAllowed(t *testing.T) {
	ground := physics.Budget{Stamina: -30, Friction: -8, EdgeFriction: -4, Running: 5}
	costing := func(speed float64) review.Cost {
		return review.Cost{Cause: review.ByGround, Jumps: 1, Speed: speed, Lost: speed, Stamina: 30, Friction: 12}
	}
	expectCosts(t, ofBooked(booked{ground: ground, prestrafe: 200}), costing(37))
	v := ofBooked(booked{ground: ground, prestrafe: 290})
	expectCosts(t, v, costing(10))
	v.Run.Settings.Cap = false
	expectCosts(t, v, costing(37))
	v.Jumps[0].Before = nil
	expectCosts(t, v)
}

func TestTheThreeDearestCostsComeDearestFirstAndOnlyExactFramesCount(t *testing.T) {
	clumsy := booked{air: physics.Budget{Cap: -60, Strafing: -9}, ground: physics.Budget{Friction: -2}}
	v := ofBooked(clumsy, booked{wall: -80}, booked{wall: 5})
	crop := review.Cost{Cause: review.ByCap, Jumps: 1, Speed: 60, Lost: 60}
	expectCosts(t, v, review.Cost{Cause: review.ByWalls, Jumps: 1, Speed: 80, Example: 1, Lost: 80}, crop,
		review.Cost{Cause: review.ByBraking, Jumps: 1, Speed: 9, Lost: 9})
	v.Recording.Complete = false
	expectCosts(t, v)
}
