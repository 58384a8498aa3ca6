package session

import (
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// TriedHop is what a visitor is told of a hop, once its top is passed.
type TriedHop struct {
	Number  int
	PeakMs  int  // the EndMs of its highest frame
	Jumped  bool // or else it is a double duck
	First   bool // no landing comes before it
	Fog     int  // 0 for a jumpbug
	Stamina float64
	Height  float64
	Cost    float64 // units/s lost from the landing before to just after the take-off, with any crop
	Cropped bool
}

// Sentence tells the hop's FOG, stamina, height and cost.
func (h TriedHop) Sentence() string {
	return words.Paragraph(
		words.Say("tried.hop", "hop", h.Number, "jumped", h.Jumped, "first", h.First, "fog", h.Fog,
			"stamina", h.Stamina, "height", h.Height),
		words.Say("tried.cost", "cropped", h.Cropped, "free", h.free(), "cost", h.Cost))
}

// Labels are two short lines, to stand over the hop's arc.
func (h TriedHop) Labels() [2]string {
	return [2]string{
		words.Say("tried.label.take-off", "first", h.First, "fog", h.Fog, "stamina", h.Stamina),
		words.Say("tried.label.result", "height", h.Height, "free", h.Cost < 0.5, "cost", h.Cost),
	}
}

// RoomyLabel is the first of Labels, with the stamina named.
func (h TriedHop) RoomyLabel() string {
	return words.Say("tried.label.take-off-in-full", "first", h.First, "fog", h.Fog, "stamina", h.Stamina)
}

// free reports whether the cost would be shown as 0.0.
func (h TriedHop) free() bool { return h.Cost < 0.05 }

// A hopWatch gathers a TriedHop from the frames and the meter's figures as they come.
type hopWatch struct {
	fog       int     // frames in a row that ended on the ground
	landSpeed float64 // after the last frame of a flight
	flown     bool
	topped    int // hops so far

	hop    TriedHop
	rising bool
	peak   float32
}

// add takes a frame, the one before it and the meter's hop after it. It returns a hop once, when its top is passed.
func (w *hopWatch) add(before, frame *run.Frame, measured run.Hop) (hop TriedHop, topped bool) {
	state, tookOff := &frame.State, frame.Hop != before.Hop
	if tookOff {
		w.takeOff(frame, &measured)
	}
	if w.rising && (tookOff || state.Origin.Z > w.peak) {
		w.peak, w.hop.PeakMs = state.Origin.Z, int(frame.EndMs)
	}
	if tookOff || !before.State.OnGround {
		w.landSpeed, w.flown, w.fog = measured.EndSpeed, true, 0
	}
	w.fog++
	if !state.OnGround {
		w.fog = 0
	}
	if !w.rising || state.Velocity.Z > 0 {
		return TriedHop{}, false
	}
	w.rising, w.hop.Height = false, measured.Height
	w.topped++
	return w.hop, true
}

func (w *hopWatch) takeOff(frame *run.Frame, measured *run.Hop) {
	if !w.flown {
		w.landSpeed = measured.Prestrafe
	}
	w.rising = true
	w.hop = TriedHop{
		Number: measured.Number, Jumped: measured.Jumped(), First: !w.flown, Fog: w.fog, Stamina: measured.Stamina,
		Cost: max(w.landSpeed-measured.Prestrafe-frame.Report.Budget.Cap, 0), Cropped: measured.Cropped,
	}
}
