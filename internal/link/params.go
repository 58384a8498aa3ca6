package link

const (
	groupHops     = "Hops"
	groupSteering = "Start and strafing"
	groupCourse   = "Blocks and ceiling"
	groupGame     = "Game and server"
	groupMovement = "Movement variables"
)

const resetByCS = " CS sets it back every second, so only a plugin can hold another value."

var offOn = Domain{Choices: []Choice{{"0", "Off"}, {"1", "On"}}}

// params is part of the link format: keys may be added, but none may narrow its
// range or change its default or meaning. Package scenario binds each to a field,
// whose constants are in the order of the choices.
var params = [...]Key{
	{
		Name: "fps", Label: "Frame rate", Help: "Frames really drawn: fps_max 99.5 gives 100. Going over 100 needs fps_override 1.",
		Domain: Domain{Min: 20, Max: 1000, Unit: "fps"}, Default: "100", Cvar: "fps_max",
	},
	{
		Name: "interval", Label: "Jump interval", Help: "Least time between take-offs. 0 is at once.",
		Domain: Domain{Max: 3000, Unit: "ms"}, Default: "0",
	},
	{
		Name: "duck", Label: "Duck timing", Help: "How long after take-off you press duck.",
		Domain: Domain{Max: 3000, Unit: "ms"}, Default: "400",
	},
	{
		Name: "hops", Label: "Number of hops", Group: groupHops, Help: "The pattern repeats to fill them.",
		Domain: Domain{Min: 1, Max: 100, Grain: 1}, Default: "6",
	},
	{
		Name: "pattern", Label: "Pattern", Group: groupHops,
		Help: "A letter a hop: n normal, s standup, d stay ducked, t double duck, w walk off an edge. A number is the frames on the ground after it. " +
			"Then, for that hop alone and in this order: e runs on to the block's edge, c650 ducks at 650 ms, b200 first brakes to 200 u/s, v299 strafes up to 299.",
		Domain: Domain{Pattern: true}, Default: "n",
	},
	{
		Name: "fog", Label: "Frames on the ground", Group: groupHops,
		Help:   "Between hops, the jump's frame included. 1 is a perfect bhop.",
		Domain: Domain{Min: 1, Max: 100, Grain: 1, Unit: "frames"}, Default: "1",
	},
	{
		Name: "release", Label: "Duck release", Group: groupHops,
		Help:   "How long after take-off a standup lets go of duck. 0 is on landing.",
		Domain: Domain{Max: 3000, Unit: "ms"}, Default: "0",
	},
	{
		Name: "rise", Label: "Rise", Group: groupHops, Help: "How much higher each landing is than its take-off.",
		Domain: Domain{Min: -1000, Max: 100, Unit: "units"}, Default: "0",
	},
	{
		Name: "drop", Label: "Drop", Group: groupHops, Help: "How much lower than that the first landing is, as for a drop bhop or a weird jump.",
		Domain: Domain{Max: 1000, Unit: "units"}, Default: "0",
	},
	{
		Name: "tail", Label: "Time after the last hop", Group: groupHops, Help: "Spent on the ground, to see speed recover.",
		Domain: Domain{Max: 5000, Unit: "ms"}, Default: "0",
	},
	{
		Name: "speed", Label: "Starting speed", Group: groupSteering, Help: "The prestrafe of the first hop, unless there is a run-up.",
		Domain: Domain{Max: 2000, Unit: "u/s"}, Default: "250",
	},
	{
		Name: "stamina", Label: "Starting stamina", Group: groupSteering, Help: "What is left of an earlier jump's timer.",
		Domain: Domain{Max: 1315.79, Unit: "ms"}, Default: "0", Cvar: "fuser2",
	},
	{
		Name: "runup", Label: "Run-up", Group: groupSteering, Help: "Time on the ground before the first hop. Over a pit it ends in edge friction.",
		Domain: Domain{Max: 5000, Unit: "ms"}, Default: "0",
	},
	{
		Name: "air", Label: "Air strafing", Group: groupSteering,
		Help:   "Human is an estimate of a hand. Best is a machine that gains the most each frame. Under the cap is the same, but stops before a crop.",
		Domain: Domain{Choices: []Choice{{"none", "None"}, {"best", "Best"}, {"cap", "Under the cap"}, {"human", "Human (estimate)"}}}, Default: "none",
	},
	{
		Name: "strafes", Label: "Strafes", Group: groupSteering, Help: "A human's, in each jump: A and D by turns.",
		Domain: Domain{Min: 1, Max: 30, Grain: 1}, Default: "6",
	},
	{
		Name: "turn", Label: "Mouse speed", Group: groupSteering, Help: "The fastest that a human's view turns.",
		Domain: Domain{Min: 10, Max: 2000, Unit: "°/s"}, Default: "300",
	},
	{
		Name: "switch", Label: "Key switch", Group: groupSteering, Help: "A human's time with no key down between two strafes.",
		Domain: Domain{Max: 300, Unit: "ms"}, Default: "30",
	},
	{
		Name: "ease", Label: "Ease off", Group: groupSteering, Help: "A human stops strafing before the next jump would be cropped.",
		Domain: offOn, Default: "0",
	},
	{
		Name: "sync", Label: "Perfect frames", Group: groupSteering,
		Help:   "The share of air frames in which a machine strafes. It is not the sync that jumpstats plugins print: for that, choose Human.",
		Domain: Domain{Max: 100, Unit: "%"}, Default: "100",
	},
	{
		Name: "ground", Label: "Ground keys", Group: groupSteering, Help: "Run holds forward. Best gains the most each frame.",
		Domain: Domain{Choices: []Choice{{"none", "None"}, {"run", "Run"}, {"best", "Best"}}}, Default: "run",
	},
	{
		Name: "course", Label: "Course", Group: groupCourse,
		Help:   "A row of blocks in place of the floor. For each: g and the gap before it, l and its length, and if you like r and its rise: g200l32g170l64r-20.",
		Domain: Domain{Course: true}, Default: "none",
	},
	{
		Name: "pit", Label: "Depth of the pit", Group: groupCourse, Help: "Under the lowest block. From about 70 on, edges double the friction.",
		Domain: Domain{Min: 4, Max: 1000, Unit: "units"}, Default: "80",
	},
	{
		Name: "headroom", Label: "Headroom", Group: groupCourse, Help: "From a standing player's head up to a level ceiling, over the highest ground. 0 is no ceiling.",
		Domain: Domain{Max: 1000, Unit: "units"}, Default: "0",
	},
	{
		Name: "game", Label: "Game", Group: groupGame, Help: "Also picks the defaults of the movement variables.",
		Domain: Domain{Choices: []Choice{{"cs", "CS 1.6"}, {"hl", "Half-Life"}}}, Default: "cs",
	},
	{
		Name: "engine", Label: "Engine", Group: groupGame, Help: "Before about build 6027, frames lose their fraction of a millisecond.",
		Domain: Domain{Choices: []Choice{{"new", "New"}, {"old", "Old"}}}, Default: "new",
	},
	{
		Name: "maxspeed", Label: "Max speed", Group: groupGame, Help: "In CS, the weapon's running speed. It also sets the cap.",
		Domain: Domain{Min: 50, Max: 2000, Unit: "u/s"}, Default: "250", HalfLife: "320", Cvar: "sv_maxspeed",
	},
	{
		Name: "cap", Label: "Speed cap", Group: groupGame, Help: "Crops a jump that is too fast. Off is sv_enablebunnyhopping 1.",
		Domain: offOn, Default: "1", Cvar: "!sv_enablebunnyhopping",
	},
	{
		Name: "penalty", Label: "Stamina", Group: groupGame, Help: "Off keeps stamina at zero, as bhop servers do.",
		Domain: offOn, Default: "1",
	},
	{
		Name: "autohop", Label: "Auto hop", Group: groupGame, Help: "Lets a held key jump: sv_autobunnyhopping 1.",
		Domain: offOn, Default: "0", Cvar: "sv_autobunnyhopping",
	},
	{
		Name: "restorerate", Label: "Restore rate", Group: groupGame,
		Help:   "ReGameDLL's mp_stamina_restore_rate: the ground slows as at this fps. 0 is off.",
		Domain: Domain{Max: 1000, Unit: "fps"}, Default: "0", Cvar: "mp_stamina_restore_rate",
	},
	{
		Name: "jumpheight", Label: "Jump height", Group: groupGame,
		Help:   "ReGameDLL's mp_jump_height: how far a jump with no stamina rises at a gravity of 800.",
		Domain: Domain{Min: 1, Max: 200, Unit: "units"}, Default: "45", Cvar: "mp_jump_height",
	},
	{
		Name: "unduck", Label: "Block double ducks", Group: groupGame,
		Help:   "ReGameDLL's mp_unduck_method 1: letting go of an unfinished duck only cancels it.",
		Domain: offOn, Default: "0", Cvar: "mp_unduck_method",
	},
	{
		Name: "gravity", Label: "Gravity", Group: groupMovement, Help: "sv_gravity. It does not change the launch speed.",
		Domain: Domain{Min: 50, Max: 2000, Unit: "u/s²"}, Default: "800", Cvar: "sv_gravity",
	},
	{
		Name: "accelerate", Label: "Ground acceleration", Group: groupMovement, Help: "sv_accelerate." + resetByCS,
		Domain: Domain{Max: 1000}, Default: "5", HalfLife: "10", Cvar: "sv_accelerate",
	},
	{
		Name: "airaccelerate", Label: "Air acceleration", Group: groupMovement, Help: "sv_airaccelerate.",
		Domain: Domain{Max: 100000}, Default: "10", Cvar: "sv_airaccelerate",
	},
	{
		Name: "friction", Label: "Friction", Group: groupMovement, Help: "sv_friction." + resetByCS,
		Domain: Domain{Max: 100}, Default: "4", Cvar: "sv_friction",
	},
	{
		Name: "stopspeed", Label: "Stop speed", Group: groupMovement, Help: "sv_stopspeed: under it, friction acts as at this speed." + resetByCS,
		Domain: Domain{Max: 1000, Unit: "u/s"}, Default: "75", HalfLife: "100", Cvar: "sv_stopspeed",
	},
	{
		Name: "maxvelocity", Label: "Max velocity", Group: groupMovement, Help: "sv_maxvelocity: the limit along each axis.",
		Domain: Domain{Min: 500, Max: 10000, Unit: "u/s"}, Default: "2000", Cvar: "sv_maxvelocity",
	},
}
