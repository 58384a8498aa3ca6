package review_test

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/dem/demotest"
	"fuser2/app/internal/review"
	"fuser2/physics/run"
)

func remote(t testing.TB, r *dem.Recording, every, lag int) *dem.Recording {
	return demotest.MustOpen(t, demotest.Remote(t, demotest.Write(r, demotest.Options{Frames: true}), every, lag))
}

// exactJumps counts them, and holds all that is claimed to be known to the complete demo's figures.
func exactJumps(t *testing.T, v, whole *review.Review) (count int) {
	t.Helper()
	if len(v.Jumps) != len(whole.Jumps) {
		t.Fatalf("%d jumps, want %d", len(v.Jumps), len(whole.Jumps))
	}
	for i := range v.Jumps {
		j, want := &v.Jumps[i], &whole.Jumps[i]
		wrongStart := j.Fog != want.Fog || math.Abs(j.Stamina-want.Stamina) > 1 || j.Cropped != want.Cropped
		wrongFlight := j.Kind != want.Kind || math.Abs(j.Distance-want.Distance) > 0.3
		if v.KnowsFog(j) && wrongStart || v.KnowsCommands(j) && wrongFlight {
			t.Errorf("jump %d is %+v, want %+v", i, j, want)
		}
		if v.IsExact(j) {
			count++
		}
	}
	return count
}

func TestEveryJumpOfASimulatedRemoteDemoIsExact(t *testing.T) {
	for seed := range uint64(12) {
		r := simulated(seed, seededHops(seed, 8))
		every, lag := 1+int(seed), 1+int(seed%5)
		if v := review.Of(remote(t, r, every, lag)); exactJumps(t, v, review.Of(r)) != 8 || v.Recording.Complete {
			t.Errorf("one packet in %d, %d behind: %v is exact", every, lag, v.ExactShare())
		}
	}
}

func TestAnExactJumpHasTheWhatIfFitAndLinkOfALocalOne(t *testing.T) {
	r := simulated(1, []plannedHop{{1, 0, 1}, {4, 45, 1}, {1, 0, 1}})
	packed, err := dem.Unpack(remote(t, r, 4, 3).Pack())
	if err != nil {
		t.Fatal(err)
	}
	v, whole := review.Of(packed), review.Of(r)
	sent, local := review.ClipOf(v, &v.Jumps[1]), review.ClipOf(whole, &whole.Jumps[1])
	sent.Change, local.Change = review.Change{What: review.ChangeFog, To: 1}, review.Change{What: review.ChangeFog, To: 1}
	c, err := review.ParseClip(linkOf(t, sent))
	if err != nil || !review.CanFit(c.Review, c.Jump) || c.Review.Record(c.Jump.Frame) != v.Record(v.Jumps[1].Frame) {
		t.Fatal(c, err)
	}
	if got, want := c.WhatIf().Units, local.WhatIf().Units; want < 10 || math.Abs(got-want) > 0.2 {
		t.Errorf("it gains %v, want %v", got, want)
	}
	if got, want := v.Costs()[0], whole.Costs()[0]; got.Cause != want.Cause || math.Abs(got.Speed-want.Speed) > 0.5 {
		t.Errorf("the first cost is %+v, want %+v", got, want)
	}
}

func TestACommandThatIsRebuiltWronglySpoilsOnlyItsOwnJump(t *testing.T) {
	r := simulated(2, []plannedHop{{1, 0, 1}, {4, 0, 1}, {2, 0, 1}})
	whole, rebuilt := review.Of(r), remote(t, r, 4, 2)
	for i := whole.Jumps[1].Frame - 2; i <= whole.Jumps[1].Frame; i++ {
		rebuilt.Records[i].Forward = 250
	}
	v := review.Of(rebuilt)
	j := &v.Jumps[1]
	if exactJumps(t, v, whole) < 1 || !v.IsExact(&v.Jumps[2]) || v.KnowsFog(j) || review.ClipOf(v, j).Replayable() {
		t.Errorf("the spoilt jump is %+v", j)
	}
	if slices.ContainsFunc(v.Costs(), func(c review.Cost) bool { return c.Cause == review.ByGround && c.Example == 1 }) {
		t.Errorf("it has a cause: %+v", v.Costs())
	}
}

func TestLengthsThatAreAMillisecondOutAreMended(t *testing.T) {
	r := simulated(3, seededHops(3, 6))
	rebuilt := remote(t, r, 3, 1)
	for i := 7; i < len(rebuilt.Records); i += 7 {
		if record := &rebuilt.Records[i]; !record.Stored {
			record.Msec = uint8(9 + 2*(i%2))
		}
	}
	if exact := exactJumps(t, review.Of(rebuilt), review.Of(r)); exact != 6 {
		t.Errorf("%d jumps are exact", exact)
	}
}

func TestALostPacketSpoilsAtMostItsOwnJump(t *testing.T) {
	r := simulated(4, seededHops(4, 5))
	whole := review.Of(r)
	for frames, want := range map[bool]int{true: 5, false: 4} {
		file := demotest.Without(demotest.Write(r, demotest.Options{Frames: frames}), whole.Record(whole.Jumps[2].Frame+20))
		if exact := exactJumps(t, review.Of(demotest.MustOpen(t, file)), whole); exact != want {
			t.Errorf("with the client's frames %v: %d jumps are exact, want %d", frames, exact, want)
		}
	}
}

func TestRealDemosKeepTheirFiguresWithFewerPackets(t *testing.T) {
	for name, least := range map[string]int{"kreedz-bhops.dem": 21, "standups-60fps.dem": 56, "double-countjump.dem": 1} {
		file, whole := demotest.RealFile(t, name), realDemo(t, name)
		lossy := demotest.Without(file, 700, 1636)
		for _, thinned := range [][]byte{demotest.Remote(t, file, 2, 1), demotest.Remote(t, file, 5, 6), lossy} {
			exact := exactJumps(t, review.Of(demotest.MustOpen(t, thinned)), whole)
			t.Logf("%s: %d of %d jumps are exact", name, exact, len(whole.Jumps))
			if exact < least {
				t.Errorf("want %d", least)
			}
		}
	}
}

func TestTheMapBearsOutStretchesThatTouchIt(t *testing.T) {
	const name = "standups-60fps.dem"
	whole, v := realDemo(t, name), review.Of(demotest.MustOpen(t, demotest.Remote(t, demotest.RealFile(t, name), 2, 1)))
	m := realMap(t, "cs_backalley.bsp")
	without, with := exactJumps(t, v, whole), exactJumps(t, review.OnMap(v.Recording, m), review.OnMap(whole.Recording, m))
	if with < 67 || with <= without {
		t.Errorf("%d jumps are exact with the map, and %d without", with, without)
	}
}

func TestTheRealRemoteDemosHaveEveryRebuiltHop(t *testing.T) {
	var rebuilt map[string][]knownJump
	if err := json.Unmarshal(demotest.RealFile(t, "rebuilt-hops.json"), &rebuilt); err != nil || len(rebuilt) != 2 {
		t.Fatal(len(rebuilt), err)
	}
	const staminaSlack = 1.1 // ms: the list's figures are good to 1, and rounded to a tenth
	for name, known := range rebuilt {
		v := realDemo(t, name)
		for _, want := range known {
			if !slices.ContainsFunc(v.Jumps, func(j run.Jump) bool {
				near := math.Abs(j.Stamina-want.Stamina) <= staminaSlack && math.Abs(j.Prestrafe-want.Prestrafe) <= 0.2
				return math.Abs(float64(v.Record(j.Frame)-want.Record)) <= 2 && v.IsExact(&j) && j.Fog == want.Fog && near
			}) {
				t.Errorf("%s lacks %+v", name, want)
			}
		}
	}
}
