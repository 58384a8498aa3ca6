package chain

import (
	"math"

	"fuser2/physics/internal/pilot"
	"fuser2/physics/link"
)

// capClearance is how far under the cap's limit strafing aims, in units/s.
const capClearance = 0.01

// speedUnderCap finds the speed to hold in the coming hop so that the jump
// after it is just under the cap. It tries the landing out, so whatever happens
// on the ground is accounted for without a formula of its own.
func (c *Chain) speedUnderCap(move link.Move, next link.Technique) float64 {
	// Height does not depend on speed, so one flight finds the landing for all speeds.
	scout := c.trial()
	scout.takeOff(move)
	slow := min(scout.meter.Hop.Prestrafe, scout.meter.Hop.EndSpeed)
	last := scout
	for scout.airborne() {
		if scout.player.State.Velocity.Z <= 0 { // copying is dear, and only a fall can land
			last = scout
		}
		scout.floor.follow(&scout.player)
		scout.frame()
	}
	clearance := capClearance
	spare := func(speed float64) float64 {
		return last.marginAfter(speed, move, next) - clearance
	}

	fast := scout.meter.Hop.EndSpeed
	if scout.player.Report.Walked {
		fast = last.meter.Hop.EndSpeed // the landing frame's friction is part of the trial
	}
	if c.setup.Style.Hand.HasSync { // it must know the limit even if it stays under it, to leave room for the way back to the course
		fast += pilot.AirControl
	}
	hold := solveFalling(spare, slow, fast)

	// Strafing on the ground gains a little more or less as its yaw happens to be
	// rounded, which only the very same flight can foresee.
	const widest = 10 * capClearance
	for c.setup.Style.Ground == pilot.Fastest && hold > slow && clearance < widest && c.croppedAfter(hold, move, next) {
		clearance += capClearance / 2
		hold = solveFalling(spare, slow, fast)
	}
	return hold
}

// croppedAfter rehearses the coming hop, and reports whether the jump after it is cropped.
func (c *Chain) croppedAfter(holdSpeed float64, move link.Move, next link.Technique) bool {
	trial := c.trial()
	trial.pilot.HoldSpeed = holdSpeed
	trial.takeOff(move)
	trial.comeDown()
	trial.meter.Hop.FellShort, _ = trial.floor.missed()
	trial.Wait(move, next)
	trial.coastOff(link.Move{Technique: next})
	return trial.meter.Hop.Cropped
}

// marginAfter lands a copy of the chain at the given speed, and returns the
// next jump's margin under the cap.
func (c *Chain) marginAfter(speed float64, move link.Move, next link.Technique) float64 {
	trial := c.AtSpeed(speed)
	trial.pilot.HoldSpeed = speed
	trial.comeDown()
	trial.Wait(move, next)
	trial.coastOff(link.Move{Technique: next})
	return trial.meter.Hop.CapMargin
}

// solveFalling finds where a falling, nearly straight function crosses 0, by
// false position. It returns low if the function starts below 0, and infinity
// if it is still above 0 at high.
func solveFalling(f func(float64) float64, low, high float64) float64 {
	const rounds, tolerance = 12, 0.001
	atHigh := f(high)
	if atHigh >= 0 {
		return math.Inf(1)
	}
	atLow := f(low)
	for range rounds {
		if atLow <= tolerance {
			break
		}
		guess := low + (high-low)*atLow/(atLow-atHigh)
		if at := f(guess); at > -tolerance {
			low, atLow = guess, at
		} else {
			high, atHigh = guess, at
		}
	}
	return low
}
