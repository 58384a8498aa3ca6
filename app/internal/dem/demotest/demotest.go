// Package demotest gives tests and benchmarks their demos: ones that it writes, and real ones from outside the repository.
package demotest

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/physics"
)

// Chat is in every packet, and must never come out again.
const Chat = "STEAM_0:1:424242 says hello"

// Options make a demo other than a sound one.
type Options struct {
	Game      string // "cstrike" if empty
	Repeats   int    // of the records, for a longer demo
	Every     int    // keeps one record in so many, and nothing from which to rebuild the others
	NoPayload bool
	HLTV      bool
	Frames    bool // it has each frame's view and keys too, as a real demo does
}

var order = binary.LittleEndian

type body []byte

func (b body) floats(at int, values ...float32) {
	for i, x := range values {
		order.PutUint32(b[at+4*i:], math.Float32bits(x))
	}
}

// Write returns a .dem file of a recording.
func Write(r *dem.Recording, o Options) []byte {
	file := make([]byte, 544)
	copy(file, "HLDEMO\x00\x00\x05\x00\x00\x00\x30")
	copy(file[16:275], r.Map)
	if copy(file[276:], o.Game) == 0 {
		copy(file[276:], "cstrike")
	}
	order.PutUint32(file[536:], r.Checksum)
	frame, seconds := 0, float32(0)
	add := func(kind byte, contents ...[]byte) {
		file = order.AppendUint32(order.AppendUint32(append(file, kind), math.Float32bits(seconds)), uint32(frame))
		file = append(file, slices.Concat(contents...)...)
	}
	packet := func(kind byte, b body, payload []byte) {
		order.PutUint32(b[464:], uint32(len(payload)))
		add(kind, b, payload)
	}
	packet(0, make(body, 468), deltaTable())
	add(5)
	add(2)
	count, ms, packets := len(r.Records)*max(o.Repeats, 1), 0, 0
	var sent *dem.Record
	for n := -r.First; n < count; n++ {
		record, next := &r.Records[max(n, 0)%len(r.Records)], &r.Records[max(n+1, 0)%len(r.Records)]
		ms += int(record.Msec)
		if o.Frames { // a frame makes the next command, and stores the last
			frame, seconds = frame+1, float32(ms+int(next.Msec))/1000
			for _, text := range keyEvents(record.Keys, next.Keys) {
				add(3, text)
			}
			add(4, view(record))
		}
		if n > 0 && n%max(o.Every, 1) != 0 {
			continue
		}
		b, clock := make(body, 468), float32(ms)/1000
		if !o.HLTV {
			b.describe(record, &r.Settings, clock)
		}
		packets++
		order.PutUint32(b[436:], uint32(packets))
		order.PutUint32(b[440:], uint32(n+99))
		order.PutUint32(b[452:], uint32(n+100))
		payload := []byte(Chat)
		if !o.NoPayload {
			payload, sent = append(clientData(next, sent, clock, packets), Chat...), next
		}
		packet(1, b, payload)
	}
	add(3, make([]byte, 64))
	add(5)
	order.PutUint32(file[540:], uint32(len(file)))
	return append(file, make([]byte, 4+2*92)...)
}

func (b body) describe(r *dem.Record, s *physics.Settings, clock float32) {
	eyes := float32(17)
	if r.Ducked {
		eyes = 12
	}
	if r.OnGround {
		b[84] = 1
	}
	cmd := r.Command()
	b.floats(68, clock)
	b.floats(92, r.Velocity.X, r.Velocity.Y, r.Velocity.Z, r.Origin.X, r.Origin.Y, r.Origin.Z, 0, 0, eyes)
	b[238] = r.Msec
	b.floats(240, float32(r.Pitch)*(360.0/65536), cmd.Yaw-360, 0, cmd.Forward, cmd.Side, float32(r.Up))
	order.PutUint16(b[266:], uint16(r.Keys)|1)
	b.floats(288, float32(s.Gravity), float32(s.StopSpeed), 320, 500)
	b.floats(304, float32(s.Accelerate), float32(s.AirAccelerate), 10, float32(s.Friction), 2)
	b.floats(340, float32(s.MaxVelocity))
}

// RealFile reads a file of the folder that DEMOS names, and skips the test if it names none.
// The real demos are other people's, so they are kept outside the repository.
func RealFile(t testing.TB, name string) []byte {
	t.Helper()
	folder := os.Getenv("DEMOS")
	if folder == "" {
		t.Skip("left out: DEMOS does not name the folder of real demos")
	}
	file, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// MustOpen fails the test if a demo is refused.
func MustOpen(t testing.TB, file []byte) *dem.Recording {
	t.Helper()
	r, err := dem.Open(bytes.NewReader(file), int64(len(file)), nil)
	if err != nil {
		t.Fatal(err)
	}
	return r
}
