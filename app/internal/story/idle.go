package story

import (
	"math"
	"strconv"

	"fuser2/physics"
	"fuser2/physics/scenario"
)

// IdleKeys tells, for each key that does nothing in the edited run, why not.
// The other scenarios follow the first, so a key of the first that does
// something in one of them is not idle.
func IdleKeys(results runs, edited int) map[string]string {
	if results == nil {
		return nil
	}
	idle := idleKeys(&results[edited])
	for i := 1; edited == 0 && i < len(results); i++ {
		alsoIdle := idleKeys(&results[i])
		for key := range idle {
			param, _ := scenario.LookupParam(key)
			if alsoIdle[key] == "" && param.Number(&results[i].Scenario) == param.Number(&results[0].Scenario) {
				delete(idle, key)
			}
		}
	}
	return idle
}

func idleKeys(r *scenario.Result) map[string]string {
	s, f := &r.Scenario, factsOf(r)
	idle := map[string]string{}
	rule := func(holds bool, why string, keys ...string) { // the first reason for a key stands
		for _, key := range keys {
			if holds && idle[key] == "" {
				idle[key] = "No effect" + why + "."
			}
		}
	}
	rule(true, ": these hops press jump anew each time", "autohop")
	rule(len(r.Hops) == 1, ": there is only one hop", "interval", "fog")
	rule(!f.waited, " up to "+strconv.Itoa(f.shortestGapMs)+" ms: hops take that long", "interval")
	rule(!f.usesFog, ": the pattern or the interval decides it", "fog")
	rule(!f.ducks, ": choose Standup or Stay ducked", "duck")
	rule(!f.ducked, " this late: the hops are over", "duck")
	rule(!f.standups, ": only standups release duck", "release")
	rule(s.Release != 0 && s.Release <= s.Duck, ": it must be later than the duck", "release")
	rule(s.Settings.Game == physics.HalfLife, ": Half-Life has no stamina", "stamina", "penalty", "restorerate")
	rule(!s.Settings.Penalty, ": stamina is off", "stamina", "restorerate")
	rule(!f.walked, ": no frame is spent on the ground", "ground", "accelerate", "friction", "stopspeed", "restorerate")
	rule(s.Ground == scenario.GroundNone, ": no keys are held on the ground", "accelerate")
	rule(s.Settings.Friction == 0, ": there is no friction", "stopspeed")
	rule(min(r.Summary.MinSpeed, s.Speed) > s.Settings.StopSpeed, ": speed never falls this low", "stopspeed")
	rule(s.Air == scenario.AirNone, ": air strafing is off", "sync", "airaccelerate")
	rule(s.Sync == 0, ": strafe sync is 0", "air", "airaccelerate")
	rule(!f.overCap && s.Air != scenario.AirCap, ": no jump is over the limit", "cap")
	rule(!f.overCap && !f.walked && s.Air == scenario.AirNone, ": no keys are held, and no jump is capped", "maxspeed")
	rule(math.Mod(1000, s.FPS) == 0, ": frames are whole milliseconds at this fps", "engine")
	rule(!f.atMaxVelocity, ": nothing moves this fast", "maxvelocity")
	return idle
}

// facts are what a run did, as far as it decides which keys matter.
type facts struct {
	waited, usesFog, ducks, ducked, standups, walked, overCap, atMaxVelocity bool

	shortestGapMs int
}

func factsOf(r *scenario.Result) facts {
	s := &r.Scenario
	f := facts{shortestGapMs: math.MaxInt32}
	for i, step := range s.Moves()[:len(r.Hops)] {
		hop := &r.Hops[i]
		f.ducks = f.ducks || step.Technique.Ducks()
		f.ducked = f.ducked || step.Technique.Ducks() && (!hop.DuckTooLate || hop.DoubleDucked)
		f.standups = f.standups || step.Technique == scenario.Standup
		f.walked = f.walked || hop.GroundFrames > 0 || hop.LandedMidFrame || step.Technique == scenario.DoubleDuck
		f.overCap = f.overCap || hop.CapMargin < 0
		if i+1 < len(r.Hops) {
			gapMs, fog := r.Hops[i+1].TakeoffMs-hop.TakeoffMs, step.Fog
			if fog == 0 {
				fog = s.Fog
			}
			waited := hop.GroundFrames+1 > fog && float64(gapMs) < s.Interval+2000/s.FPS
			f.waited, f.usesFog = f.waited || waited, f.usesFog || step.Fog == 0 && !waited
			f.shortestGapMs = min(f.shortestGapMs, gapMs)
		}
	}
	f.atMaxVelocity = reachesMaxVelocity(r)
	return f
}

func reachesMaxVelocity(r *scenario.Result) bool {
	limit := float32(r.Scenario.Settings.MaxVelocity)
	for i := range r.Frames {
		if v := &r.Frames[i].State.Velocity; v.X*v.X+v.Y*v.Y >= limit*limit || v.Z <= -limit {
			return true
		}
	}
	return r.Scenario.Start().Velocity.X >= limit
}
