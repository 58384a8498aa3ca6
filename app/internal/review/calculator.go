package review

import (
	"math"
	"strconv"

	"fuser2/physics"
	"fuser2/physics/link"
	"fuser2/physics/scenario"
)

// CalculatorLink returns a link with a demo's fps and settings, each as near as its key allows.
func CalculatorLink(v *Review) (l scenario.Link) {
	s := &v.Run.Settings
	if s.Game == physics.HalfLife {
		l, _ = l.Set("game", "hl")
	}
	for name, x := range map[string]float64{
		"maxspeed": s.MaxSpeed, "speed": s.MaxSpeed, "gravity": s.Gravity, "accelerate": s.Accelerate,
		"airaccelerate": s.AirAccelerate, "friction": s.Friction, "stopspeed": s.StopSpeed, "maxvelocity": s.MaxVelocity,
		"fps": math.Round(v.Recording.FPS),
	} {
		l = withNumber(l, name, x)
	}
	l, _ = l.Set("cap", strconv.FormatBool(s.Cap))
	l, _ = l.Set("penalty", strconv.FormatBool(s.Penalty))
	return l
}

// withNumber sets a key to a number of at most two decimals, or to the nearest that the key allows.
func withNumber(l scenario.Link, name string, x float64) scenario.Link {
	l, _ = l.Set(name, link.FormatNumber(math.Round(x*100)/100))
	return l
}
