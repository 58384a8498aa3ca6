package scenario_test

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"testing"
)

// A realJump is a plugin's printout of a jump that starts with no stamina and lands level. Its file credits each.
type realJump struct {
	distance, strafes, sync float64
	link                    string
}

func realJumps(t *testing.T) (jumps []realJump) {
	file, err := os.Open("testdata/level-jumps.tsv")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	reader := csv.NewReader(file)
	reader.Comma = '\t'
	rows, err := reader.ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rows[1:] {
		number := func(column int) float64 { x, _ := strconv.ParseFloat(row[column], 64); return x }
		jumps = append(jumps, realJump{number(1), number(4), number(5), fmt.Sprintf(
			"hops=1&pattern=s&duck=660&air=human&speed=%s&strafes=%s&insync=%s&airaccelerate=%s",
			row[2], row[4], row[5], cmp.Or(row[6], "10"))})
	}
	return jumps
}

// checkErrors holds errors of distance to their targets. docs/jumps.md reports what it logs.
func checkErrors(t *testing.T, errors []float64) {
	slices.Sort(errors)
	median, nineInTen := errors[len(errors)/2], errors[len(errors)*9/10]
	t.Logf("%d jumps: %.1f units in the median, %.1f for nine in ten, %.1f at worst", len(errors), median, nineInTen, slices.Max(errors))
	if len(errors) != 39 || median > 2.5 || nineInTen > 7 {
		t.Error("that is too far off")
	}
}

func TestAHandWithASyncRepeatsRealJumps(t *testing.T) {
	var errors []float64
	for _, j := range realJumps(t) {
		errors = append(errors, math.Abs(metric(t, j.link, "jump_distance")-j.distance))
		within(t, j.link, metric(t, j.link, "jump_sync"), j.sync, 1)
	}
	checkErrors(t, errors)
}

// The formula's two figures are fitted anew for each jump, to all the others.
func TestAHandWithASyncPredictsRealJumpsThatAreLeftOutOfItsFit(t *testing.T) {
	jumps := realJumps(t)
	known := map[[2]int]float64{}
	errorOf := func(formula [2]float64, i int) float64 {
		j := &jumps[i]
		turn := int(math.Round(max(j.sync*(formula[0]+formula[1]*j.strafes), 30)))
		if _, has := known[[2]int{i, turn}]; !has {
			known[[2]int{i, turn}] = math.Abs(distanceWithTurn(t, j, float64(turn)) - j.distance)
		}
		return known[[2]int{i, turn}]
	}
	var all [][]float64 // for each formula, the error of each jump, and last their whole loss
	for base := range 21 {
		for perStrafe := range 21 {
			errors := make([]float64, len(jumps)+1)
			for i := range jumps {
				errors[i] = errorOf([2]float64{0.1 * float64(base), 0.05 * float64(perStrafe)}, i)
				errors[len(jumps)] += huber(errors[i])
			}
			all = append(all, errors)
		}
	}
	var errors []float64
	for i := range jumps {
		ofOthers := func(errors []float64) float64 { return errors[len(jumps)] - huber(errors[i]) }
		errors = append(errors, slices.MinFunc(all, func(a, b []float64) int { return cmp.Compare(ofOthers(a), ofOthers(b)) })[i])
	}
	checkErrors(t, errors)
}

// huber is the loss of an error: its square, but growing only in step with it beyond 4 units, since a few printouts are of botched jumps.
func huber(units float64) float64 {
	const bend = 4
	if units < bend {
		return units * units / 2
	}
	return bend * (units - bend/2)
}

// distanceWithTurn is what the jump would go if that turn followed from its sync: with its switch, and swings of at most 25°.
func distanceWithTurn(t *testing.T, j *realJump, turn float64) float64 {
	widest := min(90*j.strafes/first(t, j.link).Speed*180/math.Pi, 25)
	switchMs := math.Round(min(6500/turn, 300/j.strafes))
	return metric(t, fmt.Sprintf("%s&turn=%.0f.01&switch=%v", j.link, min(turn, 2*widest*j.strafes/0.73), switchMs), "jump_distance")
}
