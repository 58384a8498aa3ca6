package race

import (
	"math"
	"math/rand/v2"
	"slices"
	"sort"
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
		v := review.Of(r)
		a := must(FromDemo(name, v))
		for range 8 {
			frame := a.First + random.IntN(a.Last-a.First)
			after := sort.Search(len(r.Records), func(i int) bool { return r.Number(i) >= v.Record(frame) })
			c := compared(t, a, must(FromDemo(name, review.Of(paused(r, after, 150)))))
			const packetMs = 25 // a pause at a section's very end can put the packet that it follows into the next
			s := c.Sections[c.Costliest()[0]]
			if c.BehindMs != 1500 || math.Abs(float64(s.LostMs-1500)) > packetMs || s.Cause != Wait ||
				frame < s.First[A]-10 || frame > s.Last[A]+10 {
				t.Errorf("%s, paused after frame %d: %+v", name, frame, s)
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

func TestAStretchOfARealDemoSharesNeitherEndWithIt(t *testing.T) {
	v := review.Of(demotest.MustOpen(t, demotest.RealFile(t, "standups-60fps.dem")))
	whole := must(FromDemo("whole", v))
	for fromMs := 5000; fromMs < 48000; fromMs += 3500 { // the player stands still from 60 s on
		c := compared(t, whole.Timed(review.Clock{FromMs: fromMs, ToMs: fromMs + 11000}), whole)
		if _, finish := c.EndsApart(); !finish {
			t.Errorf("from %d ms, it shares its finish", fromMs)
		}
		for _, i := range c.Costliest() {
			if s := c.Sections[i]; (s.Cause != Wait || i > 1) &&
				s.LostMs > 2000 { // a stretch may start during a wait, or end in a small loop
				t.Errorf("from %d ms, section %d of %d is %+v", fromMs, i, len(c.Sections), s)
			}
		}
	}
}
