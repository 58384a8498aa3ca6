package session

import "fuser2/physics/run"

// Frames counts time in the frames of the edited run, and where that has ended
// in those of the longest, so that every moment on the charts can be reached.
// Its methods are for a state that has runs.
type Frames struct{ edited, longest *run.Run }

func (t *Time) Frames() Frames {
	s := t.state()
	return Frames{&s.Runs[s.Link.Edited()], &s.Runs[longest(s.Runs)]}
}

// Followed is the run whose frames count at a moment.
func (f Frames) Followed(ms float64) *run.Run {
	if min(ms, float64(f.longest.Summary.GameMs)) <= float64(f.edited.Summary.GameMs) {
		return f.edited
	}
	return f.longest
}

// Last is the number of the last frame. The first is 0.
func (f Frames) Last() int {
	return f.At(float64(f.longest.Summary.GameMs))
}

// At is the number of the frame that a moment is in.
func (f Frames) At(ms float64) int {
	if f.Followed(ms) == f.edited {
		return f.edited.FrameAt(ms)
	}
	return f.longest.FrameAt(ms) + f.shift()
}

// EndMs is when a frame ends. A number out of range is the first or the last.
func (f Frames) EndMs(number int) float64 {
	number = min(max(number, 0), f.Last())
	if number < len(f.edited.Frames) {
		return float64(f.edited.Frames[number].EndMs)
	}
	return float64(f.longest.Frames[number-f.shift()].EndMs)
}

// shift turns an index of the longest run into a number, past the edited run's end.
func (f Frames) shift() int {
	return len(f.edited.Frames) - f.longest.FrameAt(float64(f.edited.Summary.GameMs)+0.5)
}

// PointAtFrame puts the playhead at the end of a frame.
func (t *Time) PointAtFrame(number int) {
	if t.state().Runs != nil {
		t.Point(t.Frames().EndMs(number))
	}
}

func (t *Time) MoveByFrames(count int) {
	if t.state().Runs != nil {
		t.PointAtFrame(t.Frames().At(t.Playhead.Ms) + count)
	}
}

// FrameEnd is when the frame that a moment is in ends.
func (t *Time) FrameEnd(ms float64) float64 {
	if t.state().Runs == nil {
		return ms
	}
	return t.Frames().EndMs(t.Frames().At(ms))
}
