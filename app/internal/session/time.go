package session

import (
	"sort"

	"fuser2/physics/scenario"
)

// narrowestZoomMs shows a few frames even at 1000 fps.
const narrowestZoomMs = 20

// Cursor is a moment of game time that all charts and the replay share.
type Cursor struct {
	Ms    float64
	Shown bool
}

// DurationMs is the length of the longest run.
func (s *Session) DurationMs() float64 {
	longest := 1
	for _, result := range s.Results() {
		longest = max(longest, result.Summary.GameMs)
	}
	return float64(longest)
}

// Window returns the stretch of time in view. A zoom outlives a change of
// scenario, and slides back if the run has become too short for it.
func (s *Session) Window() (fromMs, toMs float64, zoomed bool) {
	duration := s.DurationMs()
	if s.zoom == nil || s.zoom[1]-s.zoom[0] >= duration {
		return 0, duration, false
	}
	width := s.zoom[1] - s.zoom[0]
	from := min(max(s.zoom[0], 0), duration-width)
	return from, from + width, true
}

// ZoomTo shows the time between two moments, in either order.
func (s *Session) ZoomTo(a, b float64) {
	from, width := min(a, b), max(a-b, b-a, narrowestZoomMs)
	s.zoom = &[2]float64{from, from + width}
	if width >= s.DurationMs() {
		s.zoom = nil
	}
}

// ZoomBy scales the window about the cursor, or about its middle. A factor under 1 zooms in.
func (s *Session) ZoomBy(factor float64) {
	from, to, _ := s.Window()
	centre := (from + to) / 2
	if s.Cursor.Shown && from <= s.Cursor.Ms && s.Cursor.Ms <= to {
		centre = s.Cursor.Ms
	}
	factor = max(factor, narrowestZoomMs/(to-from))
	s.ZoomTo(centre-(centre-from)*factor, centre+(to-centre)*factor)
}

// Pan slides the window by a share of its width.
func (s *Session) Pan(share float64) {
	from, to, _ := s.Window()
	s.ZoomTo(from+(to-from)*share, to+(to-from)*share)
}

// Point puts the cursor at a moment, and brings that into view.
func (s *Session) Point(ms float64) {
	s.Cursor = Cursor{Ms: min(max(ms, 0), s.DurationMs()), Shown: true}
	if from, to, _ := s.Window(); s.Cursor.Ms < from || s.Cursor.Ms > to {
		s.ZoomTo(s.Cursor.Ms-(to-from)/2, s.Cursor.Ms+(to-from)/2)
	}
}

// FrameIndex is the frame of a result that the cursor is in, or its last.
func (s *Session) FrameIndex(result *scenario.Result) int {
	frames := result.Frames
	return sort.Search(len(frames)-1, func(i int) bool { return float64(frames[i].EndMs) >= s.Cursor.Ms })
}

// PointAtFrame puts the cursor at the end of a frame of the edited scenario.
func (s *Session) PointAtFrame(index int) {
	if result := s.EditedResult(); result != nil {
		s.Point(float64(result.Frames[min(max(index, 0), len(result.Frames)-1)].EndMs))
	}
}

// StepFrames moves the cursor by frames of the edited scenario.
func (s *Session) StepFrames(count int) {
	if result := s.EditedResult(); result != nil {
		s.PointAtFrame(s.FrameIndex(result) + count)
	}
}
