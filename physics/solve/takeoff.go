package solve

import (
	"math"

	"fuser2/physics"
	"fuser2/physics/internal/chain"
)

// takeoff is a player about to take off, or one who has arrived.
type takeoff struct {
	chain  chain.Chain
	moves  *history
	health float64
	early  int // units before the starting block's edge, at which the moves began

	footing      footing
	outlook      float64 // for the next block
	worstOutlook float64 // so far
}

// footing is, near enough, all that the way on from a take-off depends on.
type footing struct{ room, speed, stamina int }

func (t *takeoff) site() *chain.Site { return chain.SiteOf(&t.chain) }

// room is the units between the player and the block's lip.
func (t *takeoff) room() float64 {
	return t.site().Lip(t.chain.Block()) - float64(t.chain.State().Origin.X)
}

func (t *takeoff) speed() float64 { return new(t.chain.State()).Speed() }

// standingSpeed is under 0 for a player who is ducked, and so must lose a frame before a double duck.
func (t *takeoff) standingSpeed() float64 {
	if t.chain.State().Ducked {
		return -1
	}
	return t.speed()
}

// launch is a jump's upward speed, in units/s.
func (p *planner) launch(t *takeoff) float64 {
	return p.scenario.Settings.Launch() * physics.StaminaFactor(t.chain.State().Stamina)
}

// outlook guesses by how many units a jump would clear the next gap. It only ranks take-offs, and is never shown.
func (p *planner) outlook(t *takeoff) float64 {
	const cropped, strafingGain, tooLow = 0.8, 60, -1e6 // the gain is in units/s², over the mean speed
	settings, state, next := &p.scenario.Settings, t.chain.State(), t.site().Slabs[t.chain.Block()+1]
	launch := p.launch(t)
	down := launch*launch + 2*settings.Gravity*(physics.DuckLift+t.chain.Ground()-next.Top)
	if down < 0 {
		return tooLow + launch
	}
	seconds, speed := (launch+math.Sqrt(down))/settings.Gravity, state.Speed()
	if settings.Cap && speed > topPrestrafe(p.scenario) {
		speed = cropped * settings.CapLimit()
	}
	if p.steers() {
		speed += strafingGain * seconds
	}
	return float64(state.Origin.X) + speed*seconds + chain.Overhang - next.Near
}

// jumpWorth ranks take-offs for a jump to the next block. It is under 0 where that is well out of reach.
func jumpWorth(t *takeoff) float64 {
	const outlookError = 30 // units
	return t.outlook + outlookError
}
