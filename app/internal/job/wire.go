package job

import (
	"encoding/binary"
	"errors"
	"math"
	"reflect"
)

// Message is a Request or News.
type Message interface{ *Request | *News }

// Encode writes the exported fields in their order, but for pointers. Both ends
// are of one build, so nothing names them. encoding/gob would add 0.3 MB to each end's download.
func Encode[M Message](m M) []byte {
	return appendValue(nil, reflect.ValueOf(m).Elem())
}

func appendValue(data []byte, v reflect.Value) []byte {
	switch kind := v.Kind(); {
	case kind == reflect.Bool && v.Bool():
		return append(data, 1)
	case kind == reflect.Bool:
		return append(data, 0)
	case v.CanInt():
		return binary.AppendVarint(data, v.Int())
	case v.CanUint():
		return binary.AppendUvarint(data, v.Uint())
	case v.CanFloat():
		return binary.AppendUvarint(data, math.Float64bits(v.Float()))
	case kind == reflect.String:
		return append(binary.AppendUvarint(data, uint64(v.Len())), v.String()...)
	case v.Type() == bytesType:
		return append(binary.AppendUvarint(data, uint64(v.Len())), v.Bytes()...)
	case kind == reflect.Slice:
		data = binary.AppendUvarint(data, uint64(v.Len()))
	}
	for _, part := range partsOf(v) {
		data = appendValue(data, part)
	}
	return data
}

var bytesType = reflect.TypeFor[[]byte]()

func partsOf(v reflect.Value) (parts []reflect.Value) {
	switch v.Kind() {
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			parts = append(parts, v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if field := v.Field(i); field.CanSet() {
				parts = append(parts, field)
			}
		}
	case reflect.Pointer:
	default:
		panic("job: a field of a type that has no encoding")
	}
	return parts
}

var errDamaged = errors.New("a message between the page and its worker is damaged")

// Decode is the reverse of Encode. Fields of bytes share data's memory.
func Decode[M Message](data []byte, m M) error {
	if r := (reader{data: data}); !r.read(reflect.ValueOf(m).Elem()) || len(r.data) > 0 {
		return errDamaged
	}
	return nil
}

type reader struct{ data []byte }

func (r *reader) read(v reflect.Value) bool {
	kind := v.Kind()
	if kind != reflect.Struct && kind != reflect.Array && kind != reflect.Pointer {
		n, size := binary.Uvarint(r.data)
		if size <= 0 {
			return false
		}
		r.data = r.data[size:]
		if sized := kind == reflect.String || kind == reflect.Slice; sized && n > uint64(len(r.data)) {
			return false
		} else if r.set(v, n); v.Type() == bytesType || kind != reflect.Slice {
			return true
		}
	}
	for _, part := range partsOf(v) {
		if !r.read(part) {
			return false
		}
	}
	return true
}

// set takes the number that starts a value: all of it, or its length.
func (r *reader) set(v reflect.Value, n uint64) {
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
		v.SetBool(n != 0)
	case v.CanInt():
		v.SetInt(int64(n>>1) ^ -int64(n&1))
	case v.CanUint():
		v.SetUint(n)
	case v.CanFloat():
		v.SetFloat(math.Float64frombits(n))
	case n == 0:
		v.SetZero()
	case kind == reflect.String:
		v.SetString(string(r.data[:n]))
		r.data = r.data[n:]
	case v.Type() == bytesType:
		v.SetBytes(r.data[:n])
		r.data = r.data[n:]
	default:
		v.Set(reflect.MakeSlice(v.Type(), int(n), int(n)))
	}
}
