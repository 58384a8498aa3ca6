package physics

import "cmp"

// Game picks the rules that are not server settings: stamina, the speed cap's
// limit, and when ducking slows the keys.
type Game uint8

// The games.
const (
	CounterStrike Game = iota
	HalfLife
)

// Settings are the server's variables. Start from DefaultSettings.
type Settings struct {
	Game          Game
	MaxSpeed      float64 // units/s; in Counter-Strike, the weapon's
	Accelerate    float64 // 1/s
	AirAccelerate float64 // 1/s
	Friction      float64 // 1/s
	StopSpeed     float64 // units/s
	Gravity       float64 // units/s²
	MaxVelocity   float64 // units/s, along each axis
	RestoreRate   float64 // frames/s that ground stamina is scaled to; 0 applies it once a frame
	Cap           bool    // a jump crops speed that is over CapLimit
	Penalty       bool    // a jump sets stamina
	AutoHop       bool    // a held key jumps
	Unduck        bool    // letting go of an unfinished duck only cancels it: no double duck
	FallDamageOff bool    // mp_falldamage 0: a fall costs nothing in Counter-Strike, and at most 10 in Half-Life

	// In the next three, 0 stands for the game's own value, so that a Settings
	// literal may leave them out. Any negative number stands for 0.
	JumpHeight   float64 // units that a full jump rises at a gravity of 800: 45
	EdgeFriction float64 // multiplies Friction just before a drop: 2
	StepSize     float64 // units that walking climbs: 18
}

// What 0 stands for in the fields of Settings with these names.
const (
	DefaultJumpHeight   = 45
	DefaultEdgeFriction = 2
	DefaultStepSize     = 18
)

func orDefault(setting, byDefault float64) float64 {
	return max(cmp.Or(setting, byDefault), 0)
}

// DefaultSettings returns the settings that a game ships with.
func DefaultSettings(game Game) Settings {
	s := Settings{
		Game: game, MaxSpeed: 250, Accelerate: 5, AirAccelerate: 10, Friction: 4,
		StopSpeed: 75, Gravity: 800, MaxVelocity: 2000, Cap: true, Penalty: true,
	}
	if game == HalfLife {
		s.MaxSpeed, s.Accelerate, s.StopSpeed = 320, 10, 100
	}
	return s
}

// HasStamina reports whether jumps set stamina.
func (s *Settings) HasStamina() bool {
	return s.Game == CounterStrike && s.Penalty
}

// CapLimit is the speed over which a jump is cropped, if Cap is on.
func (s *Settings) CapLimit() float64 {
	if s.Game == HalfLife {
		return float64(1.7 * s.MaxSpeed)
	}
	return float64(1.2 * s.MaxSpeed)
}

// croppedSpeed is what the cap leaves of a jump that was over the limit.
func (s *Settings) croppedSpeed() float64 {
	if s.Game == HalfLife {
		return 0.65 * s.CapLimit()
	}
	return 0.8 * s.CapLimit()
}
