package session

import (
	"fuser2/app/internal/sketch"
	"fuser2/physics/run"
)

// narrowestZoomMs shows a few frames even at 1000 fps.
const narrowestZoomMs = 20

// Time is the stretch of game time in view, and the moments picked in it.
type Time struct {
	Playhead Moment // stays where it is put; the charts read it out only if it is Shown
	Hover    Moment // follows the pointer

	state  func() *State
	zoom   *[2]float64
	placed bool // the playhead has been put somewhere
}

// Moment is a time that all charts share.
type Moment struct {
	Ms    float64
	Shown bool
}

// Reset forgets the zoom and the moments.
func (t *Time) Reset() { *t = Time{state: t.state} }

// Cursor is the moment that the charts read out.
func (t *Time) Cursor() Moment {
	if t.Hover.Shown {
		return t.Hover
	}
	return t.Playhead
}

// Now is the moment that the stage shows. Until the playhead is put somewhere, that is the one that shows the edited run best.
func (t *Time) Now() float64 {
	switch s := t.state(); {
	case t.Hover.Shown:
		return t.Hover.Ms
	case t.placed || s.Runs == nil:
		return min(t.Playhead.Ms, t.DurationMs())
	default:
		return sketch.Highlight(&s.Runs[min(s.Link.Edited(), len(s.Runs)-1)])
	}
}

// Seek moves the playhead as playing does: with no readout, and leaving the zoom alone.
func (t *Time) Seek(ms float64) { t.Playhead, t.placed = Moment{Ms: ms}, true }

// DurationMs is the length of the longest run.
func (t *Time) DurationMs() float64 {
	if runs := t.state().Runs; runs != nil {
		return float64(runs[longest(runs)].Summary.GameMs)
	}
	return 1
}

func longest(runs []run.Run) (index int) {
	for i := range runs {
		if runs[i].Summary.GameMs > runs[index].Summary.GameMs {
			index = i
		}
	}
	return index
}

// Window returns the stretch of time in view. A zoom outlives a change of
// scenario, and slides back if the run has become too short for it.
func (t *Time) Window() (fromMs, toMs float64, zoomed bool) {
	duration := t.DurationMs()
	if t.zoom == nil || t.zoom[1]-t.zoom[0] >= duration {
		return 0, duration, false
	}
	width := t.zoom[1] - t.zoom[0]
	from := min(max(t.zoom[0], 0), duration-width)
	return from, from + width, true
}

// ZoomTo shows the time between two moments, in either order.
func (t *Time) ZoomTo(a, b float64) {
	from, width := min(a, b), max(a-b, b-a, narrowestZoomMs)
	t.zoom = &[2]float64{from, from + width}
	if width >= t.DurationMs() {
		t.zoom = nil
	}
}

func (t *Time) ShowAll() { t.zoom = nil }

// ZoomBy scales the window about the cursor, or about its middle. A factor under 1 zooms in.
func (t *Time) ZoomBy(factor float64) {
	from, to, _ := t.Window()
	centre := (from + to) / 2
	if cursor := t.Cursor(); cursor.Shown && from <= cursor.Ms && cursor.Ms <= to {
		centre = cursor.Ms
	}
	factor = max(factor, narrowestZoomMs/(to-from))
	t.ZoomTo(centre-(centre-from)*factor, centre+(to-centre)*factor)
}

// Pan slides the window by a share of its width.
func (t *Time) Pan(share float64) {
	from, to, _ := t.Window()
	t.ZoomTo(from+(to-from)*share, to+(to-from)*share)
}

// Point puts the playhead at a moment, and brings that into view.
func (t *Time) Point(ms float64) {
	ms = min(max(ms, 0), t.DurationMs())
	t.Playhead, t.placed = Moment{Ms: ms, Shown: true}, true
	if from, to, _ := t.Window(); ms < from || ms > to {
		t.ZoomTo(ms-(to-from)/2, ms+(to-from)/2)
	}
}
