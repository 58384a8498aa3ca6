package review

import (
	"math"
	"slices"
	"strconv"

	"fuser2/physics"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

// sameJump has a jump's frame rate, stamina, duck and landing height, after some of the flights that lead up to it.
func sameJump(v *Review, j *run.Jump, flights []run.Flight) scenario.Scenario {
	l, frames := CalculatorLink(v), v.Run.Frames[j.Frame:j.Last+1]
	set := func(name string, x float64) { l = withNumber(l, name, x) }
	set("fps", math.Round(1000*float64(len(frames))/float64(max(int(frames[len(frames)-1].EndMs)-frames[0].StartMs(), 1))))

	own, first := &flights[len(flights)-1], &flights[0]
	rise := math.Round(own.Rise())
	if j.Failed {
		rise = 0
	}
	var moves link.Pattern
	switch {
	case first == own && own.InDuck: // a scenario starts standing, with its feet that much lower
		rise += physics.DuckLift
	case j.Kind == run.DuckBhop:
		moves = link.Pattern{{Technique: link.StayDucked, DuckMs: 1}}
	case first != own:
		set("drop", rise-math.Round(first.Rise()))
	}
	for i := range flights {
		moves = append(moves, moveOf(v, flights[i:]))
	}
	if stood := slices.IndexFunc(frames, func(f run.Frame) bool { return !f.State.Ducked }); own.InDuck && !own.LandDucked {
		moves[len(moves)-1].Technique = link.Standup
		set("duck", 0)
		set("release", float64(max(frames[max(stood, 0)].StartMs()-frames[0].StartMs(), 1)))
	}
	set("hops", float64(len(moves)))
	set("rise", rise)
	set("stamina", float64(v.Run.Before(first.First).Stamina))
	s := withDucksInTime(l.Scenarios()[0], moves)
	if first != own {
		s = withStamina(s, moves, j.Stamina)
	}
	return s
}

// moveOf is the move that makes the first of some flights, and leads on to the next.
func moveOf(v *Review, flights []run.Flight) (move link.Move) {
	f := &flights[0]
	switch move.Technique = link.WalkOff; {
	case f.Jumped && len(flights) > 1 && flights[1].InDuck:
		move.Technique = link.StayDucked
	case f.Jumped && f.LandDucked:
		move.Technique = link.Standup
	case f.Jumped:
		move.Technique = link.Normal
	case f.DoubleDucked:
		move.Technique = link.DoubleDuck
	}
	frames := v.Run.Frames[f.First : f.Last+1]
	if f.LandDucked {
		ducked := len(frames) - 1
		for ducked > 1 && frames[ducked-1].State.Ducked {
			ducked--
		}
		move.DuckMs = max(frames[ducked].StartMs()-frames[0].StartMs(), 1)
	}
	if len(flights) > 1 {
		move.Fog = max(flights[1].First-f.Last, 1)
		if flights[1].DoubleDucked { // the frame that presses duck is that hop's first
			move.Fog = max(move.Fog-1, 1)
		}
	}
	return move
}

// withDucksInTime plays the moves, but ducks no later than the scenario's floor allows. Over a pit the player could duck later still.
func withDucksInTime(s scenario.Scenario, moves link.Pattern) scenario.Scenario {
	chain, err := scenario.NewChain(s)
	moves, rise := slices.Clone(moves), s.Rise-s.Drop
	for i := 0; err == nil && i < len(moves) && !chain.Stopped(); i, rise = i+1, s.Rise {
		if moves[i].DuckMs > 0 {
			moves[i].DuckMs = max(min(moves[i].DuckMs, chain.LateDuckMs(moves[i].Technique, chain.Ground()+rise)), 1)
		}
		chain.Fly(moves[i], moves.After(i))
		chain.Wait(moves[i], moves.After(i))
	}
	s.Pattern = moves.String()
	return s
}

// withStamina makes up for a flight before the jump that a floor cannot copy: it changes the starting
// stamina, and with that the flight's length, until the jump has as nearly the recorded stamina as it can.
func withStamina(s scenario.Scenario, moves link.Pattern, stamina float64) scenario.Scenario {
	const stepMs = 25
	offBy := func(s scenario.Scenario) float64 {
		result, err := s.Measure()
		if err != nil || len(result.Hops) < s.Hops {
			return math.Inf(1)
		}
		return math.Abs(result.Hops[s.Hops-1].Stamina - stamina)
	}
	best, least := s, offBy(s)
	for s.Stamina = 0; least > 1 && s.Stamina < physics.JumpStamina; s.Stamina += stepMs {
		tried := withDucksInTime(s, moves)
		if off := offBy(tried); off < least {
			best, least = tried, off
		}
	}
	return best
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
