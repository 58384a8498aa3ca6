package dem

import (
	"encoding/binary"
	"math"

	"fuser2/physics"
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

func (r *Recording) switches(mapInputs *bool) []*bool {
	s := &r.Settings
	return []*bool{&r.Complete, &r.CutOff, &r.Simulated, &s.Cap, &s.Penalty, &r.OldProtocol, mapInputs, &r.Rebuilt, &r.Checked}
}

// numbers are kept as float32, as a demo has them.
func (r *Recording) numbers() []*float64 {
	s := &r.Settings
	return []*float64{&r.FPS, &s.Gravity, &s.Accelerate, &s.AirAccelerate, &s.Friction, &s.StopSpeed, &s.MaxVelocity, &s.EdgeFriction}
}

func (r *Recording) Pack() (data []byte) {
	put := func(n int64) { data = binary.AppendVarint(data, n) }
	put(int64(r.Settings.Game))
	mapInputs := r.hasMapInputs()
	put(toBits(r.switches(&mapInputs)...))
	put(int64(r.First))
	put(int64(len(r.Records)))
	for _, x := range r.numbers() {
		put(int64(math.Float32bits(float32(*x))))
	}
	put(int64(len(r.Map)))
	data = append(data, r.Map...)
	for _, c := range columnsWith(mapInputs, r.Rebuilt) {
		var before [2]int64
		for i := range r.Records {
			n := c.get(&r.Records[i])
			for d := range c.order {
				n, before[d] = n-before[d], n
			}
			put(n)
		}
	}
	if mapInputs {
		put(int64(r.Checksum))
		put(int64(math.Float32bits(float32(r.StepSize))))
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
	takeNumber := func() float64 {
		return float64(math.Float32frombits(uint32(take(0, int64(math.Float32bits(furthest))))))
	}
	var mapInputs bool
	switches := r.switches(&mapInputs)
	fromBits(take(0, 1<<len(switches)-1), switches...)
	r.First = int(take(0, math.MaxInt32))
	r.Records = make([]Record, take(2, int64(len(data)/len(columns))))
	for _, x := range r.numbers() {
		*x = takeNumber()
	}
	size := take(0, int64(min(len(data)-1, 4*longestMap)))
	r.Map, data = shortName(string(data[:size])), data[size:]
	for _, c := range columnsWith(mapInputs, r.Rebuilt) {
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
	if mapInputs {
		r.Checksum, r.StepSize = uint32(take(0, math.MaxUint32)), takeNumber()
	}
	if !sound || len(data) > 0 {
		return nil, words.Error("dem.damaged")
	}
	return &r, nil
}
