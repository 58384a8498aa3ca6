package story

import (
	"math"
	"slices"
	"strings"

	"fuser2/physics"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

// A reason is a fact about a run that may leave some keys without effect.
type reason struct {
	name  string // its entry is "idle." + name
	keys  []string
	holds func(*scenario.Study) bool
}

func because(name, keys string, holds func(*scenario.Study) bool) reason {
	return reason{name, strings.Fields(keys), holds}
}

// reasons has the plainest first, since the first that holds is the one given.
var reasons = []reason{
	because("fresh-press", "autohop", always),
	because("course", "hops rise drop", func(s *scenario.Study) bool { return s.Scenario.Course != "" }),
	because("no-course", "pit edgefriction stepsize", func(s *scenario.Study) bool { return s.Scenario.Course == "" }),
	because("machine", "strafes turn switch curve ease", func(s *scenario.Study) bool {
		return s.Scenario.Air != scenario.AirHuman
	}),
	because("no-insync", "curve", func(s *scenario.Study) bool { return s.Scenario.InSync == 0 }),
	because("no-fall", "falldamage", always),
	because("human", "sync", func(s *scenario.Study) bool { return s.Scenario.Air == scenario.AirHuman }),
	because("no-cap", "ease", func(s *scenario.Study) bool { return !s.Settings.Cap }),
	because("one-hop", "interval fog", func(s *scenario.Study) bool { return len(s.Hops) == 1 }),
	because("pattern-fog", "fog", func(s *scenario.Study) bool {
		return !slices.ContainsFunc(s.Scenario.Moves()[:len(s.Hops)-1], func(m scenario.Move) bool { return m.Fog == 0 })
	}),
	because("no-duck", "duck", func(s *scenario.Study) bool {
		return noHop(ducks)(s) && !slices.ContainsFunc(s.Scenario.Moves(), isJumpbug)
	}),
	because("pattern-duck", "duck", func(s *scenario.Study) bool {
		pattern, _ := link.ParsePattern(s.Scenario.Pattern)
		return !slices.ContainsFunc(pattern, func(m link.Move) bool { return m.Ducks() && m.DuckMs == 0 })
	}),
	because("no-standup", "release", noHop(func(h *run.Hop) bool { return technique(h) == link.Standup })),
	because("no-double-duck", "unduck", noHop(func(h *run.Hop) bool { return !h.Jumped() || h.DoubleDucked })),
	because("half-life", "stamina penalty restorerate", func(s *scenario.Study) bool { return s.Settings.Game == physics.HalfLife }),
	because("no-stamina", "stamina restorerate", func(s *scenario.Study) bool { return !s.Settings.Penalty }),
	because("no-ground", "ground accelerate friction stopspeed restorerate", func(s *scenario.Study) bool {
		walks := func(h *run.Hop) bool { return h.GroundFrames > 0 || h.LandedMidFrame || !h.Jumped() }
		return s.Scenario.RunUp == 0 && hopsWhere(s, walks) == nil
	}),
	because("no-keys", "accelerate", func(s *scenario.Study) bool { return s.Scenario.Ground == scenario.GroundNone }),
	because("no-friction", "stopspeed", func(s *scenario.Study) bool { return s.Settings.Friction == 0 }),
	because("no-strafing", "sync airaccelerate", func(s *scenario.Study) bool { return s.Scenario.Air == scenario.AirNone }),
	because("no-sync", "airaccelerate", func(s *scenario.Study) bool {
		return s.Scenario.Sync == 0 && s.Scenario.Air != scenario.AirHuman
	}),
	because("under-cap", "cap", noHop(func(h *run.Hop) bool { return h.CapMargin < 0 })),
	because("whole-ms", "engine", func(s *scenario.Study) bool { return math.Mod(1000, s.Scenario.FPS) == 0 }),
	because("slow", "maxvelocity", always),
}

func isJumpbug(m link.Move) bool { return m.Fog == link.Jumpbug }

// always leaves the decision to IdleKey, which runs both ends of the key's range.
func always(*scenario.Study) bool { return true }

func noHop(did func(*run.Hop) bool) func(*scenario.Study) bool {
	return func(s *scenario.Study) bool { return hopsWhere(s, did) == nil }
}
