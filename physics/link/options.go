package link

var (
	axisEnd      = Domain{Min: -1000, Max: 100000}
	scenarioName = Domain{Text: 40}
)

// options is part of the link format, like params.
var options = [...]Key{
	{Name: "edit", Default: "a", Domain: Domain{Choices: choices("a", "b", "c", "d")}},
	{Name: "panel", Domain: Domain{Choices: choices("hops", "jumps", "budget", "replay", "sweep", "solve", "reach", "course", "jump")}},
	{Name: "sweep", Default: "height", Domain: Domain{Choices: metrics}},
	{Name: "sweep.x", Default: "interval", Domain: Domain{Choices: numericParams()}},
	{Name: "sweep.xmin", Domain: axisEnd},
	{Name: "sweep.xmax", Domain: axisEnd},
	{Name: "sweep.y", Default: "none", Domain: Domain{Choices: append(choices("none"), numericParams()...)}},
	{Name: "sweep.ymin", Domain: axisEnd},
	{Name: "sweep.ymax", Domain: axisEnd},
	{Name: "goal", Default: "speed", Domain: Domain{Choices: choices("speed", "distance")}},
	{Name: "reach.gap", Default: "240", Domain: Domain{Max: 10000, Unit: "units"}},
	{Name: "reach.rise", Default: "0", Domain: Domain{Min: -1000, Max: 1000, Unit: "units"}},
	{Name: "jump.kind", Domain: Domain{Choices: choices("lj", "cj", "dcj", "bj", "sbj")}},
	{Name: "jump.level", Domain: Domain{Choices: choices("beginner", "average", "skilled", "expert", "perfect")}},
	{
		Name: "charts", Default: "stamina,speed,vz,height",
		Domain: Domain{List: true, Choices: choices("answer", "stage", "stamina", "speed", "vz", "height")},
	},
	{Name: "sliders", Default: "fps,interval,duck", Domain: Domain{List: true, Choices: numericParams()}},
	{Name: "theme", Default: "auto", Domain: Domain{Choices: choices("auto", "light", "dark")}},
	{Name: "title", Domain: Domain{Text: 80}},
	{Name: "name", Domain: scenarioName},
	{Name: "b.name", Domain: scenarioName},
	{Name: "c.name", Domain: scenarioName},
	{Name: "d.name", Domain: scenarioName},
}

// metrics are what a sweep can chart, by the names that they have in JSON.
var metrics = choices(
	"height", "vz", "stamina", "prestrafe", "air_ms", "air_frames", "hop_distance", "land_speed",
	"average_speed", "min_speed", "final_speed", "final_stamina", "distance", "game_ms", "frames",
	"jump_distance", "jump_maxspeed", "jump_gain", "jump_strafes", "jump_sync", "jump_fog", "comeback_ms",
)

func numericParams() (numeric []Choice) {
	for i := range params {
		if params[i].Numeric() {
			numeric = append(numeric, Choice{Value: params[i].Name})
		}
	}
	return numeric
}
