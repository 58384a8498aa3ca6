package scenario

import (
	"cmp"
	"math"
)

// These bind the keys whose field must mean the default when it is zero, as it is in programs that were written without it.

// defaulted is a field in which 0 stands for its default, and any negative number for 0.
type defaulted struct {
	field     *float64
	byDefault float64
}

func (d defaulted) get() float64 { return max(cmp.Or(*d.field, d.byDefault), 0) }

func (d defaulted) set(x float64) {
	*d.field = cmp.Or(x, -1)
	if x == d.byDefault {
		*d.field = 0
	}
}

// optional is a field in which 0 stands for link.None, and any negative number for 0.
type optional struct{ field *float64 }

func (o optional) get() float64 {
	if *o.field == 0 {
		return math.NaN()
	}
	return max(*o.field, 0)
}

func (o optional) set(x float64) {
	*o.field = cmp.Or(x, -1)
	if math.IsNaN(x) {
		*o.field = 0
	}
}

// inverted is a field that is true when its key is off.
type inverted struct{ field *bool }
