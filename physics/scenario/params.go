package scenario

const (
	groupHops     = "Hops"
	groupSteering = "Start and strafing"
	groupGame     = "Game and server"
	groupMovement = "Movement variables"
)

var offOn = Domain{Choices: []Choice{{"0", "Off"}, {"1", "On"}}}

// params is part of the link format: keys may be added, but none may change its
// range or meaning. Choices are in the order of their constants.
var params = [...]Param{
	{
		Key: "fps", Label: "Frame rate", Unit: "fps", Help: "Frames really drawn: fps_max 99.5 gives 100.",
		Domain: Domain{Min: 20, Max: 1000, Step: 0.01}, field: func(s *Scenario) any { return &s.FPS },
	},
	{
		Key: "interval", Label: "Jump interval", Unit: "ms", Help: "Least time between take-offs. 0 is at once.",
		Domain: Domain{Max: 3000}, field: func(s *Scenario) any { return &s.Interval },
	},
	{
		Key: "duck", Label: "Duck timing", Unit: "ms", Help: "How long after take-off you press duck.",
		Domain: Domain{Max: 3000}, field: func(s *Scenario) any { return &s.Duck },
	},
	{
		Key: "hops", Label: "Number of hops", Group: groupHops, Help: "The pattern repeats to fill them.",
		Domain: Domain{Min: 1, Max: 100, Step: 1}, field: func(s *Scenario) any { return &s.Hops },
	},
	{
		Key: "pattern", Label: "Pattern", Group: groupHops,
		Help:  "A letter a hop: n normal, s standup, d stay ducked, t double duck. A number is the frames on the ground after it.",
		field: func(s *Scenario) any { return &s.Pattern },
	},
	{
		Key: "fog", Label: "Frames on the ground", Unit: "frames", Group: groupHops,
		Help:   "Between hops, the jump's frame included. 1 is a perfect bhop.",
		Domain: Domain{Min: 1, Max: 100, Step: 1}, field: func(s *Scenario) any { return &s.Fog },
	},
	{
		Key: "release", Label: "Duck release", Unit: "ms", Group: groupHops,
		Help:   "How long after take-off a standup lets go of duck. 0 is on landing.",
		Domain: Domain{Max: 3000}, field: func(s *Scenario) any { return &s.Release },
	},
	{
		Key: "rise", Label: "Rise", Unit: "units", Group: groupHops, Help: "How much higher each landing is than its take-off.",
		Domain: Domain{Min: -1000, Max: 100}, field: func(s *Scenario) any { return &s.Rise },
	},
	{
		Key: "tail", Label: "Time after the last hop", Unit: "ms", Group: groupHops, Help: "Spent on the ground, to see speed recover.",
		Domain: Domain{Max: 5000}, field: func(s *Scenario) any { return &s.Tail },
	},
	{
		Key: "speed", Label: "Starting speed", Unit: "u/s", Group: groupSteering, Help: "The prestrafe of the first hop.",
		Domain: Domain{Max: 2000}, field: func(s *Scenario) any { return &s.Speed },
	},
	{
		Key: "stamina", Label: "Starting stamina", Unit: "ms", Group: groupSteering, Help: "What is left of an earlier jump's timer.",
		Domain: Domain{Max: 1315.79}, field: func(s *Scenario) any { return &s.Stamina },
	},
	{
		Key: "air", Label: "Air strafing", Group: groupSteering, Help: "Best gains the most each frame. Under the cap stops before a crop.",
		Domain: Domain{Choices: []Choice{{"none", "None"}, {"best", "Best"}, {"cap", "Under the cap"}}},
		field:  func(s *Scenario) any { return (*uint8)(&s.Air) },
	},
	{
		Key: "sync", Label: "Strafe sync", Unit: "%", Group: groupSteering, Help: "Share of air frames that strafe, evenly spread.",
		Domain: Domain{Max: 100}, field: func(s *Scenario) any { return &s.Sync },
	},
	{
		Key: "ground", Label: "Ground keys", Group: groupSteering, Help: "Run holds forward. Best gains the most each frame.",
		Domain: Domain{Choices: []Choice{{"none", "None"}, {"run", "Run"}, {"best", "Best"}}},
		field:  func(s *Scenario) any { return (*uint8)(&s.Ground) },
	},
	{
		Key: "game", Label: "Game", Group: groupGame, Help: "Also picks the defaults of the movement variables.",
		Domain: Domain{Choices: []Choice{{"cs", "CS 1.6"}, {"hl", "Half-Life"}}},
		field:  func(s *Scenario) any { return (*uint8)(&s.Settings.Game) },
	},
	{
		Key: "engine", Label: "Engine", Group: groupGame, Help: "Before about build 6027, frames lose their fraction of a millisecond.",
		Domain: Domain{Choices: []Choice{{"new", "New"}, {"old", "Old"}}}, field: func(s *Scenario) any { return &s.OldEngine },
	},
	{
		Key: "maxspeed", Label: "Max speed", Unit: "u/s", Group: groupGame, Help: "In CS, the weapon's running speed. It also sets the cap.",
		Domain: Domain{Min: 50, Max: 2000}, field: func(s *Scenario) any { return &s.Settings.MaxSpeed },
	},
	{
		Key: "cap", Label: "Speed cap", Group: groupGame, Help: "Crops a jump that is too fast. Off is sv_enablebunnyhopping 1.",
		Domain: offOn, field: func(s *Scenario) any { return &s.Settings.Cap },
	},
	{
		Key: "penalty", Label: "Stamina", Group: groupGame, Help: "Off keeps stamina at zero, as bhop servers do.",
		Domain: offOn, field: func(s *Scenario) any { return &s.Settings.Penalty },
	},
	{
		Key: "autohop", Label: "Auto hop", Group: groupGame, Help: "Lets a held key jump: sv_autobunnyhopping 1.",
		Domain: offOn, field: func(s *Scenario) any { return &s.Settings.AutoHop },
	},
	{
		Key: "restorerate", Label: "Restore rate", Unit: "fps", Group: groupGame,
		Help:   "ReGameDLL's mp_stamina_restore_rate: the ground slows as at this fps. 0 is off.",
		Domain: Domain{Max: 1000}, field: func(s *Scenario) any { return &s.Settings.RestoreRate },
	},
	{
		Key: "gravity", Label: "Gravity", Unit: "u/s²", Group: groupMovement, Help: "sv_gravity. It does not change the launch speed.",
		Domain: Domain{Min: 50, Max: 2000}, field: func(s *Scenario) any { return &s.Settings.Gravity },
	},
	{
		Key: "accelerate", Label: "Ground acceleration", Group: groupMovement, Help: "sv_accelerate.",
		Domain: Domain{Max: 1000}, field: func(s *Scenario) any { return &s.Settings.Accelerate },
	},
	{
		Key: "airaccelerate", Label: "Air acceleration", Group: groupMovement, Help: "sv_airaccelerate.",
		Domain: Domain{Max: 100000}, field: func(s *Scenario) any { return &s.Settings.AirAccelerate },
	},
	{
		Key: "friction", Label: "Friction", Group: groupMovement, Help: "sv_friction.",
		Domain: Domain{Max: 100}, field: func(s *Scenario) any { return &s.Settings.Friction },
	},
	{
		Key: "stopspeed", Label: "Stop speed", Unit: "u/s", Group: groupMovement, Help: "sv_stopspeed: under it, friction acts as at this speed.",
		Domain: Domain{Max: 1000}, field: func(s *Scenario) any { return &s.Settings.StopSpeed },
	},
	{
		Key: "maxvelocity", Label: "Max velocity", Unit: "u/s", Group: groupMovement, Help: "sv_maxvelocity: the limit along each axis.",
		Domain: Domain{Min: 500, Max: 10000}, field: func(s *Scenario) any { return &s.Settings.MaxVelocity },
	},
}
