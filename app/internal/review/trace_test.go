package review_test

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/review"
	"fuser2/physics/run"
	"fuser2/physics/trace"
)

// replaysToTheScreen downloads the trace of some time, replays the file, and compares every jump in it. It returns the trace.
func replaysToTheScreen(t *testing.T, name string, v *review.Review, fromMs, toMs int) trace.Trace {
	t.Helper()
	var file bytes.Buffer
	if err := new(v.Trace(float64(fromMs), float64(toMs))).Write(&file); err != nil {
		t.Fatal(err)
	}
	read, err := trace.Read(&file)
	if err != nil {
		t.Fatal(name, err)
	}
	last := v.Run.FrameAt(float64(toMs))
	first := last + 1 - len(read.Rows)
	shown := slices.DeleteFunc(slices.Clone(v.Jumps), func(j run.Jump) bool { return j.Frame < first || j.Frame > last })
	hops := slices.DeleteFunc(read.Measure("").Hops, func(h run.Hop) bool { return !h.Jumped() })
	if len(hops) != len(shown) {
		t.Fatalf("%s from %d ms: %d jumps, want %d", name, fromMs, len(hops), len(shown))
	}
	for i, j := range shown {
		hop, travel := hops[i], v.Run.Before(j.Frame).Origin.DistanceTo(v.Run.Frames[j.Landing].State.Origin)
		startsAlike := math.Abs(hop.Prestrafe-j.Prestrafe) <= 0.25 && math.Abs(hop.Stamina-j.Stamina) <= 0.1 && hop.Cropped == j.Cropped
		endsAlike := hop.AirFrames == j.Landing+1-j.Frame && math.Abs(hop.Distance-travel) <= 0.15
		if !startsAlike || !endsAlike && j.Landed && j.Landing <= last && !v.Run.Frames[j.Landing].Report.Jumped {
			t.Errorf("%s, record %d: got %+v, want %+v", name, v.Record(j.Frame), hop, j)
		}
	}
	return read
}

func TestTheTraceOfEveryRealJumpReplaysToTheScreensFigures(t *testing.T) {
	rows, recorded := 0, 0
	for _, name := range []string{"kreedz-bhops.dem", "standups-60fps.dem", "jumps-20fps.dem", "double-countjump.dem", "half-life.dem"} {
		v := realDemo(t, name)
		for _, j := range v.Jumps {
			replaysToTheScreen(t, name, v, v.Run.Frames[j.Since].StartMs()-200, int(v.Run.Frames[j.Landing].EndMs)+200)
		}
		for _, row := range replaysToTheScreen(t, name, v, 0, v.Run.Summary.GameMs).Rows {
			rows++
			if row.Recorded != nil {
				recorded++
			}
		}
	}
	t.Logf("%d of %d rows are as recorded", recorded, rows)
	if recorded > rows/25 {
		t.Error("the physics should give nearly all of them")
	}
}

func TestATraceReplaysAmongWallsFromAnyStart(t *testing.T) {
	for _, name := range []string{"walls", "bhop-row", "high-jump", "stairs", "low-roof", "random-1", "random-2"} {
		v, _ := ofFile(t, name)
		for fromMs := 0; fromMs < v.Run.Summary.GameMs; fromMs += 730 {
			replaysToTheScreen(t, name, v, fromMs, fromMs+3000)
		}
	}
}

func TestEdgesWeaponsAndJumpbugsNeedNoRecordedStates(t *testing.T) {
	atEdge, _ := ofLink(t, "runup=500&course=g150l200")
	jumpbug, _ := ofLink(t, "hops=2&pattern=s0n&drop=202")
	changed := dem.Example()
	for i := range 100 { // the player stands still, so only the trace shows it
		changed.Records[i].MaxSpeed = 2100
	}
	for name, c := range map[string]struct {
		review *review.Review
		shows  func(trace.Row) bool
	}{
		"an edge":   {atEdge, func(r trace.Row) bool { return r.AtEdge }},
		"a weapon":  {review.Of(changed), func(r trace.Row) bool { return r.WeaponSpeed == 210 }},
		"a jumpbug": {jumpbug, func(r trace.Row) bool { return r.Command.Jump && r.Floor < -200 && jumpbug.Jumps[1].Jumpbug }},
	} {
		rows := replaysToTheScreen(t, name, c.review, 0, c.review.Run.Summary.GameMs).Rows
		if i := slices.IndexFunc(rows, c.shows); i < 0 || rows[i].Recorded != nil || c.review.Explained() != 1 {
			t.Errorf("the physics does not replay %s", name)
		}
	}
}
