package job

import (
	"slices"
	"unsafe"

	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

// Piece is one message of those that carry a long run. The first has all but the frames, and each of the
// rest has as many of those as the page can take in without a pause being felt.
type Piece struct {
	Sent     bool // false in news of other kinds
	Slot     int
	TooLong  bool
	Summary  scenario.Summary
	Hops     []scenario.Hop
	Findings scenario.Findings
	Outline  []byte
	Frames   []byte
}

// bytesOf shares the frames' memory. They hold no pointer, and both ends lay them out alike.
func bytesOf(frames []run.Frame) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(frames))), len(frames)*frameBytes)
}

const frameBytes = int(unsafe.Sizeof(run.Frame{}))

func appendFrames(frames []run.Frame, data []byte) []run.Frame {
	had, more := len(frames), len(data)/frameBytes
	frames = slices.Grow(frames, more)[:had+more]
	copy(bytesOf(frames[had:]), data)
	return frames
}

// spareFrames holds the last run's frames for the next to overwrite, since a worker's memory never shrinks.
var spareFrames []scenario.Frame

func sendRuns(scenarios []scenario.Scenario, slots []int, progress func(News) bool) {
	const framesAtOnce = 25_000
	for n, slot := range slots {
		send := func(piece Piece) bool {
			piece.Sent, piece.Slot = true, slot
			return progress(News{Done: (float64(n) + 0.9) / float64(len(slots)), Piece: piece})
		}
		result, err := scenarios[slot].RunInto(spareFrames)
		spareFrames = result.Frames
		if err != nil {
			send(Piece{TooLong: true})
			return
		}
		study := result.Study()
		study.Findings()
		study.SafeRelease()
		outline := bytesOf(run.Outline(study.Frames))
		if !send(Piece{Summary: result.Summary, Hops: result.Hops, Findings: *study.Known, Outline: outline}) {
			return
		}
		for frames := range slices.Chunk(study.Frames, framesAtOnce) {
			if !send(Piece{Frames: bytesOf(frames)}) {
				return
			}
		}
	}
}

// Arrival puts a run together from its pieces.
type Arrival struct {
	Scenario scenario.Scenario
	head     Piece
	outline  []run.Frame
	frames   []run.Frame
}

func (a *Arrival) Add(piece *Piece) {
	if piece.Frames == nil {
		a.head, a.outline, a.frames = *piece, appendFrames(nil, piece.Outline), make([]run.Frame, 0, piece.Summary.Frames)
		a.head.Outline = nil
	}
	a.frames = appendFrames(a.frames, piece.Frames)
}

// IsOf reports whether the run is a scenario's.
func (a Arrival) IsOf(s scenario.Scenario) bool { return a.Scenario == s }

// Study returns the run, once all its pieces have come. Its only error is scenario.ErrTooLong.
func (a Arrival) Study() (scenario.Study, error) {
	if a.head.TooLong {
		return scenario.Study{}, scenario.ErrTooLong
	}
	study := (&scenario.Result{
		Scenario: a.Scenario, World: a.Scenario.World(), Summary: a.head.Summary, Hops: a.head.Hops, Frames: a.frames,
	}).Study()
	study.Outline, *study.Known = a.outline, a.head.Findings
	return study, nil
}
