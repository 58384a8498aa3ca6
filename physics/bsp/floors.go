package bsp

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"fuser2/physics"
	"fuser2/physics/internal/hull"
)

const (
	groundNormalZ = 0.7     // the least z in the normal of a face that can be stood on
	mostCorners   = 1 << 21 // of all faces, counted for each entity that has them
)

// Floor is a face that is drawn and can be stood on: a convex polygon. Clip brushes have none.
type Floor struct {
	Corners   []physics.Vector
	Low, High float32 // the heights of its lowest corner and its highest
}

func (f *file) readFloors(volumes []hull.Volume, models []model) (floors []Floor, err error) {
	var corners []physics.Vector
	count := 0
	for i, m := range models {
		for index := m.firstFace; index < m.firstFace+m.faces && volumes[i].Kind&hull.Solids != 0; index++ {
			face := f.record(faceLump, index)
			plane, hasPlane := f.plane(face.uint16(0))
			texture, hasTexture := f.textureName(face.int16(10))
			var hasCorners bool
			corners, hasCorners = f.appendCorners(corners[:0], face, volumes[i].Origin)
			count += len(corners) + 1
			if !hasPlane || !hasTexture || !hasCorners {
				return nil, damaged("face", index)
			} else if count > mostCorners {
				return nil, tooMany("corners", mostCorners)
			}
			if flipped := face.uint16(2) != 0; flipped {
				plane.Normal.Z *= -1
			}
			if plane.Normal.Z >= groundNormalZ && len(corners) >= 3 && isDrawnSolid(texture) {
				floors = append(floors, floorOf(corners))
			}
		}
	}
	slices.SortStableFunc(floors, func(a, b Floor) int { return cmp.Compare(a.High, b.High) })
	return floors, nil
}

func floorOf(corners []physics.Vector) Floor {
	floor := Floor{slices.Clone(corners), corners[0].Z, corners[0].Z}
	for _, c := range corners {
		floor.Low, floor.High = min(floor.Low, c.Z), max(floor.High, c.Z)
	}
	return floor
}

func (f *file) appendCorners(corners []physics.Vector, face raw, origin hull.Vec) (_ []physics.Vector, sound bool) {
	for i := range face.int16(8) {
		use := f.record(faceEdgeLump, face.int32(4)+i)
		if use == nil {
			return corners, false
		}
		index, end := use.int32(0), 0
		if index < 0 { // walked backwards
			index, end = -index, 2
		}
		edge := f.record(edgeLump, index)
		if edge == nil {
			return corners, false
		}
		vertex := f.record(vertexLump, edge.uint16(end))
		if vertex == nil || !inRange(vertex.vec(0)) {
			return corners, false
		}
		corners = append(corners, vectorOf(vertex.vec(0).Plus(origin, 1)))
	}
	return corners, face.int16(8) >= 0
}

// textureName is empty for a texture that the compiler did not find.
func (f *file) textureName(useIndex int) (name []byte, sound bool) {
	const nameSize, none = 16, -1
	use, lump := f.record(textureUseLump, useIndex), f[textureLump]
	if use == nil || len(lump) < 4 {
		return nil, use != nil
	}
	index := use.int32(32)
	if index < 0 || index >= min(lump.int32(0), len(lump)/4-1) {
		return nil, false
	}
	offset := lump.int32(4 + 4*index)
	if offset < 0 || offset > len(lump)-nameSize {
		return nil, offset == none
	}
	name, _, _ = bytes.Cut(lump[offset:offset+nameSize], []byte{0})
	return name, true
}

var toolTextures = []string{"sky", "aaatrigger", "clip", "origin", "null", "bevel", "skip", "hint"}

// isDrawnSolid is false for the sky, the mapper's tools and the surface of a liquid.
func isDrawnSolid(texture []byte) bool {
	name := strings.ToLower(string(texture))
	return !slices.Contains(toolTextures, name) && !strings.HasPrefix(name, "!") && !strings.HasPrefix(name, "*")
}
