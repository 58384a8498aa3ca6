package recap

import (
	"fmt"
	"math"

	"fuser2/app/internal/review"
	"fuser2/physics/words"
)

// faithful is how far, in units/s, an unchanged replay may be from its recording.
const faithful = 0.6

// JumpTitle names a clip's jump and says where it comes from.
func JumpTitle(c *review.Clip) string {
	source := c.Review.Run.Label
	if !c.Review.Recording.Complete {
		source += ", approximate"
	}
	return fmt.Sprintf("The %s at record %d (%s)", c.Jump.Kind.Name(), c.Review.Record(c.Jump.Frame), source)
}

// JumpFigures gives what a jumpstats plugin would print.
func JumpFigures(c *review.Clip) string {
	j := c.Jump
	text := fmt.Sprintf("It goes %.2f units", j.Distance)
	if !j.Landed {
		text += " before the recording ends"
	} else if j.Failed {
		text += " before it falls below its take-off"
	}
	if text += fmt.Sprintf(", from a prestrafe of %.1f u/s", j.Prestrafe); j.Cropped {
		text += " that the cap crops"
	}
	text += fmt.Sprintf(", with %s and a sync of %d.", words.Count(len(j.Strafes), "strafe"), j.Sync)
	if j.Before != nil {
		text += fmt.Sprintf(" Its FOG is %d.", j.Fog)
	}
	if j.Stamina > 0 {
		text += fmt.Sprintf(" It jumps with %.0f ms of stamina.", j.Stamina)
	}
	return text
}

// WhatIf says what a clip's change does. It sets the changed replay against the
// unchanged one, so that what both get wrong about the map cancels.
func WhatIf(c *review.Clip, changed, unchanged *review.Replay) string {
	text, deviation := "", unchanged.Deviation(c.Review, c.Jump)
	if c.Change.What != review.NoChange {
		text = supposing(c) + ", " + outcome(c.Jump.Prestrafe, changed, unchanged) + " "
		if changed.Distance > 0 && unchanged.Distance > 0 && changed.Run.LastHop().ReleasedEarly && !unchanged.Run.LastHop().ReleasedEarly {
			text += "Duck is let go at the recorded time, which now stands the player up in the air and shortens the flight. "
		}
	}
	switch {
	case unchanged.Touched(c.Review, c.Jump):
		return text + "This jump touched something that a demo does not show, such as a wall. A replay flies on without it."
	case deviation > faithful:
		return text + "Even unchanged, the replay strays from the recording, so take it as a rough guide."
	default:
		return text + "Unchanged, your own commands replay to within " + words.Fixed(max(deviation, 0.01), 2) + " u/s of the recording, but for its own rounding."
	}
}

func supposing(c *review.Clip) string {
	switch to := words.Shortest(c.Change.To); c.Change.What {
	case review.ChangeFog:
		return fmt.Sprintf("With FOG %s instead of %d", to, c.Jump.Fog)
	case review.ChangeHop:
		if c.Jump.Before.LandDucked {
			return "After a normal hop instead of a standup"
		}
		return "After a standup instead of a normal hop"
	case review.ChangeDuck:
		return "With the duck at " + to + " ms"
	case review.ChangePrestrafe:
		return "With a prestrafe of " + to + " u/s"
	case review.ChangeStrafing:
		return "With perfect strafing"
	default:
		return "With no stamina"
	}
}

// outcome names the recorded prestrafe, which the unchanged replay has to a few more digits.
func outcome(recorded float64, changed, unchanged *review.Replay) string {
	if changed.Jump.Launch == 0 {
		return "there is no jump: the hop before it misses its landing, or leaves the player in the air."
	}
	text := "the jump"
	if math.Abs(changed.Prestrafe-unchanged.Prestrafe) >= 0.2 {
		if math.Abs(unchanged.Prestrafe-recorded) > faithful {
			recorded = unchanged.Prestrafe
		}
		text += fmt.Sprintf(" starts at %.1f u/s instead of %.1f,", changed.Prestrafe, recorded)
	}
	if changed.Cropped {
		text += " is cropped by the cap,"
	} else if unchanged.Cropped {
		text += " escapes the cap,"
	}
	if was, is := words.Fixed(float64(unchanged.Jump.Launch), 1), words.Fixed(float64(changed.Jump.Launch), 1); was != is {
		text += " launches at " + is + " u/s instead of " + was + ","
	}
	if text != "the jump" {
		text += " and"
	}
	switch gain := changed.Distance - unchanged.Distance; {
	case changed.Distance == 0:
		return text + " misses the recorded landing."
	case unchanged.Distance == 0:
		return fmt.Sprintf("%s goes %.1f units.", text, changed.Distance)
	case words.Fixed(gain, 1) == "0.0":
		return text + " goes just as far."
	case gain > 0:
		return fmt.Sprintf("%s goes %.1f units further.", text, gain)
	default:
		return fmt.Sprintf("%s goes %.1f units less far.", text, -gain)
	}
}

// Fitted says how near a fitted strafer comes to its recorded jump.
func Fitted(f *review.Fit) string {
	return fmt.Sprintf("The nearest %s is off by %s units of distance and %s u/s of maxspeed.", f.Hand.Describe(), words.Signed(f.Distance, 1), words.Signed(f.MaxSpeed, 1))
}
