package race

import (
	"math"
	"slices"
	"strings"

	"fuser2/physics"
	"fuser2/physics/bsp"
	"fuser2/physics/run"
)

// Frames do not show the press of a button, so it is taken from how near the player comes, in units.
const (
	pressReach = 64 // the game's
	visitReach = 96 // a recording may start just after the press, or stop just before it
)

// The targets by which Kreedz plugins know the timer's buttons.
var (
	startTargets  = []string{"counter_start", "clockstartbutton", "firsttimerelay"}
	finishTargets = []string{"counter_off", "clockstopbutton", "clockstop"}
)

// Span returns the first and the last frame of the run proper. It is timed if it lies between the timer buttons of the map,
// which may be nil. Otherwise it is from the first move to the last.
func Span(r *run.Run, m *bsp.Map) (first, last int, timed bool) {
	if m != nil {
		if first, last, timed = betweenButtons(r, buttonsOf(m, startTargets), buttonsOf(m, finishTargets)); timed {
			return first, last, true
		}
	}
	first, last = betweenMoves(r)
	return first, last, false
}

// betweenMoves does not take the drop from a spawn for the first move. A run with no move is whole.
func betweenMoves(r *run.Run) (first, last int) {
	for ; first < len(r.Frames); first++ {
		from, to := r.Before(first), &r.Frames[first].State
		if from.Origin.DistanceTo(to.Origin) > 0 || to.Velocity.Z > 0 {
			break
		}
	}
	last = max(len(r.Frames)-1, 0)
	if first == len(r.Frames) {
		return 0, last
	}
	for last > first && r.Before(last).Origin == r.Frames[last].State.Origin {
		last--
	}
	return first, last
}

// betweenButtons finds the last finish that follows a start, and the last start before it.
func betweenButtons(r *run.Run, starts, finishes buttons) (first, last int, found bool) {
	if len(starts) == 0 || len(finishes) == 0 {
		return 0, 0, false
	}
	started := -1
	start, finish := press{distance: visitReach}, press{distance: visitReach}
	for i := 0; i <= len(r.Frames)+1; i++ { // one more, which ends the last visit
		toStart, toFinish := math.Inf(1), math.Inf(1)
		if i <= len(r.Frames) {
			toStart, toFinish = starts.distanceTo(r.Before(i).Origin), finishes.distanceTo(r.Before(i).Origin)
		}
		if toStart <= start.distance { // the last of the nearest
			start = press{i, toStart, true}
		}
		if toFinish < finish.distance { // the first of them
			finish = press{i, toFinish, true}
		}
		if min(toStart, toFinish) <= visitReach { // the buttons may stand side by side, so a visit is to both
			continue
		}
		if finish.made && started >= 0 {
			first, last, found, started = started, finish.before-1, true, -1
		}
		if start.made {
			started = start.before
		}
		start, finish = press{distance: visitReach}, press{distance: visitReach}
	}
	return first, last, found
}

// press is the best moment of a visit to a button.
type press struct {
	before   int // this frame
	distance float64
	made     bool
}

type buttons []*bsp.Entity

func buttonsOf(m *bsp.Map, targets []string) (found buttons) {
	for i := range m.Entities {
		e := &m.Entities[i]
		if strings.HasSuffix(e.Class(), "_button") && slices.Contains(targets, strings.ToLower(e.Keys["target"])) {
			found = append(found, e)
		}
	}
	return found
}

// distanceTo is that of the nearest button. It is the same anywhere within reach of a press.
func (all buttons) distanceTo(v physics.Vector) float64 {
	nearest := math.Inf(1)
	for _, b := range all {
		outside := func(x, low, high float32) float64 { return float64(max(low-x, x-high, 0)) }
		way := point{outside(v.X, b.Min.X, b.Max.X), outside(v.Y, b.Min.Y, b.Max.Y), outside(v.Z, b.Min.Z, b.Max.Z)}
		nearest = min(nearest, way.length())
	}
	return max(nearest, pressReach)
}
