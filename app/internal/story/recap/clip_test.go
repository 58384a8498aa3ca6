package recap

import (
	"fmt"
	"strings"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/review"
	"fuser2/physics/link"
)

func TestAJumpsTitleAndFiguresFollowHowItWent(t *testing.T) {
	v, j := sample()
	c := &review.Clip{Review: v, Jump: j}
	expect(t, JumpTitle(c), "The standup bhop at 0:16.37 (recorded)")
	expect(t, JumpFigures(c), "It goes 231.57 units, from a prestrafe of 310.4 u/s, with 2 strafes and a sync of 87. "+
		"Its FOG is 4. It jumps with 500 ms of stamina.")
	v.Recording.Simulated, v.Recording.Complete = true, false
	j.Landing, v.Recording.Records = 1, make([]dem.Record, 4)
	j.Failed, j.Cropped, j.Before, j.Stamina, j.Strafes = true, true, nil, 0, j.Strafes[:1]
	const start = ", from a prestrafe of 310.4 u/s that the cap crops, with 1 strafe and a sync of 87."
	expect(t, JumpTitle(c), "The standup bhop at 0:16.37 (simulated, approximate)")
	expect(t, JumpFigures(c), "It goes 231.57 units before it falls below its take-off"+start)
	j.Landed = false
	expect(t, JumpFigures(c), "It goes 231.57 units before the recording ends"+start)
}

func TestAJumpThatATeleportEndsHasNoDistanceUnlessItHadFailed(t *testing.T) {
	v, j := sample()
	c := &review.Clip{Review: v, Jump: j}
	j.Landing, j.Landed, j.Before, j.Stamina, v.Notes[2].Teleports = 1, false, nil, 0, true
	expect(t, JumpFigures(c), "It starts from a prestrafe of 310.4 u/s, with 2 strafes and a sync of 87. "+
		"A teleport ends it before it lands, so it has no distance.")
	row := Jumps(v, v.Jumps).Rows[0]
	expect(t, row[6].Text+"|"+row[10].Text, "|teleported")
	j.Failed = true
	expect(t, JumpFigures(c), "It goes 231.57 units before it falls below its take-off, "+
		"from a prestrafe of 310.4 u/s, with 2 strafes and a sync of 87.")
	expect(t, noteOn(v, j), "fell below its take-off, then teleported")
}

const strays = "Even unchanged, the replay strays from the recording, so take it as a rough guide."

func TestAWhatIfNamesItsChange(t *testing.T) {
	v, j := sample()
	says := func(what review.What, want string) {
		c := &review.Clip{Review: v, Jump: j, Change: review.Change{What: what, To: 2}}
		expect(t, WhatIf(c, &review.WhatIf{Reach: review.AsFar, Strays: true}), want+", the jump goes just as far. "+strays)
	}
	says(review.ChangeFog, "With FOG 2 instead of 4")
	says(review.ChangeDuck, "With the duck at 2 ms")
	says(review.ChangePrestrafe, "With a prestrafe of 2 u/s")
	says(review.ChangeStrafing, "With perfect strafing")
	says(review.ChangeHop, "After a standup instead of a normal hop")
	j.Before.LandDucked = true
	says(review.ChangeHop, "After a normal hop instead of a standup")
}

func TestAWhatIfTellsOnlyWhatDiffers(t *testing.T) {
	v, j := sample()
	says := func(w review.WhatIf, want string) {
		w.Strays, w.Units = true, 7.26
		c := &review.Clip{Review: v, Jump: j, Change: review.Change{What: review.ChangeStamina}}
		expect(t, WhatIf(c, &w), "With no stamina, "+want+" "+strays)
	}
	prestrafe, launch := review.Shift{From: 280, To: 301, Matters: true}, review.Shift{From: 240, To: 268.33, Matters: true}
	says(review.WhatIf{Reach: review.Further}, "the jump goes 7.3 units further.")
	says(review.WhatIf{Reach: review.Shorter, Cap: review.CapSpares}, "the jump escapes the cap, and goes 7.3 units less far.")
	says(review.WhatIf{Reach: review.Lands, Launch: launch}, "the jump launches at 268.3 u/s instead of 240.0, and goes 7.3 units.")
	says(review.WhatIf{Reach: review.AsFar, Prestrafe: prestrafe}, "the jump starts at 301.0 u/s instead of 280.0, and goes just as far.")
	says(review.WhatIf{Reach: review.Misses, Prestrafe: prestrafe, Cap: review.CapCrops, Launch: launch},
		"the jump starts at 301.0 u/s instead of 280.0, is cropped by the cap, launches at 268.3 u/s instead of 240.0, "+
			"and misses the recorded landing.")
	says(review.WhatIf{Reach: review.NoJump, Launch: launch},
		"there is no jump: the hop before it misses its landing, or leaves the player in the air.")
	says(review.WhatIf{Reach: review.AsFar, KeepsDuck: true}, "the jump goes just as far. "+
		"This jump takes off ducked, and that duck lasts at least as long as it did in the demo.")
	says(review.WhatIf{Reach: review.AsFar, StandsEarly: true}, "the jump goes just as far. "+
		"Duck is let go at the recorded time, which now stands the player up in the air and shortens the flight.")
}

func TestWithNoChangeAWhatIfSaysHowFarItCanBeTrusted(t *testing.T) {
	const within = "With no change, the replay stays within %s u/s of the recording, apart from the demo’s rounding."
	c := &review.Clip{}
	expect(t, WhatIf(c, &review.WhatIf{Deviation: 0.123}), fmt.Sprintf(within, "0.12"))
	expect(t, WhatIf(c, &review.WhatIf{}), fmt.Sprintf(within, "0.01"))
	expect(t, WhatIf(c, &review.WhatIf{Strays: true}), strays)
	expect(t, WhatIf(c, &review.WhatIf{Strays: true, Touched: true}),
		"This jump touched something that a demo does not show, such as a wall. A replay flies on without it.")
}

func TestAFitIsOffBySignedAmounts(t *testing.T) {
	expect(t, Fitted(&review.Fit{Hand: link.Hand{Strafes: 3, Turn: 210, Switch: 50}, Distance: 1.26, MaxSpeed: -4}),
		"The nearest human strafing (an estimate: 3 strafes, 210 °/s, 50 ms between keys) "+
			"is off by +1.3 units of distance and -4.0 u/s of maxspeed.")
}

func TestAJumpbugIsNamedAndSoIsAFitOfAnotherKind(t *testing.T) {
	v, j := sample()
	j.Jumpbug, j.Failed = true, true
	expect(t, notesOn(v, j), "jumpbug, fell below its take-off")
	if text := Fitted(&review.Fit{OtherKind: "dropbj"}); !strings.HasSuffix(text, "its kind there is “drop bhop”.") {
		t.Error(text)
	}
}
