package review_test

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"fuser2/app/internal/dem/demotest"
	"fuser2/app/internal/review"
	"fuser2/physics/run"
)

func realDemo(t *testing.T, name string) *review.Review {
	return review.Of(demotest.MustOpen(t, demotest.RealFile(t, name)))
}

type knownJump struct {
	Record, Fog        int
	Stamina, Prestrafe float64
}

func knownJumps(t *testing.T) (known map[string][]knownJump) {
	if err := json.Unmarshal(demotest.RealFile(t, "jumps.json"), &known); err != nil || len(known) != 4 {
		t.Fatal(len(known), err)
	}
	return known
}

func TestEveryJumpOfTheRealDemosIsFound(t *testing.T) {
	for name, known := range knownJumps(t) {
		v := realDemo(t, name)
		if len(v.Jumps) != len(known) || v.Explained() < 0.97 {
			t.Fatalf("%s: %d jumps, want %d; %v explained", name, len(v.Jumps), len(known), v.Explained())
		}
		for i, want := range known {
			j, frame := &v.Jumps[i], &v.Run.Frames[v.Jumps[i].Frame]
			if msec := float64(frame.Command.Msec); msec > 50 && !v.Notes[j.Frame].Unexplained {
				// The list takes off the whole command, but the recorded launch shows that its first half jumps.
				want.Stamina += math.Ceil(msec / 2)
			}
			if i == 0 && j.Fog > j.Frame {
				want.Fog -= v.Recording.First // the list counts from the first record
			}
			near := math.Abs(j.Stamina-want.Stamina) <= 1 && math.Abs(j.Prestrafe-want.Prestrafe) <= 0.2
			if v.Record(j.Frame) != want.Record || j.Fog != want.Fog || !near {
				t.Errorf("%s: at record %d got %+v, want %+v", name, v.Record(j.Frame), j, want)
			}
		}
	}
}

func TestTheDoubleCountJumpMatchesThePluginsPrintout(t *testing.T) {
	j := realDemo(t, "double-countjump.dem").Jumps[0]
	gains, syncs := []float64{13.64, 10.99, 9.83, 9.17, 8.07, 8.59, 6.22, 0}, []int{83, 90, 90, 90, 88, 90, 80, 0}
	near := math.Abs(j.Distance-274.70) <= 0.01 && math.Abs(j.MaxSpeed-366.29) <= 0.1
	if j.Kind != run.DoubleCountJump || !near || j.Sync != 85 || len(j.Strafes) != 8 {
		t.Fatalf("got %+v", j)
	}
	for i, s := range j.Strafes {
		if math.Abs(s.Gain-gains[i]) > 0.1 || s.Sync != syncs[i] {
			t.Errorf("strafe %d is %+v, want %v and %d", i+1, s, gains[i], syncs[i])
		}
	}
}

func TestTheKreedzRunsFiveCropsAreFound(t *testing.T) {
	v := realDemo(t, "kreedz-bhops.dem")
	if costs := v.Costs(); !slices.ContainsFunc(costs, func(c review.Cost) bool {
		return c.Cause == review.ByCap && c.Jumps == 5 && v.Record(v.Jumps[c.Example].Frame) == 1040
	}) {
		t.Errorf("got %+v", costs)
	}
}

func TestRealJumpsThatTouchedNothingReplayUnchangedFromTheirLinks(t *testing.T) {
	replayed := 0
	for name := range knownJumps(t) {
		v := realDemo(t, name)
		for i := range v.Jumps {
			link, _ := review.ClipOf(v, &v.Jumps[i]).Link()
			c, err := review.ParseClip(link)
			if err != nil || c == nil || c.Jump.Kind != v.Jumps[i].Kind || c.Jump.Distance != v.Jumps[i].Distance {
				t.Fatalf("%s, jump %d: %+v, %v", name, i, c, err)
			}
			whatIf := c.WhatIf()
			replay := whatIf.Replay
			if whatIf.Touched {
				continue
			}
			replayed++
			if math.Abs(replay.Distance-c.Jump.Distance) > 0.2 {
				t.Errorf("%s, jump %d goes %v, but was recorded with %v", name, i, replay.Distance, c.Jump.Distance)
			}
			for n, frame := range replay.Run.Frames { // against the record itself, rounding and all
				off := math.Abs(frame.State.Speed() - c.Review.Run.Frames[replay.First+n].State.Speed())
				if off > 0.25 || whatIf.Strays || whatIf.Deviation > 0.15 {
					t.Fatalf("%s, jump %d, frame %d is %v u/s off", name, i, n, off)
				}
			}
		}
	}
	t.Logf("%d jumps replayed", replayed)
	if replayed < 80 {
		t.Errorf("only %d jumps touched nothing", replayed)
	}
}

func TestRealDemosOfOtherKinds(t *testing.T) {
	if v := realDemo(t, "half-life.dem"); len(v.Jumps) != 1 || v.Run.Settings.HasStamina() || v.Explained() != 1 {
		t.Errorf("Half-Life: %+v", v.Jumps)
	}
	for name, fps := range map[string]float64{"gappy-40fps.dem": 40, "gappy-200fps.dem": 200} {
		if v := realDemo(t, name); v.Recording.Complete || len(v.Jumps) == 0 || math.Abs(v.Recording.FPS/fps-1) > 0.1 {
			t.Errorf("%s: %d jumps at %v fps", name, len(v.Jumps), v.Recording.FPS)
		}
	}
}
