package sweep

import (
	"math"
	"slices"

	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Axis is a key and the values that it takes, in rising order.
type Axis struct {
	Param  scenario.Param
	Values []float64
}

// usefulRanges are where something happens, for keys whose whole range is far wider.
var usefulRanges = map[string][2]float64{
	"interval": {0, 1500}, "duck": {0, 800}, "release": {0, 800}, "tail": {0, 2000}, "fog": {1, 10}, "hops": {1, 20},
	"speed": {0, 500}, "rise": {-100, 60}, "maxspeed": {150, 350}, "gravity": {200, 1200},
	"accelerate": {0, 20}, "airaccelerate": {0, 100}, "friction": {0, 10}, "stopspeed": {0, 200},
	"strafes": {1, 16}, "turn": {50, 800}, "switch": {0, 100}, "runup": {0, 1000}, "drop": {0, 100}, "headroom": {0, 60}, "pit": {4, 120},
	"edgefriction": {0, 4}, "stepsize": {0, 40},
}

func newAxis(l scenario.Link, option string, scenarios []scenario.Scenario, points int) (Axis, error) {
	param, _ := scenario.LookupParam(l.Option(option))
	ends, narrowed := usefulRanges[param.Key]
	if !narrowed {
		ends = [2]float64{param.Min, param.Max}
	}
	for i := range scenarios { // so that the current values can be marked
		if current := param.Number(&scenarios[i]); !math.IsNaN(current) {
			ends = [2]float64{min(ends[0], current), max(ends[1], current)}
		}
	}
	for i, key := range []string{option + "min", option + "max"} {
		end, given := l.OptionNumber(key)
		if given && (end < param.Min || end > param.Max) {
			return Axis{}, words.Error("sweep.bad-end", "option", key, "value", end, "key", param.Key, "allowed", param.Allowed())
		}
		if given {
			ends[i] = end
		}
	}
	axis := Axis{param, spread(param, ends[0], ends[1], points)}
	if len(axis.Values) < 2 {
		return Axis{}, words.Error("sweep.empty-range", "key", param.Key, "from", ends[0], "to", ends[1])
	}
	return axis, nil
}

// spread returns about evenly spaced values, round enough to read well in a link.
func spread(param scenario.Param, from, to float64, points int) []float64 {
	const finest = 1e6
	if to <= from {
		return nil
	}
	step, perUnit := (to-from)/float64(points-1), 1.0
	for step*perUnit < 1 && perUnit < finest {
		perUnit *= 10
	}
	values := make([]float64, points)
	for i := range values {
		rounded := math.Round((from+float64(float64(i)*step))*perUnit) / perUnit
		values[i] = param.Nearest(min(max(rounded, from), to))
	}
	values[0], values[points-1] = param.Nearest(from), param.Nearest(to)
	return slices.Compact(values)
}

// Nearest returns the index of the value closest to x.
func (a Axis) Nearest(x float64) int {
	i, _ := slices.BinarySearch(a.Values, x)
	if i == len(a.Values) || i > 0 && x-a.Values[i-1] < a.Values[i]-x {
		return i - 1
	}
	return i
}

func (a Axis) equal(other Axis) bool {
	return a.Param.Key == other.Param.Key && slices.Equal(a.Values, other.Values)
}
