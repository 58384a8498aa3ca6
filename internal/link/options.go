package link

var axisEnd = Domain{Min: -1000, Max: 100000}

// options is part of the link format, like params.
var options = [...]Key{
	{
		Name: "edit", Label: "Edited scenario", Default: "a", Help: "The scenario that the controls and the tools work on.",
		Domain: Domain{Choices: []Choice{{"a", "A"}, {"b", "B"}, {"c", "C"}, {"d", "D"}}},
	},
	{
		Name: "panel", Label: "Panel", Help: "What is shown under the charts. Without it the page shows the hops, and an embed nothing.",
		Domain: Domain{Choices: []Choice{
			{"hops", "Hops"}, {"jumps", "Jumpstats"}, {"budget", "Where speed went"}, {"replay", "Replay"},
			{"sweep", "Sweep"}, {"solve", "Best pattern"}, {"reach", "Reach"}, {"course", "Course"},
		}},
	},
	{
		Name: "sweep", Label: "Result", Default: "height", Help: "The result that a sweep charts.",
		Domain: Domain{Choices: results},
	},
	{
		Name: "sweep.x", Label: "Against", Default: "interval", Help: "The key that a sweep varies.",
		Domain: Domain{Choices: numericChoices()},
	},
	{Name: "sweep.xmin", Label: "From", Help: "Where that axis starts. Without it, a useful range of the key.", Domain: axisEnd},
	{Name: "sweep.xmax", Label: "To", Help: "Where that axis ends.", Domain: axisEnd},
	{
		Name: "sweep.y", Label: "And against", Default: "none", Help: "A second key, which makes the sweep a heat map.",
		Domain: Domain{Choices: append([]Choice{{"none", "Nothing (a line)"}}, numericChoices()...)},
	},
	{Name: "sweep.ymin", Label: "From", Help: "Where the second axis starts.", Domain: axisEnd},
	{Name: "sweep.ymax", Label: "To", Help: "Where the second axis ends.", Domain: axisEnd},
	{
		Name: "goal", Label: "Goal", Default: "speed", Help: "What the best pattern is best at.",
		Domain: Domain{Choices: []Choice{{"speed", "Average speed"}, {"distance", "Distance"}}},
	},
	{Name: "reach.gap", Label: "Gap", Default: "240", Help: "The width of the gap to check, in units.", Domain: Domain{Max: 10000, Unit: "units"}},
	{
		Name: "reach.rise", Label: "Rise of the far side", Default: "0", Help: "How much higher its far side is, in units.",
		Domain: Domain{Min: -1000, Max: 1000, Unit: "units"},
	},
	{
		Name: "charts", Label: "Charts", Default: "stamina,speed,vz,height", Help: "The charts of an embed.",
		Domain: Domain{List: true, Choices: []Choice{
			{"stamina", "Stamina"}, {"speed", "Horizontal speed"}, {"vz", "Vertical velocity"}, {"height", "Height"},
		}},
	},
	{
		Name: "sliders", Label: "Sliders", Default: "fps,interval,duck", Help: "The sliders of an embed.",
		Domain: Domain{List: true, Choices: numericChoices()},
	},
	{
		Name: "theme", Label: "Theme", Default: "auto", Help: "The colours. `auto` follows the reader's system.",
		Domain: Domain{Choices: []Choice{{"auto", "Reader's choice"}, {"light", "Light"}, {"dark", "Dark"}}},
	},
}

// results are what a sweep can chart, by the names that they have in JSON.
var results = []Choice{
	{"height", "Height of the last hop"}, {"vz", "Launch speed of the last hop"}, {"stamina", "Stamina at the last hop"},
	{"prestrafe", "Prestrafe of the last hop"}, {"air_ms", "Air time of the last hop"}, {"air_frames", "Air frames of the last hop"},
	{"hop_distance", "Body travel of the last hop"}, {"land_speed", "Landing speed of the last hop"},
	{"average_speed", "Average speed"}, {"min_speed", "Lowest speed"}, {"final_speed", "Final speed"}, {"final_stamina", "Final stamina"},
	{"distance", "Total distance"}, {"game_ms", "Total time"}, {"frames", "Total frames"},
	{"jump_distance", "Jumpstats distance of the last jump"}, {"jump_maxspeed", "Jumpstats maxspeed of the last jump"},
	{"jump_gain", "Jumpstats gain of the last jump"}, {"jump_strafes", "Jumpstats strafes of the last jump"},
	{"jump_sync", "Jumpstats sync of the last jump"}, {"jump_fog", "Jumpstats FOG of the last jump"},
	{"comeback_ms", "Time for speed to come back"},
}

func numericChoices() (choices []Choice) {
	for i := range params {
		if p := &params[i]; p.Numeric() {
			choices = append(choices, Choice{p.Name, p.Label})
		}
	}
	return choices
}
