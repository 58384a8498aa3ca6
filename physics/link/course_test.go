package link

import (
	"slices"
	"strings"
	"testing"
)

func TestARowIsReadOrItsFirstBadBlockNamed(t *testing.T) {
	if row, bad := ParseCourse("g200l32g170.5l64r-20"); bad != 0 || !slices.Equal(row, Course{{200, 32, 0}, {170.5, 64, -20}}) {
		t.Errorf("%v, bad block %d", row, bad)
	}
	for text, want := range map[string]int{
		"none": 0, "": 0, "g200": 1, "l32g200": 1, "g1l1g-5l1": 2, "g1l0": 1, "g1l1r": 1, "g1l1r1001": 1, "g1.234l1": 1, "g1l1none": 2,
		"g1l1r2-3":                  1,
		strings.Repeat("g1l1", 100): 0, strings.Repeat("g1l1", 101): 101,
	} {
		if _, bad := ParseCourse(text); bad != want {
			t.Errorf("%.20q: bad block %d, want %d", text, bad, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("g200l32g170.5l64r-20g0l1r-0")
	f.Fuzz(func(t *testing.T, text string) {
		row, _ := ParseCourse(text)
		if again, bad := ParseCourse(row.String()); bad != 0 || !slices.Equal(again, row) {
			t.Errorf("%v came back as %v", row, again)
		}
	})
}
