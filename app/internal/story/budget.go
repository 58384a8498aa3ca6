package story

import (
	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// Budget sums up where a run's speed came from and went.
func Budget(r *run.Run) string {
	var total physics.Budget
	for i := range r.Hops {
		total.Add(&r.Hops[i].Budget)
	}
	if r.RunUp != nil {
		total.Add(&r.RunUp.Budget)
	}
	text := words.Legacy("From %.2f to %.2f u/s. Over all frames, strafing gained %s and the ground keys %s; friction took %s, stamina %s and the cap %s.",
		r.Start.Speed(), r.Summary.FinalSpeed, hundredths(total.Strafing), hundredths(total.Running),
		hundredths(-total.Friction), hundredths(-total.Stamina), hundredths(-total.Cap))
	if r.World != nil {
		text += words.Legacy(" Edges took %s more, and walls %s.", hundredths(-total.EdgeFriction), hundredths(-total.Collision))
	}
	return text
}
