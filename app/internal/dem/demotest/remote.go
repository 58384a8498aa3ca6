package demotest

import (
	"math"
	"slices"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/physics/run"
)

var keyNames = []struct {
	key  run.Keys
	name string
}{
	{run.KeyJump, "jump"}, {run.KeyDuck, "duck"}, {run.KeyForward, "forward"}, {run.KeyBack, "back"},
	{run.KeyLeft, "moveleft"}, {run.KeyRight, "moveright"}, {dem.KeyUse, "use"},
}

// keyEvents are the console commands that lead from some keys to others.
func keyEvents(from, to run.Keys) (events []body) {
	for _, k := range keyNames {
		if (from^to)&k.key == 0 {
			continue
		}
		event := make(body, 64)
		copy(event, "-"+k.name)
		if to&k.key != 0 {
			event[0] = '+'
		}
		events = append(events, event)
	}
	return events
}

func view(r *dem.Record) body {
	b := make(body, 32)
	b.floats(12, float32(r.Pitch)*(360.0/65536), r.Command().Yaw)
	return b
}

// rewritten passes each chunk of a sound demo through edit, with its head and its number among the packets of play.
func rewritten(file []byte, edit func(chunk body, number int) []byte) []byte {
	sizes, lengthAt := []int{468, 468, 0, 64, 32, 0, 84, 8, 24, 4}, map[byte]int{0: 464, 1: 464, 8: 4, 9: 0}
	out, directory, number := slices.Clone(file[:544]), int(order.Uint32(file[540:])), 0
	for at := len(out); at < directory; {
		kind := file[at]
		size := 9 + sizes[kind]
		if offset, has := lengthAt[kind]; has {
			size += int(order.Uint32(file[at+9+offset:]))
		}
		out, at = append(out, edit(slices.Clone(file[at:at+size]), number)...), at+size
		if kind == 1 {
			number++
		}
	}
	order.PutUint32(out[540:], uint32(len(out)))
	return append(out, file[directory:]...)
}

// Without cuts some packets out of a demo, by their numbers.
func Without(file []byte, numbers ...int) []byte {
	return rewritten(file, func(chunk body, number int) []byte {
		if chunk[0] == 1 && slices.Contains(numbers, number) {
			return nil
		}
		return chunk
	})
}

// Remote turns a complete demo into what a remote server would have given: one packet in so many, whose state is some commands behind.
func Remote(t testing.TB, file []byte, every, lag int) []byte {
	t.Helper()
	r, packets := MustOpen(t, file), 0
	var sent *dem.Record
	return rewritten(file, func(chunk body, number int) []byte {
		var payload []byte
		switch b := chunk[9:]; {
		case chunk[0] > 1:
			return chunk
		case chunk[0] == 0:
			payload = deltaTable()
		case number > r.First && number%every != 0:
			return nil
		default:
			packets++
			state := &r.Records[min(max(number-r.First+1-lag, 0), len(r.Records)-1)]
			order.PutUint32(b[436:], uint32(packets))
			order.PutUint32(b[440:], order.Uint32(b[452:])-1-uint32(lag))
			payload, sent = append(clientData(state, sent, math.Float32frombits(order.Uint32(b[68:])), packets), Chat...), state
		}
		order.PutUint32(chunk[9+464:], uint32(len(payload)))
		return append(chunk[:9+468], payload...)
	})
}
