package dem

// bitReader reads from the lowest bit of each byte up. Past the end it gives zeros, and is overrun.
type bitReader struct {
	data []byte
	at   int
}

func (b *bitReader) read(count int) (value uint64) {
	for got := 0; got < count && b.at>>3 < len(b.data); {
		offset := b.at & 7
		taken := min(8-offset, count-got)
		value |= uint64(b.data[b.at>>3]>>offset) & (1<<taken - 1) << got
		got, b.at = got+taken, b.at+taken
	}
	return value
}

func (b *bitReader) overrun() bool { return b.at>>3 >= len(b.data) }

// A deltaField is one entry of a table that deltas are read against.
type deltaField struct {
	name      string
	kind      uint32
	width     int
	pre, post float64
}

const (
	textKind   = 128
	signedKind = 1 << 31
)

// delta reads the fields that have changed, and gives each to set. It reports false if they cannot be the table's.
func (b *bitReader) delta(table []deltaField, set func(index int, number float64, text []byte)) bool {
	mask := b.read(8 * int(b.read(3)))
	if len(table) < 64 && mask>>len(table) != 0 {
		return false
	}
	for i := 0; mask != 0; i, mask = i+1, mask>>1 {
		if mask&1 == 0 {
			continue
		}
		switch f := &table[i]; {
		case f.kind&textKind != 0:
			set(i, 0, b.text())
		case f.kind&signedKind != 0:
			sign := 1 - 2*float64(b.read(1))
			set(i, sign*float64(b.read(f.width-1))/f.pre*f.post, nil)
		default:
			set(i, float64(b.read(f.width))/f.pre*f.post, nil)
		}
	}
	return true
}

func (b *bitReader) text() (text []byte) {
	for c := b.read(8); c != 0; c = b.read(8) {
		text = append(text, byte(c))
	}
	return text
}

// tableOfTables is how the fields of a table are themselves sent.
var tableOfTables = []deltaField{
	{"type", 8, 32, 1, 1}, {"name", textKind, 1, 1, 1}, {"offset", 8, 16, 1, 1}, {"size", 8, 8, 1, 1},
	{"width", 8, 8, 1, 1}, {"pre", 4, 32, 4000, 1}, {"post", 4, 32, 4000, 1},
}

// table reads a table of so many fields, or returns nil if the bits are no table.
func (b *bitReader) table(count int) []deltaField {
	const mostFields = 200
	if count > mostFields {
		return nil
	}
	table := make([]deltaField, count)
	for i := range table {
		var numbers [7]float64
		f := &table[i]
		sound := !b.overrun() && b.delta(tableOfTables, func(index int, number float64, text []byte) {
			numbers[index] = number
			if text != nil {
				f.name = string(text)
			}
		})
		f.kind, f.width, f.pre, f.post = uint32(numbers[0]), int(numbers[4]), numbers[5], numbers[6]
		if !sound || f.width > 32 || f.pre == 0 {
			return nil
		}
	}
	return table
}
