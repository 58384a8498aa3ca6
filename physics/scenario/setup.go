package scenario

import (
	"fuser2/physics"
	"fuser2/physics/internal/chain"
	"fuser2/physics/internal/pilot"
	"fuser2/physics/link"
)

// Start is the state before the first frame.
func (s *Scenario) Start() physics.State {
	state := physics.Standing(0)
	angle := s.approach().get()
	if angle == 0 && s.Air == AirHuman && s.RunUp == 0 {
		angle = pilot.TakeOffAngle(s.hand())
	}
	x, y := pilot.Rightward(angle)
	state.Velocity.X, state.Velocity.Y = float32(s.Speed*x), float32(s.Speed*y)+0
	if s.Settings.HasStamina() {
		state.Stamina = float32(s.Stamina)
	}
	return state
}

// GameSpeed is game time over real time: 1, or less on an old engine at a frame
// rate that does not divide 1000.
func (s *Scenario) GameSpeed() float64 {
	return (&pilot.Style{FPS: s.FPS, OldEngine: s.OldEngine}).GameSpeed()
}

var (
	airSteering    = []pilot.Steering{AirNone: pilot.NoKeys, AirBest: pilot.Fastest, AirCap: pilot.Fastest, AirHuman: pilot.ByHand}
	groundSteering = []pilot.Steering{GroundNone: pilot.NoKeys, GroundRun: pilot.StraightOn, GroundBest: pilot.Fastest}
)

// setup takes a valid scenario.
func (s *Scenario) setup() *chain.Setup {
	setup := chain.Setup{
		Settings: s.Settings, Start: s.Start(), RunUp: s.RunUp, Tail: s.Tail, Rise: s.Rise, Drop: s.Drop,
		Style: pilot.Style{
			FPS: s.FPS, OldEngine: s.OldEngine, Interval: s.Interval, Duck: s.Duck, Release: s.Release, Fog: s.Fog,
			Air: airSteering[s.Air], Ground: groundSteering[s.Ground], Sync: s.Sync, UnderCap: s.HoldsBack(), Approach: s.approach().get(),
		},
	}
	if s.Air == AirHuman {
		setup.Style.Sync, setup.Style.Hand = 100, s.hand()
		if s.InSync != 0 {
			setup.Style.Prestrafe, setup.Style.Curve = max(s.Speed, s.Settings.MaxSpeed), s.Curve
		}
	}
	if row := s.blocks(); row != nil || s.Headroom > 0 {
		setup.Build(row, defaulted{&s.Pit, defaultPit}.get(), s.Headroom, s.Moves())
	}
	return &setup
}

func (s *Scenario) blocks() link.Course {
	row, _ := link.ParseCourse(s.Course)
	return row
}

func (s *Scenario) approach() defaulted {
	if s.Air == AirHuman && s.InSync != 0 && s.Course != "" && s.RunUp > 0 {
		return defaulted{&s.Approach, link.PlayersApproach}
	}
	return defaulted{&s.Approach, 0}
}

// usualHand is the scenario's, had it named neither a turn nor a switch.
func (s *Scenario) usualHand() link.Hand {
	strafes := int(defaulted{&s.Strafes, defaultStrafes}.get())
	if s.InSync == 0 {
		return link.Hand{Strafes: strafes, Turn: defaultTurn, Switch: defaultSwitch}
	}
	return link.HandWithSync(strafes, optional{&s.InSync}.get())
}

func (s *Scenario) hand() link.Hand {
	hand := s.usualHand()
	hand.Turn, hand.Switch = defaulted{&s.Turn, hand.Turn}.get(), defaulted{&s.Switch, hand.Switch}.get()
	return hand
}

// WithHand returns the scenario with a human strafer.
func (s Scenario) WithHand(hand link.Hand) Scenario {
	s.Air = AirHuman
	defaulted{&s.Strafes, defaultStrafes}.set(float64(hand.Strafes))
	s.InSync = 0
	if hand.HasSync {
		optional{&s.InSync}.set(hand.InSync)
	}
	usual := s.usualHand()
	defaulted{&s.Turn, usual.Turn}.set(hand.Turn)
	defaulted{&s.Switch, usual.Switch}.set(hand.Switch)
	return s
}

// HoldsBack reports whether the strafer stops short of a speed that the cap would crop.
func (s *Scenario) HoldsBack() bool { return s.Air == AirCap || s.Air == AirHuman && s.Ease }

// World returns a valid scenario's blocks, the starting one first, and then its ceiling. It is nil if there are neither.
func (s *Scenario) World() *physics.World { return s.setup().World() }

// FastestView is the view that AirBest takes between a player's Begin and Finish, to keep to a heading given as a unit vector.
func FastestView(player physics.Player, headingX, headingY float64) (x, y float64) {
	return pilot.FastestView(player, headingX, headingY)
}
