package review

import (
	"testing"
)

func outcomeWith(prestrafe float64, launch float32, distance float64) outcome {
	return outcome{Prestrafe: prestrafe, Launch: launch, TakesOff: launch > 0, Distance: distance}
}

func TestAChangedJumpsReachIsToldFromBothDistances(t *testing.T) {
	for _, test := range []struct {
		launch   float32
		from, to float64
		reach    Reach
		units    float64
	}{
		{0, 200, 0, NoJump, 0}, {250, 200, 0, Misses, 0}, {250, 0, 0, Misses, 0}, {250, 0, 210, Lands, 210},
		{250, 200, 200.04, AsFar, 0}, {250, 200, 199.96, AsFar, 0}, {250, 200, 200.0625, Further, 0.0625}, {250, 200, 192, Shorter, 8},
	} {
		w := compareOutcomes(outcomeWith(280, test.launch, test.to), outcomeWith(280, 250, test.from), 280)
		if w.Reach != test.reach || w.Units != test.units {
			t.Errorf("%+v: got %s and %v", test, w.Reach, w.Units)
		}
	}
}

func TestOnlyShiftsThatAReaderCanSeeMatter(t *testing.T) {
	unchanged := outcomeWith(280, 250, 200)
	if w := compareOutcomes(outcomeWith(280.15, 250.04, 200), unchanged, 280); w.Prestrafe.Matters || w.Launch.Matters {
		t.Errorf("got %+v and %+v", w.Prestrafe, w.Launch)
	}
	w := compareOutcomes(outcomeWith(279.75, 250.0625, 200), unchanged, 280.5)
	if w.Prestrafe != (Shift{280.5, 279.75, true}) || w.Launch != (Shift{250, 250.0625, true}) {
		t.Errorf("got %+v and %+v", w.Prestrafe, w.Launch)
	}
	if w := compareOutcomes(unchanged, unchanged, 281); w.Prestrafe.From != 280 {
		t.Errorf("a replay that is 1 u/s from its recording starts from %v", w.Prestrafe.From)
	}
}

func TestACropOrAnEarlyReleaseIsPutDownToTheRightJump(t *testing.T) {
	clean, faulty := outcomeWith(280, 250, 200), outcomeWith(280, 250, 200)
	faulty.Cropped, faulty.StandsUp = true, true
	for i, test := range []struct {
		changed, unchanged outcome
		effect             CapEffect
		standsEarly        bool
	}{
		{clean, clean, "", false}, {faulty, clean, CapCrops, true},
		{clean, faulty, CapSpares, false}, {faulty, faulty, CapStillCrops, false},
	} {
		if w := compareOutcomes(test.changed, test.unchanged, 280); w.Cap != test.effect || w.StandsEarly != test.standsEarly {
			t.Errorf("row %d: got %q and %v", i, w.Cap, w.StandsEarly)
		}
	}
}
