package maptest

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math"
)

// Block is an upright solid. Its X and Y are those of its middle, about which it is turned.
type Block struct {
	X, Y, Length, Width, Degrees float64
	Bottom, Top                  float64
	Class                        string // func_wall if empty
	Keys                         string // more of its entity's, as the file has them
}

// planes bound the block as it is grown by half of a body. Those along the axes cut off the corners of a turned one.
func (b *Block) planes(halfWidth, halfHeight float64) (planes [][4]float64) {
	sin, cos := math.Sincos(b.Degrees * math.Pi / 180)
	for _, n := range [][2]float64{{cos, sin}, {-sin, cos}, {1, 0}, {0, 1}} {
		reach := math.Abs(n[0]*cos+n[1]*sin)*b.Length/2 + math.Abs(n[1]*cos-n[0]*sin)*b.Width/2 + halfWidth*(math.Abs(n[0])+math.Abs(n[1]))
		middle := n[0]*b.X + n[1]*b.Y
		planes = append(planes, [4]float64{n[0], n[1], 0, middle + reach}, [4]float64{-n[0], -n[1], 0, reach - middle})
	}
	return append(planes, [4]float64{0, 0, 1, b.Top + halfHeight}, [4]float64{0, 0, -1, halfHeight - b.Bottom})
}

// Build compiles a map with an empty world, and an entity for each block. It has no faces.
func Build(blocks ...Block) []byte {
	const entities, planes, nodes, clipNodes, leaves, models = 0, 1, 5, 9, 10, 14
	const empty, solid, anyWay = int16(-1), int16(-2), int32(3) // the first two as contents, and as the two leaves
	var lumps [15][]byte
	put := func(lump int, values ...any) {
		for _, value := range values {
			lumps[lump], _ = binary.Append(lumps[lump], binary.LittleEndian, value)
		}
	}
	tree := func(lump, size int, bounds [][4]float64) (root int32) {
		root = int32(len(lumps[lump]) / size)
		for i, p := range bounds {
			behind := int16(root) + int16(i) + 1
			if i == len(bounds)-1 {
				behind = solid
			}
			put(lump, int32(len(lumps[planes])/20), empty, behind, make([]byte, size-8))
			put(planes, float32(p[0]), float32(p[1]), float32(p[2]), float32(p[3]), anyWay)
		}
		return root
	}
	put(leaves, int32(empty), [24]byte{}, int32(solid), [24]byte{})
	put(models, [9]float32{-1024, -1024, -256, 1024, 1024, 256}, [7]int32{-1, -1, -1, -1})
	put(entities, []byte(`{"classname" "worldspawn"}`))
	for i, b := range blocks {
		x, y, reach := float32(b.X), float32(b.Y), float32(math.Hypot(b.Length, b.Width)/2)
		put(models, [9]float32{x - reach, y - reach, float32(b.Bottom), x + reach, y + reach, float32(b.Top)},
			[7]int32{tree(nodes, 24, b.planes(0, 0)), tree(clipNodes, 8, b.planes(16, 36)), -1, tree(clipNodes, 8, b.planes(16, 18))})
		put(entities, fmt.Appendf(nil, `{"classname" %q "model" "*%d" %s}`, cmp.Or(b.Class, "func_wall"), i+1, b.Keys))
	}
	header, body := binary.LittleEndian.AppendUint32(nil, 30), []byte{}
	for _, lump := range lumps {
		header, _ = binary.Append(header, binary.LittleEndian, [2]int32{int32(4 + 8*len(lumps) + len(body)), int32(len(lump))})
		body = append(body, lump...)
	}
	return append(header, body...)
}
