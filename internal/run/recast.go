package run

import (
	"unsafe"

	"fuser2/physics"
)

// anyFrame is Frame, or the released API's name for it.
type anyFrame interface {
	~struct {
		Command physics.Command
		State   physics.State
		Report  physics.Report
		Floor   float64
		EndMs   int32
		Hop     int32
	}
}

// Recast gives frames under their other name. Go converts one frame, but not a
// slice of them, and a copy of up to 32 MB would slow every slider.
func Recast[To, From anyFrame](frames []From) []To {
	return unsafe.Slice((*To)(unsafe.Pointer(unsafe.SliceData(frames))), cap(frames))[:len(frames)]
}
