package story

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"fuser2/physics/scenario"
)

// claims hold each lesson to the simulation. figure runs the lesson's own link with some keys added.
var claims = map[string]func(t *testing.T, lesson Lesson, figure func(keys string) []scenario.Study){
	"timer": func(t *testing.T, lesson Lesson, figure func(string) []scenario.Study) {
		says(t, strings.Join(lesson.Formula(), "\n"), "1315.789")
		for _, fps := range []string{"100", "144", "1000"} {
			frames := figure("hops=2&tail=1500&fps=" + fps)[0].Frames
			for i, frame := range frames {
				want := 1315.789
				if !frame.Report.Jumped {
					want = max(float64(frames[i-1].State.Stamina)-float64(frame.Command.Msec), 0)
				}
				near(t, fmt.Sprint("stamina in frame ", i), float64(frame.State.Stamina), want, 0.001)
			}
		}
		says(t, lesson.Finding(figure("")), "1315.789", "1,320 ms")
	},
	"launch": func(t *testing.T, lesson Lesson, figure func(string) []scenario.Study) {
		says(t, strings.Join(lesson.Formula(), "\n"), "(1 − 0.00019 σ) × 268.33")
		for interval := 0; interval <= 1500; interval += 100 {
			hop := figure(fmt.Sprint("interval=", interval))[0].Hops[1]
			near(t, "the launch", hop.VZ, (1-0.00019*hop.Stamina)*268.33, 0.005)
		}
		hops := figure("")[0].Hops
		near(t, "the share of height that a bhop loses", 1-hops[1].Height/hops[0].Height, 0.25, 0.03)
		says(t, lesson.Finding(figure("")), "σ = 645.79", "at 235.40 u/s and rises 34.63 units. The first launches at 268.33 u/s "+
			"and rises 44.99")
	},
	"ground": func(t *testing.T, lesson Lesson, figure func(string) []scenario.Study) {
		for _, s := range figure("ground=none&tail=100") {
			for i, frame := range s.Frames[1:] {
				want := s.Frames[i].State.Speed()
				if frame.Report.Walked {
					want -= 4 * max(want, 75) * float64(frame.Command.Msec) / 1000
					want *= 1 - 0.00019*float64(frame.State.Stamina)
				}
				near(t, fmt.Sprint("speed in frame ", i+1), frame.State.Speed(), max(want, 0), 0.001)
			}
		}
		strafed := figure("air=best&b.fps=250&b.penalty=0")
		near(t, "speed gained in the air with stamina", strafed[0].Hops[0].LandSpeed, strafed[1].Hops[0].LandSpeed, 0)
		says(t, lesson.Finding(figure("")), "40.8 u/s at 250 fps", "101.8 u/s at 100 fps")
	},
	"standup": func(t *testing.T, lesson Lesson, figure func(string) []scenario.Study) {
		s := figure("")
		standup, normal := s[0].Hops, s[1].Hops
		if standup[0].AirMs <= normal[0].AirMs || standup[1].Stamina >= normal[1].Stamina || standup[1].Height <= normal[1].Height {
			t.Errorf("standups %+v do not buy time and height over %+v", standup[:2], normal[:2])
		}
		near(t, "stamina at the next jump", standup[1].Stamina, 1315.789-float64(standup[1].TakeoffMs), 0.001)
		says(t, lesson.Finding(s), "234.89 u/s in A and 231.33 in B", "rises "+fmt.Sprintf("%.2f", standup[2].Height)+" units in A")
	},
	"half-life": func(t *testing.T, lesson Lesson, figure func(string) []scenario.Study) {
		s := figure("")
		for i, standup := range s[0].Hops {
			near(t, "a standup's height", standup.Height, s[1].Hops[i].Height, 0.001)
			if standup.AirMs <= s[1].Hops[i].AirMs {
				t.Errorf("standup %d does not fall for longer", i+1)
			}
		}
		says(t, lesson.Finding(s), "0.00 ms in each", "268.33 u/s in each")
	},
	"ducked-strafing": func(t *testing.T, lesson Lesson, figure func(string) []scenario.Study) {
		// From rest, a frame's gain is airaccelerate × input × time, while that is under the air's limit.
		s := figure("speed=0&duck=0&airaccelerate=0.1")
		ducked, standing := s[0].Frames[5].Report.Budget.Strafing, s[1].Frames[5].Report.Budget.Strafing
		near(t, "the ducked share of a frame's push", ducked/standing, 0.333, 1e-4)
		says(t, lesson.Finding(figure("")), "average 397.34 u/s", "Normal hops average 400.99")
	},
	"mixture": func(t *testing.T, lesson Lesson, figure func(string) []scenario.Study) {
		says(t, lesson.Finding(figure("")), "323.27 u/s in A, 313.27 in B and 310.02 in C")
	},
	"milliseconds": func(t *testing.T, lesson Lesson, figure func(string) []scenario.Study) {
		lengths := func(s scenario.Study) (seen []uint8) {
			for _, frame := range s.Frames {
				seen = append(seen, frame.Command.Msec)
			}
			slices.Sort(seen)
			return slices.Compact(seen)
		}
		s := figure("")
		if carried, dropped := lengths(s[0]), lengths(s[1]); !slices.Equal(carried, []uint8{6, 7}) || !slices.Equal(dropped, []uint8{6}) {
			t.Errorf("frames last %v ms on the new engine and %v on the old", carried, dropped)
		}
		says(t, lesson.Finding(s), "At 144 fps", "226 frames on a new engine and 261 on an old", "86.4%")
		says(t, lesson.Finding(figure("fps=125")), "100.0%")
	},
	"cap": func(t *testing.T, lesson Lesson, figure func(string) []scenario.Study) {
		lead := func(keys string) float64 { s := figure(keys); return averageSpeed(&s[0]) - averageSpeed(&s[1]) }
		if capped, free, faster := lead(""), lead("cap=0"), lead("speed=250"); capped <= 0 || free >= 0 || faster >= 0 {
			t.Errorf("standups lead by %v with the cap, by %v without it, and by %v from a faster start", capped, free, faster)
		}
		cropped := figure("")[1].Hops[1]
		near(t, "a cropped speed", cropped.Prestrafe+cropped.Budget.Cap, 0.8*1.2*250, 0.05)
		says(t, lesson.Finding(figure("")), "standup is not cropped, and the run averages 297.93", "normal hop is cropped, and that "+
			"run averages 273.92")
	},
}

func TestTheSimulationBearsOutEachLesson(t *testing.T) {
	for _, lesson := range slices.Concat(Lessons, Departures) {
		t.Run(lesson.ID, func(t *testing.T) {
			wellFormed(t, lesson.Title()+lesson.Text()+strings.Join(lesson.Formula(), "\n"))
			claim := claims[lesson.ID]
			if claim == nil {
				t.Fatal("this lesson needs an entry in claims")
			}
			claim(t, lesson, func(keys string) []scenario.Study { return play(t, lesson.Link+"&"+keys) })
		})
	}
}

func TestAFindingCanBeReadWhereverItsSliderGoes(t *testing.T) {
	for _, lesson := range slices.Concat(Lessons, Departures) {
		slider, _ := scenario.LookupParam(parse(t, lesson.Link).Option("sliders"))
		for share := 0.0; share <= 1; share += 0.125 {
			value := math.Round(slider.Min + share*(slider.Max-slider.Min))
			studies := play(t, fmt.Sprint(lesson.Link, "&", slider.Key, "=", value))
			wellFormed(t, lesson.Finding(studies))
			if lesson.ID == "timer" && recoveryMs(&studies[0]) == 0 {
				t.Errorf("at %v fps the figure ends before the timer does", value)
			}
		}
	}
}
