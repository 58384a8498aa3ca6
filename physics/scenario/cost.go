package scenario

import (
	"math"
	"strings"

	"fuser2/physics"
	"fuser2/physics/internal/chain"
	"fuser2/physics/link"
)

// Cost guesses high at the time that a scenario takes to run, counted in plain frames.
func (s *Scenario) Cost() float64 {
	fall := func(depth float64) float64 {
		up := s.Settings.Launch()
		return (up + math.Sqrt(float64(up*up)+float64(2*s.Settings.Gravity*(physics.DuckLift+max(depth, 0))))) / s.Settings.Gravity
	}
	hops, seconds := s.Hops, (s.RunUp+s.Tail)/1000+fall(s.Drop)-fall(0)
	row := s.blocks()
	length := 0.0
	for _, block := range row {
		length, seconds = length+block.Length, seconds+fall(-block.Rise)-fall(0)
	}
	if strings.ContainsAny(s.Pattern, "ew") {
		seconds += 3 * length / s.Settings.MaxSpeed
	}
	pattern, _ := link.ParsePattern(s.Pattern)
	fog := s.Fog
	for _, move := range pattern {
		fog = max(fog, move.Fog)
	}
	if row != nil {
		hops = link.MaxMoves
		if s.Speed >= 100 && s.Interval == 0 && fog <= 3 { // each hop then covers at least a body's width
			hops = min(hops, len(row)+len(pattern)+int(length)/physics.BodyWidth)
		}
	}
	seconds += float64(float64(hops) * max(fall(-s.Rise)+float64(fog)/s.FPS, s.Interval/1000))
	return min(seconds*s.FPS/s.GameSpeed(), chain.MaxFrames) * s.CostOfAFrame()
}

// CostOfAFrame counts the trial flights behind each of a scenario's frames, and its boxes.
func (s *Scenario) CostOfAFrame() float64 {
	cost := 1.0
	if s.Air == AirHuman {
		cost = 2
	}
	if s.HoldsBack() {
		cost *= 6
	}
	if s.Course != "" || s.Headroom > 0 {
		cost *= 1.5
	}
	return cost
}
