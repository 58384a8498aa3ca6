package review

import (
	"math"
	"strconv"

	"fuser2/physics"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

// Fit is a scenario of one jump, and by how much it is over the recorded one.
type Fit struct {
	Scenario           scenario.Scenario
	Hand               link.Hand
	Distance, MaxSpeed float64 // units, units/s
}

// Near is false of a jump that no hand is like, such as one that brakes.
func (f *Fit) Near() bool {
	const mostUnits = 25
	return math.Abs(f.Distance) <= mostUnits
}

// CanFit reports whether a jump is one that a strafer can stand for: whole, untouched, and strafed with A or D.
func CanFit(v *Review, j *run.Jump) bool {
	return v.Recording.Complete && j.Landed && sideStrafes(j) > 0 && !v.Touched(j)
}

func sideStrafes(j *run.Jump) (count int) {
	for _, s := range j.Strafes {
		if s.Key&(run.KeyLeft|run.KeyRight) != 0 {
			count++
		}
	}
	return count
}

// FitOf finds the human strafer that comes nearest to a jump for which CanFit holds. The strafes are
// counted; turn and switch are sought for the recorded distance and maxspeed.
func FitOf(v *Review, j *run.Jump) Fit {
	const coarse, fine, fastest = 60, 10, 1020 // degrees a second
	s, best, least := sameJump(v, j), Fit{}, math.Inf(1)
	strafes := min(sideStrafes(j), int(link.Lookup("strafes").Max))
	try := func(turn, switchMs float64) (miss float64) {
		f := Fit{Hand: link.Hand{Strafes: strafes, Turn: turn, Switch: switchMs}}
		f.Scenario = s.WithHand(f.Hand)
		result, err := f.Scenario.Run()
		if err != nil {
			return math.Inf(1)
		}
		made := result.AsRun().LastJump()
		f.Distance, f.MaxSpeed = made.Distance-j.Distance, made.MaxSpeed-j.MaxSpeed
		miss = math.Hypot(f.Distance, f.MaxSpeed/3) + turn/fastest // of two that fit, the calmer mouse wins
		if miss < least {
			best, least = f, miss
		}
		return miss
	}
	for _, switchMs := range []float64{0, 10, 20, 30, 50, 80, 120, 200} {
		around, leastHere := 0.0, math.Inf(1)
		for turn := coarse / 2.0; turn < fastest; turn += coarse {
			if miss := try(turn, switchMs); miss < leastHere {
				around, leastHere = turn, miss
			}
		}
		for turn := max(around-coarse/2, fine); turn <= around+coarse/2; turn += fine {
			try(turn, switchMs)
		}
	}
	return best
}

// sameJump has the jump's frame rate, prestrafe, stamina, duck and landing height.
func sameJump(v *Review, j *run.Jump) scenario.Scenario {
	l, frames := CalculatorLink(v), v.Run.Frames[j.Frame:j.Last+1]
	last := &frames[len(frames)-1]
	set := func(name string, x float64) { l = withNumber(l, name, x) }
	set("hops", 1)
	set("fps", math.Round(1000*float64(len(frames))/float64(max(int(last.EndMs)-frames[0].StartMs(), 1))))
	set("speed", j.Prestrafe)
	if j.Stamina > 0 {
		set("stamina", j.Stamina+float64(frames[0].Command.Msec))
	}
	level := last.State.Feet()
	if j.Failed {
		level = v.Run.Before(j.Frame).Feet()
	}
	// A scenario takes off standing, so its rise counts from a standing player's feet even if this one was ducked.
	standing := float64(frames[0].Report.Jump.OriginZ) - physics.StandingHeight/2
	rise := math.Round(level - standing)
	set("rise", rise)
	if !last.State.Ducked {
		return l.Scenarios()[0]
	}
	ducked := len(frames) - 1
	for ducked > 1 && frames[ducked-1].State.Ducked {
		ducked--
	}
	// Over a pit the player could duck later than a floor allows.
	start, _ := scenario.NewChain(l.Scenarios()[0])
	set("duck", float64(min(frames[ducked].StartMs()-frames[0].StartMs(), start.LateDuckMs(link.Standup, rise))))
	l, _ = l.Set("pattern", link.Standup.Letter())
	return l.Scenarios()[0]
}

// CalculatorLink returns a link with a demo's fps and settings, each as near as its key allows.
func CalculatorLink(v *Review) (l scenario.Link) {
	s := &v.Run.Settings
	if s.Game == physics.HalfLife {
		l, _ = l.Set("game", v.Game())
	}
	for name, x := range map[string]float64{
		"maxspeed": s.MaxSpeed, "speed": s.MaxSpeed, "gravity": s.Gravity, "accelerate": s.Accelerate,
		"airaccelerate": s.AirAccelerate, "friction": s.Friction, "stopspeed": s.StopSpeed, "maxvelocity": s.MaxVelocity,
		"fps": math.Round(v.Recording.FPS),
	} {
		l = withNumber(l, name, x)
	}
	l, _ = l.Set("cap", strconv.FormatBool(s.Cap))
	l, _ = l.Set("penalty", strconv.FormatBool(s.Penalty))
	return l
}

// withNumber sets a key to a number of at most two decimals, or to the nearest that the key allows.
func withNumber(l scenario.Link, name string, x float64) scenario.Link {
	l, _ = l.Set(name, link.FormatNumber(math.Round(x*100)/100))
	return l
}
