package link

var onOff = Domain{Choices: choices("0", "1")}

// params is part of the link format: keys may be added, but none may narrow its range or change its default
// or meaning. Package scenario binds each to a field, whose constants are in the order of the choices.
var params = [...]Key{
	{Name: "fps", Default: "100", cvar: "fps_max", Domain: Domain{Min: 20, Max: 1000, Unit: "fps"}},
	{Name: "interval", Default: "0", Domain: Domain{Max: 3000, Unit: "ms"}},
	{Name: "duck", Default: "400", Domain: Domain{Max: 3000, Unit: "ms"}},
	{Name: "hops", Group: "hops", Default: "6", Domain: Domain{Min: 1, Max: 100, Step: 1}},
	{Name: "pattern", Group: "hops", Default: "n", Domain: Domain{Pattern: true}},
	{Name: "fog", Group: "hops", Default: "1", Domain: Domain{Min: 1, Max: 100, Step: 1, Unit: "frames"}},
	{Name: "release", Group: "hops", Default: "0", Domain: Domain{Max: 3000, Unit: "ms"}},
	{Name: "rise", Group: "hops", Default: "0", Domain: Domain{Min: -1000, Max: 100, Unit: "units"}},
	{Name: "drop", Group: "hops", Default: "0", Domain: Domain{Max: 1000, Unit: "units"}},
	{Name: "tail", Group: "hops", Default: "0", Domain: Domain{Max: 5000, Unit: "ms"}},
	{Name: "speed", Group: "steering", Default: "250", Domain: Domain{Max: 2000, Unit: "u/s"}},
	{Name: "stamina", Group: "steering", Default: "0", cvar: "fuser2", Domain: Domain{Max: 1315.79, Unit: "ms"}},
	{Name: "runup", Group: "steering", Default: "0", Domain: Domain{Max: 5000, Unit: "ms"}},
	{Name: "air", Group: "steering", Default: "none", Domain: Domain{Choices: choices("none", "best", "cap", "human")}},
	{Name: "strafes", Group: "steering", Default: "6", Domain: Domain{Min: 1, Max: 30, Step: 1}},
	{Name: "turn", Group: "steering", Default: "300", Domain: Domain{Min: 10, Max: 2000, Unit: "°/s"}},
	{Name: "switch", Group: "steering", Default: "30", Domain: Domain{Max: 300, Unit: "ms"}},
	{Name: "ease", Group: "steering", Default: "0", Domain: onOff},
	{Name: "sync", Group: "steering", Default: "100", Domain: Domain{Max: 100, Unit: "%"}},
	{Name: "ground", Group: "steering", Default: "run", Domain: Domain{Choices: choices("none", "run", "best")}},
	{Name: "course", Group: "course", Default: "none", Domain: Domain{Course: true}},
	{Name: "pit", Group: "course", Default: "80", Domain: Domain{Min: 4, Max: 1000, Unit: "units"}},
	{Name: "headroom", Group: "course", Default: "0", Domain: Domain{Max: 1000, Unit: "units"}},
	{Name: "game", Group: "game", Default: "cs", Domain: Domain{Choices: choices("cs", "hl")}},
	{Name: "engine", Group: "game", Default: "new", Domain: Domain{Choices: choices("new", "old")}},
	{
		Name: "maxspeed", Group: "game", Default: "250", halfLife: "320", cvar: "sv_maxspeed",
		Domain: Domain{Min: 50, Max: 2000, Unit: "u/s"},
	},
	{Name: "cap", Group: "game", Default: "1", cvar: "!sv_enablebunnyhopping", Domain: onOff},
	{Name: "penalty", Group: "game", Default: "1", Domain: onOff},
	{Name: "autohop", Group: "game", Default: "0", cvar: "sv_autobunnyhopping", Domain: onOff},
	{Name: "restorerate", Group: "game", Default: "0", cvar: "mp_stamina_restore_rate", Domain: Domain{Max: 1000, Unit: "fps"}},
	{Name: "jumpheight", Group: "game", Default: "45", cvar: "mp_jump_height", Domain: Domain{Min: 1, Max: 200, Unit: "units"}},
	{Name: "unduck", Group: "game", Default: "0", cvar: "mp_unduck_method", Domain: onOff},
	{Name: "gravity", Group: "movement", Default: "800", cvar: "sv_gravity", Domain: Domain{Min: 50, Max: 2000, Unit: "u/s²"}},
	{Name: "accelerate", Group: "movement", Default: "5", halfLife: "10", cvar: "sv_accelerate", Domain: Domain{Max: 1000}},
	{Name: "airaccelerate", Group: "movement", Default: "10", cvar: "sv_airaccelerate", Domain: Domain{Max: 100000}},
	{Name: "friction", Group: "movement", Default: "4", cvar: "sv_friction", Domain: Domain{Max: 100}},
	{Name: "stopspeed", Group: "movement", Default: "75", halfLife: "100", cvar: "sv_stopspeed", Domain: Domain{Max: 1000, Unit: "u/s"}},
	{Name: "maxvelocity", Group: "movement", Default: "2000", cvar: "sv_maxvelocity", Domain: Domain{Min: 500, Max: 10000, Unit: "u/s"}},
}
