package review_test

import (
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fuser2/app/internal/maptest"
	"fuser2/app/internal/review"
	"fuser2/physics"
	"fuser2/physics/words"
)

func testbed(t testing.TB) *review.Map {
	return &review.Map{Map: maptest.Testbed(t), Name: "testbed.bsp"}
}

func realMap(t testing.TB, name string) *review.Map {
	return &review.Map{Map: maptest.Parse(t, maptest.File(t, maptest.RealPath(t, name))), Name: name}
}

func onTestbed(t *testing.T, m *review.Map, name string) *review.Review {
	return review.OnMap(maptest.Record(m.Map, maptest.Reference(t, name)), m)
}

func TestEveryReferenceRunIsExplainedAsADemoAndItsLossesAreNamed(t *testing.T) {
	named := map[string]physics.Feature{
		"diagonal-wall.csv": physics.Wall, "sloped-ceiling.csv": physics.Ceiling, "surf.csv": physics.Slope, "stairs-18.csv": physics.Stair,
		"ladder-up.csv": physics.Ladder, "swim.csv": physics.Water, "conveyor.csv": physics.Push, "teleport.csv": physics.Teleport,
	}
	m := testbed(t)
	files, _ := filepath.Glob(maptest.Path("*.csv"))
	if len(files) < len(named) {
		t.Fatalf("only %d traces", len(files))
	}
	for _, file := range files {
		name := filepath.Base(file)
		v := onTestbed(t, m, name)
		sum := v.Totals(0, len(v.Notes))
		if sum.Unexplained+sum.OffMap > 0 || math.Abs(sum.Other) > 5 {
			t.Errorf("%s: %+v", name, sum)
		}
		if want, has := named[name]; has && !slices.ContainsFunc(v.Notes, func(n review.Note) bool { return n.Met == want }) {
			t.Errorf("%s meets no %v", name, want)
		}
		change := sum.Strafing + sum.Running + sum.Friction + sum.EdgeFriction + sum.Stamina + sum.Cap + sum.Collision + sum.Other
		if want := v.Run.Summary.FinalSpeed - v.Run.Start.Speed(); math.Abs(change-want) > 0.01 {
			t.Errorf("%s: the causes add up to %v, want %v", name, change, want)
		}
		checkClips(t, name, v)
	}
}

// checkClips holds each jump's link, with each what-if, to what its sender saw on the map.
func checkClips(t *testing.T, name string, v *review.Review) {
	for i := range v.Jumps {
		sent := review.ClipOf(v, &v.Jumps[i])
		for _, option := range review.ChangeOptions {
			if option.What != review.NoChange && (!sent.Replayable() || !option.What.AppliesTo(sent.Review, sent.Jump)) {
				continue
			}
			sent.Change = option.What.Suggested(sent.Review, sent.Jump)
			link, _ := sent.Link()
			got, err := review.ParseClip(link)
			if err != nil || got == nil {
				t.Fatalf("%s, jump %d, %s: %v", name, i, option.What, err)
			}
			wantGap, _ := v.GapOf(&v.Jumps[i])
			gap, _ := got.Review.GapOf(got.Jump)
			if again, _ := got.Link(); again != link || gap != wantGap || got.Review.Met(got.Jump) != v.Met(&v.Jumps[i]) ||
				got.Jump.Kind != v.Jumps[i].Kind || got.Jump.Distance != v.Jumps[i].Distance {
				t.Fatalf("%s, jump %d comes back as %+v over %+v, want %+v over %+v", name, i, got.Jump, gap, v.Jumps[i], wantGap)
			}
			if !sent.Replayable() {
				continue
			}
			want, seen := sent.WhatIf(), got.WhatIf()
			if seen.Units != want.Units || seen.Reach != want.Reach || seen.Block != want.Block || seen.Prestrafe != want.Prestrafe ||
				!seen.OnMap || want.Strays || want.Touched {
				want.Replay, seen.Replay = review.Replay{}, review.Replay{}
				t.Errorf("%s, jump %d, %s: got %+v, want %+v", name, i, option.What, seen, want)
			}
		}
	}
}

func TestTheRealDemosAreExplainedOnTheirMapsAlone(t *testing.T) {
	for name, mapName := range map[string]string{"standups-60fps.dem": "cs_backalley.bsp", "jumps-20fps.dem": "cs_assault.bsp"} {
		m, plain := realMap(t, mapName), realDemo(t, name)
		v := review.OnMap(plain.Recording, m)
		sum := v.Totals(0, len(v.Notes))
		if float64(sum.Unexplained+sum.OffMap) > 0.005*float64(len(v.Notes)) || v.OtherVersion() || len(v.Jumps) != len(plain.Jumps) {
			t.Errorf("%s: %d jumps, %+v", name, len(v.Jumps), sum)
		}
		checkClips(t, name, v)
	}
}

func TestAMapIsKnownByItsChecksumOrElseByItsName(t *testing.T) {
	m := testbed(t)
	other := maptest.Parse(t, maptest.Build())
	for _, test := range []struct {
		m                *review.Map
		checksum         uint32
		refused, version bool
	}{
		{m, m.Checksum, false, false}, {&review.Map{Map: m.Map, Name: "renamed.bsp"}, m.Checksum, false, false},
		{m, 0, false, false}, {m, 7, false, true}, {&review.Map{Map: m.Map, Name: "TESTBED (1).BSP"}, 7, false, true},
		{&review.Map{Map: other, Name: "testbed2.bsp"}, m.Checksum, true, false}, {&review.Map{Map: other, Name: "kz.bsp"}, 0, true, false},
	} {
		r := maptest.Record(m.Map, maptest.Reference(t, "stairs-18.csv"))
		r.Checksum = test.checksum
		switch err := test.m.Check(r); {
		case (err != nil) != test.refused, err != nil && !strings.HasSuffix(words.Sentence(err), "Open testbed.bsp."):
			t.Errorf("%s for checksum %d: %v", test.m.Name, test.checksum, err)
		case err == nil && review.OnMap(r, test.m).OtherVersion() != test.version:
			t.Errorf("%s for checksum %d is another version: %v", test.m.Name, test.checksum, !test.version)
		}
	}
}
