package job

import (
	"encoding/binary"
	"errors"
	"math"
)

// Message is a Request or News.
type Message interface {
	// fields lists pointers to its fields, once for both writing and reading.
	fields() []any
}

func (r *Request) fields() []any { return []any{&r.Kind, &r.Link} }

func (n *News) fields() []any {
	return []any{&n.Done, &n.Error, &n.Values, &n.Solution.Best, &n.Solution.Normal, &n.Solution.Standup, &n.Solution.LateCost, &n.Recording}
}

// Encode writes each field after its length. encoding/gob or JSON would add
// reflection to the worker's download.
func Encode(m Message) (data []byte) {
	for _, field := range m.fields() {
		var part []byte
		switch field := field.(type) {
		case *Kind:
			part = []byte{byte(*field)}
		case *string:
			part = []byte(*field)
		case *[]byte:
			part = *field
		case *float64:
			part = packNumbers([]float64{*field})
		case *[]float64:
			part = packNumbers(*field)
		default:
			panic("job: a field of a type that has no encoding")
		}
		data = append(binary.AppendUvarint(data, uint64(len(part))), part...)
	}
	return data
}

var errDamaged = errors.New("a message between the page and its worker is damaged")

// Decode is the reverse of Encode. A Recording shares data's memory.
func Decode(data []byte, m Message) error {
	for _, field := range m.fields() {
		size, read := binary.Uvarint(data)
		if read <= 0 || size > uint64(len(data)-read) || !decodeField(data[read:read+int(size)], field) {
			return errDamaged
		}
		data = data[read+int(size):]
	}
	return nil
}

func decodeField(part []byte, field any) (ok bool) {
	switch field := field.(type) {
	case *Kind:
		if ok = len(part) == 1; ok {
			*field = Kind(part[0])
		}
	case *string:
		*field, ok = string(part), true
	case *[]byte:
		*field, ok = part, true
	case *float64:
		if ok = len(part) == 8; ok {
			*field = unpackNumbers(part)[0]
		}
	case *[]float64:
		*field, ok = unpackNumbers(part), len(part)%8 == 0
	}
	return ok
}

func packNumbers(numbers []float64) (packed []byte) {
	for _, x := range numbers {
		packed = binary.LittleEndian.AppendUint64(packed, math.Float64bits(x))
	}
	return packed
}

func unpackNumbers(packed []byte) (numbers []float64) {
	for ; len(packed) >= 8; packed = packed[8:] {
		numbers = append(numbers, math.Float64frombits(binary.LittleEndian.Uint64(packed)))
	}
	return numbers
}
