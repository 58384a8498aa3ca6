package race

import (
	"math/rand/v2"
	"slices"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/dem/demotest"
	"fuser2/app/internal/maptest"
	"fuser2/app/internal/review"
	"fuser2/physics"
)

// paused returns a copy that stands still for some frames of 10 ms after a record.
func paused(r *dem.Recording, after, frames int) *dem.Recording {
	still, copied := r.Records[after], *r
	still.Msec, still.Keys, still.Forward, still.Side, still.Velocity = 10, 0, 0, 0, physics.Vector{}
	copied.Records = slices.Insert(slices.Clone(r.Records), after+1, slices.Repeat([]dem.Record{still}, frames)...)
	return &copied
}

func TestAPauseInARealDemoIsAllThatItLoses(t *testing.T) {
	for _, name := range []string{"kreedz-bhops", "standups-60fps", "jumps-20fps", "gappy-40fps", "gappy-200fps"} {
		r, random := demotest.MustOpen(t, demotest.RealFile(t, name+".dem")), rand.New(rand.NewPCG(1, 2))
		a := must(FromDemo(name, review.Of(r)))
		for range 8 {
			after := a.First + 1 + random.IntN(a.Last-a.First)
			c := compared(t, a, must(FromDemo(name, review.Of(paused(r, after, 150)))))
			for _, s := range c.Sections {
				holds := s.First[B] <= after+75 && after+75 <= s.Last[B]
				if holds && (s.LostMs != 1500 || s.Cause != Wait) || !holds && s.LostMs != 0 {
					t.Errorf("%s, paused after record %d: %+v", name, after, s)
				}
			}
		}
	}
}

func TestADemoMeetsATraceOfItsMap(t *testing.T) {
	m := maptest.Testbed(t)
	for _, on := range []*review.Map{{Map: m, Name: "testbed.bsp"}, nil} {
		b := must(FromDemo("slips.dem", review.OnMap(maptest.Record(m, maptest.Reference(t, "course-slips.csv")), on)))
		c := compared(t, course(t, "course-clean.csv", m), b.SpannedOn(m))
		wantLoss(t, c, Fall, 540, 640, 4550, 0.98)
		wantLoss(t, c, Wait, 860, 980, 570, 0.85)
	}
}

func TestRoughFramesGiveNoCauseThatNeedsThePhysics(t *testing.T) {
	for cause, plant := range plants {
		d := onFloor(1, 10)
		d.hopTo(1000, 0)
		plant.slip(d)
		b := d.finishAt(3000)
		b.notes = make([]note, len(b.notes))
		c := compared(t, onFloor(2, 10).finishAt(3000), b)
		seen := []Cause{NoCause, Fall, Wait, LongerWay}
		if slices.Contains(seen, cause) && c.Sections[c.Costliest()[0]].Cause != cause || !b.IsRough() {
			t.Errorf("%s is not found in %+v", cause, c.Sections)
		}
		if slices.ContainsFunc(c.Sections, func(s Section) bool { return !slices.Contains(seen, s.Cause) }) {
			t.Errorf("with %s: %+v", cause, c.Sections)
		}
	}
}
