package review_test

import (
	"math"
	"slices"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/dem/demotest"
	"fuser2/app/internal/review"
	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/trace"
)

// withTeleport moves the player from a frame on.
func withTeleport(v *review.Review, frame int, by physics.Vector) *review.Review {
	r := *v.Recording
	r.Records = slices.Clone(r.Records)
	for i := frame + 1; i < len(r.Records); i++ {
		at := &r.Records[i].Origin
		at.X, at.Y, at.Z = at.X+by.X, at.Y+by.Y, at.Z+by.Z
	}
	return review.Of(&r)
}

func TestATeleportEndsAJumpAndIsNoDistance(t *testing.T) {
	was, next := played.Jumps[2], played.Jumps[3]
	for _, frame := range []int{was.Frame, was.Frame + 1, was.Frame + 30, was.Landing} {
		for _, by := range []physics.Vector{{X: 40}, {Y: -3000, Z: 500}, {Z: -100}} {
			v := withTeleport(played, frame, by)
			for _, c := range []*review.Clip{{Review: v, Jump: &v.Jumps[2]}, review.ClipOf(v, &v.Jumps[2])} {
				if j := c.Jump; !c.Review.Teleported(j) || c.Review.KnowsDistance(j) || j.Distance != 0 || c.Replayable() {
					t.Errorf("by %v in frame %d: got %+v", by, frame, j)
				}
			}
			j := &v.Jumps[3]
			if j.Frame != next.Frame || j.Fog != next.Fog || math.Abs(j.Distance-next.Distance) > 0.01 || j.Kind == run.DropBhop {
				t.Errorf("by %v in frame %d: the next jump is %+v", by, frame, j)
			}
		}
	}
	if j := withTeleport(played, 50, physics.Vector{X: 500}).Jumps[0]; j.Fog != played.Jumps[0].Fog {
		t.Errorf("a teleport along the ground leaves FOG %d", j.Fog)
	}
}

func TestAJumpThatHasFailedBeforeItsTeleportKeepsItsDistance(t *testing.T) {
	fell, _ := ofLink(t, "hops=1&drop=200")
	v := withTeleport(fell, fell.Jumps[0].Landing-5, physics.Vector{X: -300, Z: 400})
	if j := &v.Jumps[0]; !v.Teleported(j) || !j.Failed || j.Distance != fell.Jumps[0].Distance {
		t.Errorf("got %+v, want the distance %v", j, fell.Jumps[0].Distance)
	}
}

func TestAJumpOnTheSpotInFreezeTimeIsNotCropped(t *testing.T) {
	p := physics.Player{Settings: physics.DefaultSettings(physics.CounterStrike), State: physics.Standing(0)}
	p.Settings.MaxSpeed = 1
	jump := trace.Trace{Settings: p.Settings, Start: p.State, Rows: slices.Repeat([]trace.Row{{Command: physics.Command{Msec: 10}}}, 80)}
	jump.Rows[5].Command.Jump = true
	v, _ := filmed(&jump)
	c := review.ClipOf(v, &v.Jumps[0])
	c.Change.What = review.ChangeStamina
	if v.Jumps[0].Cropped || c.WhatIf().Cap != "" || v.Explained() != 1 {
		t.Errorf("got %+v, and the what-if says %q", v.Jumps[0], c.WhatIf().Cap)
	}
}

func TestAJumpIsNamedByTheWeaponInHand(t *testing.T) {
	r := dem.Example()
	for i := played.Jumps[0].Landing + 5; i < len(r.Records); i++ {
		r.Records[i].MaxSpeed = 2100
	}
	if v := review.Of(r); v.Run.Settings.MaxSpeed != 210 || v.Jumps[0].Kind != run.LongJump {
		t.Errorf("a run with the knife leads to a %s", v.Jumps[0].Kind)
	}
}

func TestAPlayerWhoIsOutOfPlayMakesNoJump(t *testing.T) {
	r := dem.Example()
	for i := range played.Jumps[0].Landing {
		r.Records[i].OutOfPlay = true
	}
	for _, every := range []int{1, 3} {
		if v := review.Of(demotest.MustOpen(t, demotest.Write(r, demotest.Options{Every: every}))); len(v.Jumps) != 9 {
			t.Errorf("with one record in %d there are %d jumps", every, len(v.Jumps))
		}
	}
	// At record 208 the player is dead, and the view takes the velocity of someone else.
	if v := realDemo(t, "gappy-200fps.dem"); len(v.Jumps) != 8 || v.Record(v.Jumps[0].Frame) != 552 {
		t.Errorf("%d jumps, from record %d", len(v.Jumps), v.Record(v.Jumps[0].Frame))
	}
}
