package graph

import (
	"slices"
	"testing"
)

func TestSharesCountFromTheLeftAndTheBottomOfThePlottingArea(t *testing.T) {
	across, up := Margins{Left: 10, Right: 20, Top: 30, Bottom: 40}.Shares(35, 80, Size{130, 270})
	if across != 0.25 || up != 0.75 {
		t.Errorf("got %v across and %v up", across, up)
	}
}

func TestEachListOfNumbersFollowsItsLengthInLittleEndianBytes(t *testing.T) {
	if got := Numbers([]float64{7, 8}, [][]float64{nil, {9}}); !slices.Equal(got, []float64{2, 7, 8, 0, 1, 9}) {
		t.Errorf("got %v", got)
	}
	if got := string(Bytes([]float64{0, 1})); got != "\x00\x00\x00\x00\x00\x00\x00\x00"+"\x00\x00\x00\x00\x00\x00\xf0\x3f" {
		t.Errorf("got %q", got)
	}
}
