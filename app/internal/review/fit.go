package review

import (
	"math"

	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

// Fit is a scenario that ends in a jump like a recorded one, and by how much that is over it.
type Fit struct {
	Scenario           scenario.Scenario
	Hand               link.Hand
	OtherKind          run.Kind // of the scenario's last jump, if that is not the recorded one's
	Distance, MaxSpeed float64  // units, units/s
}

// Near is false of a jump that no hand is like, such as one that brakes.
func (f *Fit) Near() bool {
	const mostUnits = 25
	return math.Abs(f.Distance) <= mostUnits
}

// CanFit reports whether a jump is one that a strafer can stand for: whole, untouched, and strafed with A or D.
func CanFit(v *Review, j *run.Jump) bool {
	return v.KnowsCommands(j) && j.Landed && j.Kind != run.LadderJump && sideStrafes(j) > 0 && !v.Touched(j)
}

func sideStrafes(j *run.Jump) (count int) {
	for _, s := range j.Strafes {
		if s.Key&(run.KeyLeft|run.KeyRight) != 0 {
			count++
		}
	}
	return count
}

// FitOf finds the human strafer that comes nearest to a jump for which CanFit holds. The strafes and the sync
// are the plugin's; the turn is sought for the recorded distance and maxspeed.
func FitOf(v *Review, j *run.Jump) Fit {
	const nearEnough = 10 // units
	flights := v.Run.LeadUp(j)
	whole := fitHand(sameJump(v, j, flights), j)
	if len(flights) == 1 || whole.OtherKind == "" && math.Abs(whole.Distance) <= nearEnough {
		return whole
	}
	// A slope or a push may have led up to it, which no floor can copy.
	if alone := fitHand(sameJump(v, j, flights[len(flights)-1:]), j); math.Abs(alone.Distance) < math.Abs(whole.Distance)-nearEnough {
		return alone
	}
	return whole
}

// fitHand keeps to a straight course if that comes near, and otherwise tries curves: many real jumps go round a corner.
func fitHand(same scenario.Scenario, j *run.Jump) Fit {
	const goodEnough, curveStep = 2, 30 // units, degrees
	f := fitter{same: same, jump: j, least: math.Inf(1)}
	f.hand = link.HandWithSync(min(sideStrafes(j), int(link.Lookup("strafes").Max)), float64(j.Sync))
	f.best = Fit{Scenario: same, Hand: f.hand, Distance: math.Inf(1)}
	for ; f.least > goodEnough && f.same.Curve <= link.Lookup("curve").Max; f.same.Curve += curveStep {
		f.seekTurn()
	}
	return f.best
}

// A fitter keeps the nearest of the hands that it tries.
type fitter struct {
	same  scenario.Scenario
	jump  *run.Jump
	hand  link.Hand // with the turn that follows from its sync
	best  Fit
	least float64 // its miss
}

const fastestTurn = 720 // degrees a second

func (f *fitter) seekTurn() {
	const coarse, fine = 60, 10 // degrees a second
	around, least := math.Round(f.hand.Turn/fine)*fine, f.try(f.hand.Turn)
	for turn := coarse / 2.0; turn < fastestTurn; turn += coarse {
		if miss := f.try(turn); miss < least {
			around, least = turn, miss
		}
	}
	for turn := max(around-coarse/2, fine); turn <= around+coarse/2; turn += fine {
		f.try(turn)
	}
}

// try returns how far off a turn is. Of two that fit, the one nearer to the usual wins.
func (f *fitter) try(turn float64) (miss float64) {
	hand, j := f.hand, f.jump
	hand.Turn = turn
	s, made := withPrestrafe(f.same.WithHand(hand), j.Prestrafe)
	if made == nil {
		return math.Inf(1)
	}
	fit := Fit{Scenario: s, Hand: hand, Distance: made.Distance - j.Distance, MaxSpeed: made.MaxSpeed - j.MaxSpeed}
	if made.Kind != j.Kind {
		fit.OtherKind = made.Kind
	}
	miss = math.Hypot(fit.Distance, fit.MaxSpeed/3) + math.Abs(made.Prestrafe-j.Prestrafe) + math.Abs(turn-f.hand.Turn)/fastestTurn
	if miss < f.least {
		f.best, f.least = fit, miss
	}
	return miss
}

// withPrestrafe seeks the starting speed at which a scenario's last jump has a prestrafe, and returns that jump, if there is one.
func withPrestrafe(s scenario.Scenario, prestrafe float64) (scenario.Scenario, *run.Jump) {
	const rounds, nearEnough, underCap = 8, 0.02, 0.1 // the last two in units/s
	most := link.Lookup("speed").Max
	if first := s.Moves()[0]; s.Hops > 1 && s.Settings.Cap && first.Technique.Jumps() {
		most = s.Settings.CapLimit() - underCap
	}
	speed, least, lacked, stride := prestrafe, math.Inf(1), math.Inf(1), 1.0
	var nearest *scenario.Result
	for round := 0; round < rounds && least > nearEnough; round++ { // a prestrafe changes by about as much as the start, but not smoothly
		s.Speed = math.Round(100*min(max(speed, 0), most)) / 100
		result, err := s.Run()
		if err != nil || len(result.Hops) < s.Hops {
			return s, nil
		}
		lacking := prestrafe - result.Hops[s.Hops-1].Prestrafe
		if math.Abs(lacking) < least {
			nearest, least = &result, math.Abs(lacking)
		}
		if math.Abs(lacking-lacked) < math.Abs(lacking)/4 { // running on the ground brings a range of landings to the same speed
			stride *= 4
		} else {
			stride = 1
		}
		speed, lacked = s.Speed+stride*lacking, lacking
	}
	return nearest.Scenario, nearest.AsRun().LastJump()
}
