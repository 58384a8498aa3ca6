package story

import (
	"fmt"
	"math"

	"fuser2/physics/reach"
	"fuser2/physics/scenario"
)

// Reach says of each approach whether it makes the target, and what it would take.
func Reach(verdicts []reach.Verdict) (lines []string) {
	for _, v := range verdicts {
		var text string
		switch possible := !math.IsNaN(v.LeastPrestrafe); {
		case v.Makes:
			text = fmt.Sprintf("yes, and the least prestrafe is %.2f u/s", v.LeastPrestrafe)
		case v.Widest == 0:
			text = "no, the far side is too high"
		case possible && v.Cropped:
			text = fmt.Sprintf("not at %g u/s, which the cap crops; %.2f would do", v.Jump.Speed, v.LeastPrestrafe)
		case possible:
			text = fmt.Sprintf("not at %g u/s, but yes with a prestrafe of %.2f", v.Jump.Speed, v.LeastPrestrafe)
			if !math.IsNaN(v.LeastWait) {
				text += fmt.Sprintf(", or %.0f ms after the last jump", v.LeastWait)
			}
		case v.Jump.Air == scenario.AirNone:
			text = "not without air strafing, at any prestrafe that the server allows"
		default:
			text = "no, at any prestrafe that the server allows"
		}
		lines = append(lines, v.Approach+": "+text+".")
	}
	return lines
}
