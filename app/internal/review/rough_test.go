package review_test

import (
	"math"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/dem/demotest"
	"fuser2/app/internal/review"
	"fuser2/physics/run"
)

func thinned(t *testing.T, r *dem.Recording, every int) *review.Review {
	return review.Of(demotest.MustOpen(t, demotest.Write(r, demotest.Options{Every: every})))
}

// showsOnlyWhatIsKnown compares a demo with the same demo as a remote server would give it.
func showsOnlyWhatIsKnown(t *testing.T, whole *review.Review, every int) {
	t.Helper()
	v := thinned(t, whole.Recording, every)
	if len(v.Jumps) != len(whole.Jumps) || v.Tally().AtOnce != 0 {
		t.Fatalf("one record in %d: %d jumps of %d", every, len(v.Jumps), len(whole.Jumps))
	}
	for i := range v.Jumps {
		j, want := &v.Jumps[i], &whole.Jumps[i]
		c := review.ClipOf(v, j)
		mostOff := 2 * float64(every) * want.MaxSpeed / whole.Recording.FPS // a record's travel, at each end
		wrong := v.KnowsDistance(j) && !whole.Touched(want) && math.Abs(j.Distance-want.Distance) > mostOff
		if v.KnowsFog(j) || wrong || !j.Landed || j.Jumpbug || c.Jump.Distance != j.Distance {
			t.Errorf("one record in %d, at %d: %v units, and %v in its clip; want %v",
				every, want.Frame, j.Distance, c.Jump.Distance, want.Distance)
		}
	}
}

func TestARoughDemoShowsOnlyWhatItHolds(t *testing.T) {
	for every := 2; every <= 5; every++ {
		showsOnlyWhatIsKnown(t, played, every)
		for i, j := range thinned(t, played.Recording, every).Jumps {
			if want := played.Jumps[i].Kind; j.Failed || (j.Kind == run.LongJump) != (want == run.LongJump) || j.Kind == run.DropBhop {
				t.Errorf("one record in %d: on a level floor, jump %d is %+v", every, i, j)
			}
		}
	}
}

func TestThinnedRealDemosShowOnlyWhatTheyHold(t *testing.T) {
	for _, name := range []string{"kreedz-bhops.dem", "standups-60fps.dem"} {
		whole := realDemo(t, name)
		showsOnlyWhatIsKnown(t, whole, 2)
		showsOnlyWhatIsKnown(t, whole, 3)
	}
}

func TestAFogIsKnownWhereNoCommandIsMissing(t *testing.T) {
	r := dem.Example()
	r.Complete = false
	for i := range r.Records {
		r.Records[i].Follows = i != played.Jumps[6].Frame-2
	}
	v := review.Of(r)
	for i := range v.Jumps {
		if j := &v.Jumps[i]; v.KnowsFog(j) != (i != 6) || j.Fog != played.Jumps[i].Fog {
			t.Errorf("jump %d has FOG %d, known: %v", i, j.Fog, v.KnowsFog(j))
		}
	}
}

func TestALaunchThatTheServerDoesNotBearOutIsNoJump(t *testing.T) {
	const from = 20 // the example's player stands still for a while
	for name, c := range map[string]struct {
		records int
		slowing float32
	}{"a press that the server ignores": {4, 8}, "a ladder": {60, 0}} {
		r := dem.Example()
		r.Complete = false
		for i := range c.records {
			record := &r.Records[from+i]
			record.OnGround, record.Keys, record.Velocity.Z = false, run.KeyJump, 260-c.slowing*float32(i)
			record.Origin.Z += 2.5 * float32(i+1)
		}
		if v := review.Of(r); len(v.Jumps) != len(played.Jumps) {
			t.Errorf("%s makes a jump: %+v", name, v.Jumps[0])
		}
	}
	noStamina, _ := ofLink(t, "runup=100&hops=4&penalty=0&fog=2&tail=500")
	if v := thinned(t, noStamina.Recording, 3); len(v.Jumps) != 4 {
		t.Errorf("a server without stamina has %d jumps of 4", len(v.Jumps))
	}
}

func TestADuckFlagThatComesLateMakesNoDrop(t *testing.T) {
	const lag = 6
	r := dem.Example()
	r.Complete = false
	for i := lag; i < len(r.Records); i++ {
		r.Records[i].Ducked = played.Recording.Records[i-lag].Ducked
	}
	for i, j := range review.Of(r).Jumps {
		if want := played.Jumps[i].Distance; j.Failed || math.Abs(j.Distance-want) > 4 {
			t.Errorf("jump %d is %+v, want the distance %v", i, j, want)
		}
	}
}
