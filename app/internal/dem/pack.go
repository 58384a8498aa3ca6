package dem

import (
	"encoding/binary"
	"math"

	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// This layout is part of the format of clip links, and only gains flags that are off in old links. Another needs another version.
//
// Every number is a varint. After the head come the records, a column at a time,
// each value as its change from the one before. That is short, and deflates well.

const (
	longestMap = 64
	// furthest bounds every coordinate and speed, and keeps the arithmetic finite.
	furthest = 1e6
)

// A column gives one field of a record as a whole number, and takes it back.
type column struct {
	get   func(*Record) int64
	set   func(*Record, int64)
	order int // how often it is differenced: twice for what changes smoothly
}

func wholeColumn[T ~uint8 | ~uint16 | ~int16](field func(*Record) *T, order int) column {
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
			return toBits(&r.OnGround, &r.Ducked, &r.Ducking, &r.FromServer, &r.OutOfPlay, &r.Follows)
		},
		func(r *Record, n int64) {
			fromBits(n, &r.OnGround, &r.Ducked, &r.Ducking, &r.FromServer, &r.OutOfPlay, &r.Follows)
		}, 1,
	},
	wholeColumn(func(r *Record) *int16 { return &r.Stamina }, 2),
	wholeColumn(func(r *Record) *int16 { return &r.DuckTimer }, 2),
	wholeColumn(func(r *Record) *uint16 { return &r.MaxSpeed }, 1),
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

func (r *Recording) switches() []*bool {
	return []*bool{&r.Complete, &r.CutOff, &r.Simulated, &r.Settings.Cap, &r.Settings.Penalty, &r.OldProtocol}
}

// numbers are kept as float32, as a demo has them.
func (r *Recording) numbers() []*float64 {
	s := &r.Settings
	return []*float64{&r.FPS, &s.Gravity, &s.Accelerate, &s.AirAccelerate, &s.Friction, &s.StopSpeed, &s.MaxVelocity, &s.EdgeFriction}
}

func (r *Recording) Pack() (data []byte) {
	put := func(n int64) { data = binary.AppendVarint(data, n) }
	put(int64(r.Settings.Game))
	put(toBits(r.switches()...))
	put(int64(r.First))
	put(int64(len(r.Records)))
	for _, x := range r.numbers() {
		put(int64(math.Float32bits(float32(*x))))
	}
	put(int64(len(r.Map)))
	data = append(data, r.Map...)
	for _, c := range columns {
		var before [2]int64
		for i := range r.Records {
			n := c.get(&r.Records[i])
			for d := range c.order {
				n, before[d] = n-before[d], n
			}
			put(n)
		}
	}
	return data
}

// Unpack is the reverse of Pack, and refuses bytes that Pack cannot have written.
func Unpack(data []byte) (*Recording, error) {
	var r Recording
	sound := true
	take := func(least, most int64) int64 {
		n, size := binary.Varint(data)
		sound = sound && size > 0 && least <= n && n <= most
		if !sound {
			return least
		}
		data = data[size:]
		return n
	}
	r.Settings.Game = physics.Game(take(0, int64(physics.HalfLife)))
	fromBits(take(0, 1<<len(r.switches())-1), r.switches()...)
	r.First = int(take(0, math.MaxInt32))
	r.Records = make([]Record, take(2, int64(len(data)/len(columns))))
	for _, x := range r.numbers() {
		*x = float64(math.Float32frombits(uint32(take(0, int64(math.Float32bits(furthest))))))
	}
	size := take(0, int64(min(len(data)-1, 4*longestMap)))
	r.Map, data = shortName(string(data[:size])), data[size:]
	for _, c := range columns {
		var before [2]int64
		for i := range r.Records {
			n := take(math.MinInt64, math.MaxInt64)
			for d := c.order - 1; d >= 0; d-- {
				n += before[d]
				before[d] = n
			}
			c.set(&r.Records[i], n)
		}
	}
	if !sound || len(data) > 0 {
		return nil, words.Error("dem.damaged")
	}
	return &r, nil
}
