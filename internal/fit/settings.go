package fit

import (
	"math"
	"strconv"

	"fuser2/internal/link"
	"fuser2/internal/review"
	"fuser2/physics"
)

// Settings returns a link with a demo's fps and settings, each as near as its key allows.
func Settings(v *review.Review) (l link.Link) {
	s := &v.Run.Settings
	if s.Game == physics.HalfLife {
		l, _ = l.Set("game", "hl")
	}
	for name, x := range map[string]float64{
		"maxspeed": s.MaxSpeed, "speed": s.MaxSpeed, "gravity": s.Gravity, "accelerate": s.Accelerate,
		"airaccelerate": s.AirAccelerate, "friction": s.Friction, "stopspeed": s.StopSpeed, "maxvelocity": s.MaxVelocity, "fps": math.Round(v.Recording.FPS),
	} {
		l, _ = l.Set(name, link.FormatNumber(math.Round(x*100)/100))
	}
	l, _ = l.Set("cap", strconv.FormatBool(s.Cap))
	l, _ = l.Set("penalty", strconv.FormatBool(s.Penalty))
	return l
}
