package words

import (
	"math"
	"testing"
)

func TestNumbersReadAsPeopleWriteThem(t *testing.T) {
	for i, c := range [][2]string{
		{Fixed(268.328, 2), "268.33"}, {Fixed(-0.05, 2), "-0.05"}, {Fixed(-0.004, 2), "0.00"},
		{Fixed(9.996, 2), "10.00"}, {Fixed(66, 0), "66"}, {Fixed(math.NaN(), 2), ""},
		{Signed(1, 1), "+1.0"}, {Signed(-1, 1), "-1.0"}, {Signed(0.001, 2), "0.00"},
		{Difference(1.006, 1.004, 2), "+0.01"}, {Difference(1.004, 0.996, 2), ""}, {Difference(60, 66, 0), "-6"},
	} {
		if c[0] != c[1] {
			t.Errorf("case %d: got %q, want %q", i, c[0], c[1])
		}
	}
}
