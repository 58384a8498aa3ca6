package bsp

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"math"

	"fuser2/physics/internal/hull"
	"fuser2/physics/words"
)

// The lumps that are read, by their place in the header.
const (
	entityLump     = 0
	planeLump      = 1
	textureLump    = 2
	vertexLump     = 3
	nodeLump       = 5
	textureUseLump = 6
	faceLump       = 7
	clipNodeLump   = 9
	leafLump       = 10
	edgeLump       = 12
	faceEdgeLump   = 13
	modelLump      = 14

	lumpCount  = 15
	headerSize = 4 + 8*lumpCount
	version    = 30

	// furthest bounds every coordinate and speed, and keeps the arithmetic finite.
	furthest = 1e6
)

// recordSizes are in bytes, and 0 for a lump that is no list.
var recordSizes = [lumpCount]int{
	planeLump: 20, vertexLump: 12, nodeLump: 24, textureUseLump: 40, faceLump: 20,
	clipNodeLump: 8, leafLump: 28, edgeLump: 4, faceEdgeLump: 4, modelLump: 64,
}

// raw bytes give little-endian values by their offsets.
type raw []byte

func (b raw) uint16(at int) int { return int(binary.LittleEndian.Uint16(b[at:])) }
func (b raw) int16(at int) int  { return int(int16(b.uint16(at))) }
func (b raw) int32(at int) int  { return int(int32(binary.LittleEndian.Uint32(b[at:]))) }
func (b raw) float(at int) float32 {
	return math.Float32frombits(binary.LittleEndian.Uint32(b[at:]))
}

func (b raw) vec(at int) hull.Vec {
	return hull.Vec{X: float64(b.float(at)), Y: float64(b.float(at + 4)), Z: float64(b.float(at + 8))}
}

func inRange(v hull.Vec) bool { return v.Length() <= furthest } // false for NaN

// A file is its lumps.
type file [lumpCount]raw

func (f *file) count(lump int) int { return len(f[lump]) / recordSizes[lump] }

// record returns nil for an index that the lump does not have.
func (f *file) record(lump, index int) raw {
	if index < 0 || index >= f.count(lump) {
		return nil
	}
	return f[lump][index*recordSizes[lump]:][:recordSizes[lump]]
}

func readLumps(data raw) (*file, error) {
	switch {
	case len(data) > MaxBytes:
		return nil, ErrTooLarge
	case len(data) < 4 || data.int32(0) != version:
		return nil, notAMap(data)
	case len(data) < headerSize:
		return nil, words.Error("bsp.cut", "size", len(data), "needed", headerSize)
	}
	var f file
	for lump := range f {
		offset, size := data.int32(4+8*lump), data.int32(8+8*lump)
		switch end := float64(offset) + float64(size); {
		case offset < 0 || size < 0 || end > MaxBytes:
			return nil, words.Error("bsp.bad-lump", "lump", lump)
		case size > 0 && end > float64(len(data)):
			return nil, words.Error("bsp.cut", "size", len(data), "needed", end)
		case size > 0:
			f[lump] = data[offset : offset+size]
		}
	}
	if isEntityText(f[planeLump]) && !isEntityText(f[entityLump]) { // Blue Shift
		f[entityLump], f[planeLump] = f[planeLump], f[entityLump]
	}
	for lump, size := range recordSizes {
		if size > 0 && len(f[lump])%size != 0 {
			return nil, words.Error("bsp.bad-lump", "lump", lump)
		}
	}
	return &f, nil
}

func isEntityText(lump raw) bool { return bytes.Contains(lump, []byte(`"classname"`)) }

func (f *file) checksum() (sum uint32) {
	for _, lump := range f[planeLump:] {
		sum = crc32.Update(sum, crc32.IEEETable, lump)
	}
	return ^sum
}
