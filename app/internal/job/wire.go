package job

import (
	"encoding/binary"
	"math"
	"reflect"

	"fuser2/physics/words"
)

// Encode writes the exported fields in their order, and leaves out pointers. Both ends
// are of one build, so nothing names them. encoding/gob would add 0.3 MB to each end's download.
func Encode[M *Request | *News](m M) []byte {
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
	for _, member := range membersOf(v) {
		data = appendValue(data, member)
	}
	return data
}

var bytesType = reflect.TypeFor[[]byte]()

func membersOf(v reflect.Value) (members []reflect.Value) {
	switch v.Kind() {
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			members = append(members, v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if field := v.Field(i); field.CanSet() {
				members = append(members, field)
			}
		}
	case reflect.Pointer:
	default:
		panic("job: a field of a type that has no encoding")
	}
	return members
}

// Decode is the reverse of Encode. Fields of bytes share data's memory.
func Decode[M *Request | *News](data []byte, m M) error {
	if d := (decoder{data: data}); !d.read(reflect.ValueOf(m).Elem()) || len(d.data) > 0 {
		return words.Error("job.damaged")
	}
	return nil
}

type decoder struct{ data []byte }

func (d *decoder) read(v reflect.Value) bool {
	kind := v.Kind()
	if kind != reflect.Struct && kind != reflect.Array && kind != reflect.Pointer {
		n, size := binary.Uvarint(d.data)
		if size <= 0 {
			return false
		}
		d.data = d.data[size:]
		if sized := kind == reflect.String || kind == reflect.Slice; sized && n > uint64(len(d.data)) {
			return false
		}
		d.set(v, n)
		if v.Type() == bytesType || kind != reflect.Slice {
			return true
		}
	}
	for _, member := range membersOf(v) {
		if !d.read(member) {
			return false
		}
	}
	return true
}

// set takes the number that starts a value: all of it, or its length.
func (d *decoder) set(v reflect.Value, n uint64) {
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
		v.SetString(string(d.data[:n]))
		d.data = d.data[n:]
	case v.Type() == bytesType:
		v.SetBytes(d.data[:n])
		d.data = d.data[n:]
	default:
		v.Set(reflect.MakeSlice(v.Type(), int(n), int(n)))
	}
}
