package scenario_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"fuser2/physics/scenario"
)

func liveOf(t *testing.T, address string) (scenario.Live, scenario.Scenario) {
	t.Helper()
	l, notices, err := scenario.Parse(address)
	if err != nil || notices != nil {
		t.Fatal(address, err, notices)
	}
	live, err := scenario.NewLive(l.Scenarios()[0])
	if err != nil {
		t.Fatal(err)
	}
	return live, l.Scenarios()[0]
}

// foreseeable counts the frames before the first hop whose steering needs more than the keys tell.
func foreseeable(r *scenario.Result) int {
	for i, frame := range r.Frames {
		if frame.Hop == 0 {
			continue
		}
		hop := &r.Hops[frame.Hop-1]
		lastHeldBack := r.Scenario.HoldsBack() && r.Scenario.Course == "" && hop.Number == r.Scenario.Hops
		byAccident := frame.Report.DoubleDucked && frame.StartMs() != hop.TakeoffMs
		if lastHeldBack || byAccident || hop.AirFrames == 0 {
			return i
		}
	}
	return len(r.Frames)
}

func TestALiveRunWithAScenariosKeysGivesItsFrames(t *testing.T) {
	random, compared := rand.New(rand.NewPCG(1, 2)), 0
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	for range 600 {
		address := fmt.Sprintf("v=1&hops=5&tail=200&duck=%d&pattern=", 50+random.IntN(600)) +
			pick("n", "s", "d", "ts", "tts", "n2s3d", "sb200nv280", "s0n", "tc100s", "nes") +
			pick("", "&fps=144", "&fps=60&engine=old", "&fps=250", "&fps=31") +
			pick("", "&air=best&sync=70", "&air=cap", "&air=human", "&air=human&insync=81&ease=1", "&air=human&insync=57&curve=40") +
			pick("", "&ground=best", "&ground=none") + pick("", "&runup=150", "&runup=100&approach=20") +
			pick("", "&rise=12", "&drop=60&rise=-5", "&headroom=30", "&course=g120l90g100l120r10g10l300r30", "&course=g150l400r-30g90l64") +
			pick("", "&game=hl", "&autohop=1", "&interval=900", "&fog=2&stamina=500")
		live, s := liveOf(t, address)
		result, err := s.Run()
		if err != nil {
			t.Fatal(err)
		}
		frames := live.RunUp().Frames
		for i, want := range result.Frames[:foreseeable(&result)] {
			if i == len(frames) {
				frames = append(frames, live.Step(want.Command.Jump, want.Command.Duck))
			}
			got := frames[i]
			if want.State.Ducking { // it is not yet known to be a double duck
				got.Hop = want.Hop
			}
			if got != want {
				t.Fatalf("%s, frame %d:\n got %+v\nwant %+v", address, i, got, want)
			}
			compared++
		}
	}
	if compared < 100_000 {
		t.Errorf("only %d frames were compared", compared)
	}
}

func TestALiveStraferStaysUnderTheCapPastTheScenariosHops(t *testing.T) {
	live, _ := liveOf(t, "v=1&hops=2&air=cap")
	for onGround := true; live.Hop().Number < 8; {
		onGround = live.Step(onGround, false).State.OnGround
		if hop := live.Hop(); hop.Cropped || hop.Number > 1 && hop.Prestrafe < 299 {
			t.Fatalf("%+v", hop)
		}
	}
}

func TestACopyOfALiveRunGoesOnAlone(t *testing.T) {
	live, _ := liveOf(t, "v=1&air=human&insync=81&rise=10")
	untouched, _ := liveOf(t, "v=1&air=human&insync=81&rise=10")
	other := live
	for i := range 200 {
		other.Step(i%2 == 0, i%30 > 20)
		if got, want := live.Step(i%70 == 5, false), untouched.Step(i%70 == 5, false); got != want {
			t.Fatalf("frame %d differs", i)
		}
	}
}

func TestALiveRunStopsInThePit(t *testing.T) {
	live, _ := liveOf(t, "v=1&course=g400l32")
	frame := live.Step(true, false)
	for !live.Stopped() && frame.EndMs < 2000 {
		frame = live.Step(false, false)
	}
	if !live.Stopped() || !frame.State.OnGround || frame.State.Feet() > -79 {
		t.Errorf("%+v", frame)
	}
}
