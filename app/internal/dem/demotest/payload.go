package demotest

import (
	"math"

	"fuser2/app/internal/dem"
)

type bitWriter struct {
	data []byte
	at   int
}

func (b *bitWriter) write(value uint64, count int) {
	for i := range count {
		if b.at%8 == 0 {
			b.data = append(b.data, 0)
		}
		b.data[b.at/8] |= byte(value>>i&1) << (b.at % 8)
		b.at++
	}
}

var deltaFields = []struct {
	name   string
	signed bool
	width  int
	pre    uint64
}{
	{"origin[0]", true, 24, 128}, {"flags", false, 32, 1}, {"maxspeed", false, 16, 10},
	{"flDuckTime", false, 10, 1}, {"bInDuck", false, 1, 1}, {"fuser2", true, 14, 1},
	{"origin[1]", true, 24, 128}, {"origin[2]", true, 24, 128},
	{"velocity[0]", true, 16, 8}, {"velocity[1]", true, 16, 8}, {"velocity[2]", true, 16, 8},
}

// deltaTable is the payload that tells a client how clientData is laid out.
func deltaTable() []byte {
	var b bitWriter
	for _, f := range deltaFields {
		kind := uint64(4)
		if f.signed {
			kind |= 1 << 31
		}
		b.write(1, 3)
		b.write(0b1110011, 8) // type, name, width, pre, post
		b.write(kind, 32)
		for _, c := range []byte(f.name + "\x00") {
			b.write(uint64(c), 8)
		}
		b.write(uint64(f.width), 8)
		b.write(f.pre*4000, 32)
		b.write(4000, 32)
	}
	return append(append([]byte(Chat+"\x0eclientdata_t\x00"), byte(len(deltaFields)), 0), b.data...)
}

// clientData sends each packet but the first as changes from the one before, and so the max speed only if that was another.
func clientData(r, before *dem.Record, clock float32, packet int) []byte {
	var b bitWriter
	mask := uint64(1)<<len(deltaFields) - 1
	b.write(uint64(min(packet-1, 1)), 1)
	if packet > 1 {
		b.write(uint64(packet-1), 8)
	}
	if packet > 1 && before.MaxSpeed == r.MaxSpeed {
		mask &^= 1 << 2
	}
	b.write(2, 3)
	b.write(mask, 16)
	flag := func(on bool, bit int) uint64 {
		if on {
			return 1 << bit
		}
		return 0
	}
	flags := flag(r.Ducked, 14) | flag(r.OutOfPlay, 12) | flag(r.OnGround, 9)
	signed := func(x float32) uint64 { return uint64(math.Abs(float64(x)))<<1 | flag(x < 0, 0) }
	values := []uint64{
		signed(128 * r.Origin.X), flags, uint64(r.MaxSpeed), uint64(r.DuckTimer), flag(r.Ducking, 0), uint64(r.Stamina) << 1,
		signed(128 * r.Origin.Y), signed(128 * r.Origin.Z), signed(8 * r.Velocity.X), signed(8 * r.Velocity.Y), signed(8 * r.Velocity.Z),
	}
	for i, f := range deltaFields {
		if mask>>i&1 == 1 {
			b.write(values[i], f.width)
		}
	}
	return append(append(order.AppendUint32([]byte{7}, math.Float32bits(clock)), 42, 15), b.data...)
}
