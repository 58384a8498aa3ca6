package story

import (
	"math"
	"slices"
	"strings"

	"fuser2/internal/run"
	"fuser2/internal/strategy"
	"fuser2/physics"
	"fuser2/physics/scenario"
)

// A reason is a fact about a run that may leave some keys without effect. It
// gives no instruction, since an embed may lack the control.
type reason struct {
	keys  []string
	why   string
	holds func(*Case) bool
}

func because(keys, why string, holds func(*Case) bool) reason {
	return reason{strings.Fields(keys), why, holds}
}

// reasons has the plainest first.
var reasons = []reason{
	because("autohop", "these hops press jump anew each time", func(*Case) bool { return true }),
	because("interval fog", "only one hop is made", func(c *Case) bool { return len(c.Hops) == 1 }),
	because("fog", "the pattern gives them", func(c *Case) bool {
		return !slices.ContainsFunc(c.Scenario.Moves()[:len(c.Hops)-1], func(m scenario.Move) bool { return m.Fog == 0 })
	}),
	because("duck", "no hop ducks in the air", noHop(ducks)),
	because("release", "no hop is a standup", noHop(func(h *run.Hop) bool { return technique(h) == strategy.Standup })),
	because("unduck", "there is no double duck", noHop(func(h *run.Hop) bool { return !h.Jumped() || h.DoubleDucked })),
	because("stamina penalty restorerate", "Half-Life has no stamina", func(c *Case) bool { return c.Settings.Game == physics.HalfLife }),
	because("stamina restorerate", "stamina is off", func(c *Case) bool { return !c.Settings.Penalty }),
	because("ground accelerate friction stopspeed restorerate", "no frame is spent on the ground",
		noHop(func(h *run.Hop) bool { return h.GroundFrames > 0 || h.LandedMidFrame || !h.Jumped() })),
	because("accelerate", "no keys are held on the ground", func(c *Case) bool { return c.Scenario.Ground == scenario.GroundNone }),
	because("stopspeed", "there is no friction", func(c *Case) bool { return c.Settings.Friction == 0 }),
	because("sync airaccelerate", "air strafing is off", func(c *Case) bool { return c.Scenario.Air == scenario.AirNone }),
	because("air airaccelerate", "strafe sync is 0", func(c *Case) bool { return c.Scenario.Sync == 0 }),
	because("cap", "no jump is over the limit", noHop(func(h *run.Hop) bool { return h.CapMargin < 0 })),
	because("engine", "frames are whole milliseconds at this fps", func(c *Case) bool { return math.Mod(1000, c.Scenario.FPS) == 0 }),
	because("maxvelocity", "nothing moves that fast", func(*Case) bool { return true }), // trying the least tells
}

func noHop(did func(*run.Hop) bool) func(*Case) bool {
	return func(c *Case) bool {
		_, first := which(c, did)
		return first == nil
	}
}

func technique(hop *run.Hop) strategy.Technique { return strategy.Technique(hop.Technique[0]) }
func ducks(hop *run.Hop) bool                   { return technique(hop).Ducks() }
