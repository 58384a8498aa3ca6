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
	text := words.Say("budget.total", "start", r.Start.Speed(), "end", r.Summary.FinalSpeed,
		"strafing", total.Strafing, "keys", total.Running, "friction", -total.Friction, "stamina", -total.Stamina, "cap", -total.Cap)
	if r.World == nil {
		return text
	}
	return words.Paragraph(text, words.Say("budget.world", "edges", -total.EdgeFriction, "walls", -total.Collision))
}
