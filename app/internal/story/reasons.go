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

// A reason is a fact about a run that may leave some keys without effect. It
// gives no instruction, since an embed may lack the control.
type reason struct {
	keys  []string
	why   string
	holds func(*scenario.Study) bool
}

func because(keys, why string, holds func(*scenario.Study) bool) reason {
	return reason{strings.Fields(keys), why, holds}
}

// reasons has the plainest first.
var reasons = []reason{
	because("autohop", "these hops press jump anew each time", func(*scenario.Study) bool { return true }),
	because("hops rise drop", "the course decides", func(c *scenario.Study) bool { return c.Scenario.Course != "" }),
	because("pit", "there is no course", func(c *scenario.Study) bool { return c.Scenario.Course == "" }),
	because("strafes turn switch ease", "the strafer is not human", func(c *scenario.Study) bool { return c.Scenario.Air != scenario.AirHuman }),
	because("sync", "the strafer is human", func(c *scenario.Study) bool { return c.Scenario.Air == scenario.AirHuman }),
	because("ease", "the speed cap is off", func(c *scenario.Study) bool { return !c.Settings.Cap }),
	because("interval fog", "only one hop is made", func(c *scenario.Study) bool { return len(c.Hops) == 1 }),
	because("fog", "the pattern gives them", func(c *scenario.Study) bool {
		return !slices.ContainsFunc(c.Scenario.Moves()[:len(c.Hops)-1], func(m scenario.Move) bool { return m.Fog == 0 })
	}),
	because("duck", "no hop ducks in the air", noHop(ducks)),
	because("duck", "the pattern times each duck", func(c *scenario.Study) bool {
		pattern, _ := link.ParsePattern(c.Scenario.Pattern)
		return !slices.ContainsFunc(pattern, func(m link.Move) bool { return m.Technique.Ducks() && m.DuckMs == 0 })
	}),
	because("release", "no hop is a standup", noHop(func(h *run.Hop) bool { return technique(h) == link.Standup })),
	because("unduck", "there is no double duck", noHop(func(h *run.Hop) bool { return !h.Jumped() || h.DoubleDucked })),
	because("stamina penalty restorerate", "Half-Life has no stamina", func(c *scenario.Study) bool { return c.Settings.Game == physics.HalfLife }),
	because("stamina restorerate", "stamina is off", func(c *scenario.Study) bool { return !c.Settings.Penalty }),
	because("ground accelerate friction stopspeed restorerate", "no frame is spent on the ground",
		func(c *scenario.Study) bool {
			return c.Scenario.RunUp == 0 && noHop(func(h *run.Hop) bool { return h.GroundFrames > 0 || h.LandedMidFrame || !h.Jumped() })(c)
		}),
	because("accelerate", "no keys are held on the ground", func(c *scenario.Study) bool { return c.Scenario.Ground == scenario.GroundNone }),
	because("stopspeed", "there is no friction", func(c *scenario.Study) bool { return c.Settings.Friction == 0 }),
	because("sync airaccelerate", "air strafing is off", func(c *scenario.Study) bool { return c.Scenario.Air == scenario.AirNone }),
	because("airaccelerate", "no frame strafes", func(c *scenario.Study) bool { return c.Scenario.Sync == 0 && c.Scenario.Air != scenario.AirHuman }),
	because("cap", "no jump is over the limit", noHop(func(h *run.Hop) bool { return h.CapMargin < 0 })),
	because("engine", "frames are whole milliseconds at this fps", func(c *scenario.Study) bool { return math.Mod(1000, c.Scenario.FPS) == 0 }),
	because("maxvelocity", "nothing moves that fast", func(*scenario.Study) bool { return true }), // trying the least tells
}

func noHop(did func(*run.Hop) bool) func(*scenario.Study) bool {
	return func(c *scenario.Study) bool {
		_, first := which(c, did)
		return first == nil
	}
}

func technique(hop *run.Hop) link.Technique { return link.Technique(hop.Technique[0]) }
func ducks(hop *run.Hop) bool               { return technique(hop).Ducks() }
