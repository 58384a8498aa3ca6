package pilot

// These serve a run whose jump and duck come from outside, so that the pilot only steers.

// KeepDuck says whether duck is down at the coming take-off.
func (p *Pilot) KeepDuck(down bool) { p.keepDuck = down }

// SkipPress makes the next frame a double duck's lift, since duck is down already.
func (p *Pilot) SkipPress() { p.stage = leaving }

// StayDown calls off the take-off that was to come.
func (p *Pilot) StayDown() { p.stage = underWay }
