package race

import (
	"strconv"

	"fuser2/physics/words"
)

// Clock writes a time as a Kreedz timer does: "0:16.37". A time before the start has a minus.
func Clock(ms int) string {
	hundredths := (max(ms, -ms) + 5) / 10
	text := strconv.Itoa(hundredths/6000) + ":"
	if hundredths%6000 < 1000 {
		text += "0"
	}
	if ms < 0 && hundredths > 0 {
		text = "-" + text
	}
	return text + words.Fixed(float64(hundredths%6000)/100, 2)
}
