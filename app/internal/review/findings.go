package review

import (
	"encoding/binary"
	"math"
	"slices"

	"fuser2/physics"
	"fuser2/physics/run"
)

// findings are what a map showed of a clip's jump. They go into its link, as the map itself never does.
// This layout is part of the format of clip links: the fields in their order, little-endian.
type findings struct {
	Record       int32
	High, HasGap bool
	Gap          Gap

	// The what-if, if one was Played on the map.
	Played bool
	What   uint8 // among ChangeOptions
	To     float64
	Trial  trial
}

func (f *findings) isAbout(v *Review, j *run.Jump) bool { return int(f.Record) == v.Record(j.Frame) }

func (f *findings) change() Change { return Change{ChangeOptions[f.What].What, f.To} }

// has reports whether they hold the what-if of a change. f may be nil.
func (f *findings) has(c Change) bool { return f != nil && f.Played && f.change() == c }

// findings returns nil for a clip that was made without a map.
func (c *Clip) findings() *findings {
	v := c.Review
	if v.Map == nil {
		return v.found
	}
	f := &findings{Record: int32(v.Record(c.Jump.Frame)), High: c.Jump.Kind == run.HighJump}
	f.Gap, f.HasGap = v.GapOf(c.Jump)
	if c.Replayable() && c.playsOnMap() {
		f.What = uint8(slices.IndexFunc(ChangeOptions, func(o ChangeOption) bool { return o.What == c.Change.What }))
		f.Played, f.To = true, c.Change.To
		f.Trial, _ = c.try()
	}
	return f
}

func (f *findings) encode() string {
	data, _ := binary.Append(nil, binary.LittleEndian, f) // every field has a fixed size
	return clipEncoding.EncodeToString(data)
}

// decodeFindings returns nil for a text that encode cannot have written.
func decodeFindings(text string) *findings {
	var f findings
	data, err := clipEncoding.DecodeString(text)
	if err != nil || len(data) != binary.Size(f) {
		return nil
	}
	_, _ = binary.Decode(data, binary.LittleEndian, &f) // the size is right
	numbers := []float64{f.Gap.Edge, f.Gap.Block, f.To, f.Trial.Deviation}
	for _, o := range []outcome{f.Trial.Unchanged, f.Trial.Changed} {
		numbers = append(numbers, o.Prestrafe, o.Distance, float64(o.Launch))
	}
	const furthest = 1e7
	sound := int(f.What) < len(ChangeOptions) && max(f.Trial.Unchanged.Met, f.Trial.Changed.Met) <= physics.Teleport
	if !sound || slices.ContainsFunc(numbers, func(x float64) bool { return !(math.Abs(x) < furthest) }) {
		return nil
	}
	return &f
}

// takeFindings reports false if they are nil, or of another jump.
func (c *Clip) takeFindings(f *findings) bool {
	if f == nil || !f.isAbout(c.Review, c.Jump) {
		return false
	}
	c.Review.found = f
	if f.High && c.Jump.Kind == run.LongJump {
		c.Jump.Kind = run.HighJump
	}
	return true
}
