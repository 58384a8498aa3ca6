package study

import (
	"math"
	"strings"

	"fuser2/internal/course"
	"fuser2/internal/strategy"
	"fuser2/physics"
	"fuser2/physics/scenario"
)

// Cost guesses high at the time that a scenario takes to run, counted in plain frames.
func Cost(s *scenario.Scenario) float64 {
	const limit = 200_000 // frames, at which a run is given up
	fall := func(depth float64) float64 {
		up := s.Settings.Launch()
		return (up + math.Sqrt(up*up+2*s.Settings.Gravity*(physics.DuckLift+max(depth, 0)))) / s.Settings.Gravity
	}
	hops, seconds := s.Hops, (s.RunUp+s.Tail)/1000+fall(s.Drop)-fall(0)
	row, _ := course.Parse(s.Course)
	length := 0.0
	for _, block := range row {
		length, seconds = length+block.Length, seconds+fall(-block.Rise)-fall(0)
	}
	if strings.ContainsAny(s.Pattern, "ew") {
		seconds += 3 * length / s.Settings.MaxSpeed
	}
	pattern, _ := strategy.ParsePattern(s.Pattern)
	fog := s.Fog
	for _, move := range pattern {
		fog = max(fog, move.Fog)
	}
	if row != nil {
		hops = strategy.MaxMoves
		if s.Speed >= 100 && s.Interval == 0 && fog <= 3 { // then no hop is made on the spot
			hops = min(hops, len(row)+len(pattern)+int(length)/physics.BodyWidth)
		}
	}
	seconds += float64(hops) * max(fall(-s.Rise)+float64(fog)/s.FPS, s.Interval/1000)
	return min(seconds*s.FPS/s.GameSpeed(), limit) * CostOfAFrame(s)
}

// CostOfAFrame counts the trial flights behind each of a scenario's frames, and its boxes.
func CostOfAFrame(s *scenario.Scenario) float64 {
	cost := 1.0
	if s.Air == scenario.AirHuman {
		cost = 2
	}
	if s.Air == scenario.AirCap || s.Air == scenario.AirHuman && s.Ease {
		cost *= 6
	}
	if s.Course != "" || s.Headroom > 0 {
		cost *= 1.5
	}
	return cost
}
