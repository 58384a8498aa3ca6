package review

import (
	"math"
	"slices"
	"strings"

	"fuser2/app/internal/dem"
	"fuser2/physics"
	"fuser2/physics/bsp"
	"fuser2/physics/run"
)

// How near to a button a player comes, in units.
const (
	pressReach = 64 // within which the use key works
	visitReach = 96 // a recording may start just after the press, or stop just before it
)

// The targets by which Kreedz plugins know the timer's buttons.
var (
	startTargets  = []string{"counter_start", "clockstartbutton", "firsttimerelay"}
	finishTargets = []string{"counter_off", "clockstopbutton", "clockstop"}
)

// timer is the buttons of a map, which may have none.
type timer struct{ starts, finishes buttons }

func timerOf(m *bsp.Map) timer { return timer{buttonsOf(m, startTargets), buttonsOf(m, finishTargets)} }

// orFaster is the quicker of two timed runs. The zero Clock stands for none.
func (c Clock) orFaster(fromMs, toMs int) Clock {
	if c.By == "" || toMs-fromMs < c.LengthMs() {
		return Clock{fromMs, toMs, ByButtons}
	}
	return c
}

// pressed is the fastest run from a press of a start button to the next of a finish button. Each start begins the run again.
func (t timer) pressed(v *Review) (best Clock) {
	startMs, running := 0, false
	for i := range v.Run.Frames {
		if v.Keys(i)&^v.Recording.Records[i].Keys&dem.KeyUse == 0 {
			continue
		}
		at, ms := v.Run.Before(i).Origin, v.Run.Frames[i].StartMs()
		toStart, toFinish := t.starts.distanceTo(at), t.finishes.distanceTo(at)
		switch {
		case toStart <= min(toFinish, pressReach):
			startMs, running = ms, true
		case toFinish <= pressReach && running:
			best, running = best.orFaster(startMs, ms), false
		}
	}
	return best
}

// visited is pressed for frames that show no press. It goes by when the player leaves a start's reach, and comes into a finish's.
func (t timer) visited(r *run.Run) (best Clock) {
	started := -1
	start, finish := press{distance: visitReach}, press{distance: visitReach}
	for i := 0; i <= len(r.Frames)+1; i++ { // one more, which ends the last visit
		toStart, toFinish := math.Inf(1), math.Inf(1)
		if i <= len(r.Frames) {
			at := r.Before(i).Origin
			toStart, toFinish = max(t.starts.distanceTo(at), pressReach), max(t.finishes.distanceTo(at), pressReach)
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
			best, started = best.orFaster(r.Frames[started].StartMs(), int(r.Frames[finish.before-1].EndMs)), -1
		}
		if start.made {
			started = start.before
		}
		start, finish = press{distance: visitReach}, press{distance: visitReach}
	}
	return best
}

// press is the best moment of a visit to a button.
type press struct {
	before   int // this frame
	distance float64
	made     bool
}

type buttons []*bsp.Entity

func buttonsOf(m *bsp.Map, targets []string) (found buttons) {
	for i := 0; m != nil && i < len(m.Entities); i++ {
		e := &m.Entities[i]
		if strings.HasSuffix(e.Class(), "_button") && slices.Contains(targets, strings.ToLower(e.Keys["target"])) {
			found = append(found, e)
		}
	}
	return found
}

// distanceTo is that of the nearest button.
func (all buttons) distanceTo(v physics.Vector) float64 {
	nearest := math.Inf(1)
	for _, b := range all {
		outside := func(x, low, high float32) float64 { return float64(max(low-x, x-high, 0)) }
		level := math.Hypot(outside(v.X, b.Min.X, b.Max.X), outside(v.Y, b.Min.Y, b.Max.Y))
		nearest = min(nearest, math.Hypot(level, outside(v.Z, b.Min.Z, b.Max.Z)))
	}
	return nearest
}
