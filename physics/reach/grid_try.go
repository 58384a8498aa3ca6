package reach

import (
	"math"
	"slices"

	"fuser2/physics/internal/chain"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

// An attempter is one player with one technique, at one block.
type attempter struct {
	player scenario.Scenario
	block  link.Block
	leadIn link.Pattern // the hops before the jump over the gap
	runway float64      // units that a bhop's first hop covers; 0 for other techniques
}

// A try is one way to make the jump over the gap.
type try struct {
	duckMs int
	early  int // units before the edge; 0 is as late as the technique allows
	slowTo int // units/s that the flight is held to; 0 is flat out
}

func newAttempter(player scenario.Scenario, kind run.Kind, block link.Block) *attempter {
	const runUpMs, tailMs = 100, 300
	a := &attempter{player: player, block: block}
	a.player.Tail = tailMs
	switch kind {
	case run.HighJump:
		a.player.RunUp, a.player.Ground = runUpMs, scenario.GroundBest
		if player.Air != scenario.AirHuman { // a hand comes in at this angle by default
			a.player.Approach = link.PlayersApproach
		}
	case run.CountJump:
		a.player.Ground, a.leadIn = scenario.GroundBest, link.Pattern{{Technique: link.DoubleDuck}}
	case run.DoubleCountJump:
		a.player.Ground, a.leadIn = scenario.GroundBest, link.Pattern{{Technique: link.DoubleDuck}}.Repeat(2)
	case run.Bhop:
		a.measureRunway(link.Normal)
	case run.StandupBhop:
		a.measureRunway(link.Standup)
	}
	return a
}

// startingAt returns a copy whose player starts at some speed and holds no movement keys.
func (a *attempter) startingAt(speed int) *attempter {
	slow := *a
	slow.player = GridQuestion(a.player)
	slow.player.Speed, slow.player.Ground, slow.player.Tail = float64(speed), scenario.GroundNone, a.player.Tail
	if a.runway > 0 {
		slow.leadIn, slow.runway = nil, 0
		slow.measureRunway(a.leadIn[0].Technique)
	}
	return &slow
}

// measureRunway makes a bhop's first hop on a wide floor.
func (a *attempter) measureRunway(technique link.Technique) {
	start, _ := scenario.NewChain(a.scenarioOf(try{}, a.block.Gap)) // GridOf has checked the question
	c, first := start.Toward(0), link.Move{Technique: technique}
	if technique.Ducks() {
		first.DuckMs = c.LateDuckMs(technique, 0)
	}
	chain.Play(&c, link.Pattern{first, {Technique: link.Standup}}, 0)
	a.leadIn, a.runway = link.Pattern{first}, max(math.Ceil(float64(c.State().Origin.X)*100)/100, 1)
}

// scenarioOf spells out a try at some gap. A bhop's first hop lands on a level block that adjoins the starting one.
func (a *attempter) scenarioOf(t try, gap float64) scenario.Scenario {
	jump := link.Move{Technique: link.Standup, DuckMs: t.duckMs, BrakeTo: t.slowTo, UpTo: t.slowTo}
	moves, row := append(slices.Clone(a.leadIn), jump), link.Course{{Gap: gap, Length: a.block.Length, Rise: a.block.Rise}}
	if a.runway == 0 {
		moves[len(a.leadIn)].Early = min(t.early, link.MaxSetting)
	} else {
		length := a.runway + float64(t.early)
		beyondLimit := max(math.Ceil(length-link.MaxSpan), 0) // the starting block takes what one block cannot
		moves[0].Early = min(int(beyondLimit), link.MaxSetting)
		row = slices.Insert(row, 0, link.Block{Length: length - beyondLimit}.Nearest())
	}
	s := a.player
	s.Pattern, s.Course = moves.String(), row.String()
	return s
}

// play makes the first hops of a scenario from scenarioOf, and returns the health that their falls cost.
func play(s scenario.Scenario, hops int) (c chain.Chain, damage float64) {
	c, _ = scenario.NewChain(s) // it is valid if the question is
	moves := s.Moves()
	for i := 0; i < hops && !c.Stopped(); i++ {
		chain.Play(&c, moves, i)
		damage += c.Hop().FallDamage
	}
	return c, damage
}

// arrived reports whether a chain has ended on its last block.
func arrived(c *chain.Chain) bool { return c.Block() == chain.SiteOf(c).Last() && !c.Hop().FellShort }

// An outcome is what comes of a try at the real gap.
type outcome struct {
	scenario  scenario.Scenario
	lands     bool // with the technique's own jump
	overshoot bool
	kills     bool
}

func (a *attempter) attempt(t try) outcome {
	s, hops := a.scenarioOf(t, a.block.Gap), len(a.leadIn)+1
	c, damage := play(s, hops)
	site := chain.SiteOf(&c)
	return outcome{
		scenario: s, lands: arrived(&c) && c.Hop().Number == hops, kills: damage >= run.FullHealth,
		overshoot: float64(c.State().Origin.X) > site.Slabs[site.Last()].Near,
	}
}
