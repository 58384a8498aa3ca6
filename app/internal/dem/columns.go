package dem

import (
	"slices"

	"fuser2/physics"
	"fuser2/physics/run"
)

// metShift is the number of flags before a record's Met.
const metShift = 7

// A column gives one field of a record as a whole number, and takes it back.
type column struct {
	get   func(*Record) int64
	set   func(*Record, int64)
	order int // how often it is differenced: twice for what changes smoothly
}

func wholeColumn[T ~uint8 | ~uint16 | ~int16 | ~int32](field func(*Record) *T, order int) column {
	return column{func(r *Record) int64 { return int64(*field(r)) }, func(r *Record, n int64) { *field(r) = T(n) }, order}
}

func scaledColumn(field func(*Record) *float32, perUnit float64) column {
	return column{
		func(r *Record) int64 { return int64(float64(*field(r)) * perUnit) },
		func(r *Record, n int64) { *field(r) = float32(min(max(float64(n)/perUnit, -furthest), furthest)) }, 2,
	}
}

var columns = []column{
	wholeColumn(func(r *Record) *uint8 { return &r.Msec }, 1),
	wholeColumn(func(r *Record) *run.Keys { return &r.Keys }, 1),
	wholeColumn(func(r *Record) *int16 { return &r.Forward }, 1),
	wholeColumn(func(r *Record) *int16 { return &r.Side }, 1),
	wholeColumn(func(r *Record) *uint16 { return &r.Yaw }, 2),
	scaledColumn(func(r *Record) *float32 { return &r.Origin.X }, 1/OriginGrain),
	scaledColumn(func(r *Record) *float32 { return &r.Origin.Y }, 1/OriginGrain),
	scaledColumn(func(r *Record) *float32 { return &r.Origin.Z }, 1/OriginGrain),
	scaledColumn(func(r *Record) *float32 { return &r.Velocity.X }, 1/VelocityGrain),
	scaledColumn(func(r *Record) *float32 { return &r.Velocity.Y }, 1/VelocityGrain),
	scaledColumn(func(r *Record) *float32 { return &r.Velocity.Z }, 1/VelocityGrain),
	{
		func(r *Record) int64 {
			return toBits(&r.OnGround, &r.Ducked, &r.Ducking, &r.FromServer, &r.OutOfPlay, &r.Follows, &r.OnLadder) | int64(r.Met)<<metShift
		},
		func(r *Record, n int64) {
			fromBits(n, &r.OnGround, &r.Ducked, &r.Ducking, &r.FromServer, &r.OutOfPlay, &r.Follows, &r.OnLadder)
			r.Met = min(physics.Feature(n>>metShift), physics.Teleport)
		}, 1,
	},
	wholeColumn(func(r *Record) *int16 { return &r.Stamina }, 2),
	wholeColumn(func(r *Record) *int16 { return &r.DuckTimer }, 2),
	wholeColumn(func(r *Record) *uint16 { return &r.MaxSpeed }, 1),
}

// mapColumns follow the others, and then the checksum and the step size, if a flag says so. No link has them.
var mapColumns = []column{
	wholeColumn(func(r *Record) *uint16 { return &r.Pitch }, 2),
	wholeColumn(func(r *Record) *int16 { return &r.Up }, 1),
	wholeColumn(func(r *Record) *int16 { return &r.Recoil[0] }, 1),
	wholeColumn(func(r *Record) *int16 { return &r.Recoil[1] }, 1),
}

// rebuiltColumns come between the others and the map's, if a flag says so.
var rebuiltColumns = []column{
	wholeColumn(func(r *Record) *int32 { return &r.Number }, 1),
	wholeColumn(func(r *Record) *uint16 { return &r.Skipped }, 0),
	{
		func(r *Record) int64 { return toBits(&r.Stored, &r.Seen, &r.Exact) },
		func(r *Record, n int64) { fromBits(n, &r.Stored, &r.Seen, &r.Exact) }, 0,
	},
}

func columnsWith(mapInputs, rebuilt bool) []column {
	all := slices.Clone(columns)
	if rebuilt {
		all = append(all, rebuiltColumns...)
	}
	if mapInputs {
		all = append(all, mapColumns...)
	}
	return all
}

func toBits(flags ...*bool) (bits int64) {
	for i, flag := range flags {
		if *flag {
			bits |= 1 << i
		}
	}
	return bits
}

func fromBits(bits int64, flags ...*bool) {
	for i, flag := range flags {
		*flag = bits>>i&1 == 1
	}
}
