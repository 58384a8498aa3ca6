package story

import (
	"slices"
	"strings"

	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Lesson is one point of the teaching page, with a figure that shows it.
type Lesson struct {
	ID string
	// Link sets up the figure. Its "charts" and "sliders" options pick what the figure shows.
	Link string
	// Finding reads the figure, and stays true wherever its slider goes.
	Finding func([]scenario.Study) string
}

func (l Lesson) Title() string { return words.Say("lesson." + l.ID + ".title") }
func (l Lesson) Text() string  { return words.Say("lesson." + l.ID + ".text") }

// Formula is the point as one or more lines of arithmetic.
func (l Lesson) Formula() []string { return strings.Split(words.Say("lesson."+l.ID+".formula"), "\n") }

// LessonOf finds the lesson whose figure a link shows, wherever its slider stands.
func LessonOf(l scenario.Link) (Lesson, bool) {
	slider := l.Option("sliders")
	for _, lesson := range slices.Concat(Lessons, Departures) {
		if !strings.HasSuffix(lesson.Link, "&sliders="+slider) {
			continue
		}
		own, _, _ := scenario.Link{}.Visit(lesson.Link)
		first := l.Values(0)
		own, _ = own.Set(slider, first.Of(slider))
		if own.Option("charts") == l.Option("charts") && slices.Equal(own.Scenarios(), l.Scenarios()) {
			return lesson, true
		}
	}
	return Lesson{}, false
}

// Lessons are the rules that the article gives, and what follows from them.
var Lessons = []Lesson{
	{"timer", "v=1&hops=1&tail=900&charts=stamina&sliders=fps", func(s []scenario.Study) string {
		return words.Say("lesson.timer.finding",
			"stamina", s[0].Frames[0].State.Stamina, "fps", s[0].Scenario.FPS, "ms", recoveryMs(&s[0]))
	}},
	{"launch", "v=1&hops=2&charts=vz&sliders=interval", func(s []scenario.Study) string {
		first, second := &s[0].Hops[0], &s[0].Hops[1]
		return words.Say("lesson.launch.finding",
			"stamina", second.Stamina, "launch", second.VZ, "height", second.Height, "firstLaunch", first.VZ, "firstHeight", first.Height)
	}},
	{"ground", "v=1&fps=250&hops=1&tail=1200&b.fps=100&charts=speed&sliders=fps", func(s []scenario.Study) string {
		return words.Say("lesson.ground.finding",
			"a", lowestSpeed(&s[0]), "fpsA", s[0].Scenario.FPS, "b", lowestSpeed(&s[1]), "fpsB", s[1].Scenario.FPS)
	}},
	{"standup", "v=1&hops=3&pattern=s&b.pattern=n&charts=stamina,height&sliders=duck", lastJumps},
	{"half-life", "v=1&hops=3&pattern=s&game=hl&b.pattern=n&charts=vz&sliders=duck", lastJumps},
	{"ducked-strafing", "v=1&hops=2&pattern=s&speed=320&air=best&game=hl&b.pattern=n&charts=speed&sliders=duck",
		func(s []scenario.Study) string {
			return words.Say("lesson.ducked-strafing.finding",
				"duck", s[0].Scenario.Duck, "standup", averageSpeed(&s[0]), "normal", averageSpeed(&s[1]))
		}},
	{"mixture", mixtureLink + "&charts=speed&sliders=duck", func(s []scenario.Study) string {
		return words.Say("lesson.mixture.finding", "averages", each(s, "u/s", averageSpeed))
	}},
}

// Departures are where the game differs from the article, or goes beyond it.
var Departures = []Lesson{
	{"milliseconds", "v=1&fps=144&hops=1&tail=900&b.engine=old&charts=speed&sliders=fps", func(s []scenario.Study) string {
		return words.Say("lesson.milliseconds.finding",
			"fps", s[0].Scenario.FPS, "new", s[0].Summary.Frames, "old", s[1].Summary.Frames, "percent", 100*s[1].Scenario.GameSpeed())
	}},
	{"cap", "v=1&hops=2&pattern=s&speed=200&air=best&b.pattern=n&charts=speed&sliders=speed", func(s []scenario.Study) string {
		return words.Say("lesson.cap.finding", "standupCropped", s[0].Hops[1].Cropped, "standup", averageSpeed(&s[0]),
			"normalCropped", s[1].Hops[1].Cropped, "normal", averageSpeed(&s[1]))
	}},
}

func lastJumps(s []scenario.Study) string {
	return words.Say("lesson.last-jumps",
		"stamina", each(s, "ms", lastStamina), "launches", each(s, "u/s", lastLaunch), "heights", each(s, "units", lastHeight))
}
