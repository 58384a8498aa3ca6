package recap

import (
	"math"

	"fuser2/app/internal/review"
	"fuser2/physics/words"
)

// Time is a reading of a run's clock, such as 0:16.37.
func Time(ms int) string {
	hundredths := int(math.Round(math.Abs(float64(ms)) / 10))
	return words.Say("recap.time", "negative", ms < 0 && hundredths > 0,
		"minutes", hundredths/6000, "tens", hundredths%6000/1000, "seconds", float64(hundredths%1000)/100)
}

// TimeOf is the Time at which a frame starts.
func TimeOf(v *review.Review, frame int) string { return Time(v.TimeMs(frame)) }

// RunTime says how long the run takes, and what it is measured between. It is not for a clip.
func RunTime(v *review.Review) string {
	return words.Say("recap.run", "time", Time(v.Clock.LengthMs()), "by", string(v.Clock.By))
}

// Exactness says what share of a rebuilt recording is exact. It is empty for any other.
func Exactness(v *review.Review) string {
	if !v.Recording.Rebuilt {
		return ""
	}
	exact := 0
	for i := range v.Jumps {
		if v.IsExact(&v.Jumps[i]) {
			exact++
		}
	}
	percent := math.Floor(1000*v.ExactShare()) / 10 // rounded down, so that 100 means all
	return words.Say("recap.exact", "percent", percent, "exact", exact, "jumps", len(v.Jumps))
}
