package story

import (
	"testing"

	"fuser2/physics/run"
)

func TestAFailureNamesItsCause(t *testing.T) {
	for want, f := range map[string]failure{
		"which falls 1.50 units short of block 2":                                   {hop: &run.Hop{Miss: run.Short, Block: 2}},
		"which goes past block 2 by 1.50 units":                                     {hop: &run.Hop{Miss: run.Long, Block: 2}},
		"which is 1.50 units too low for block 2":                                   {hop: &run.Hop{Miss: run.Low, Block: 2}},
		"which hits the side of block 2":                                            {hop: &run.Hop{Miss: run.Wall, Block: 2}},
		"which drifts off the side of block 2":                                      {hop: &run.Hop{Miss: run.Aside, Block: 2}},
		"which runs off the starting block before the next hop":                     {hop: &run.Hop{Miss: run.RanOff, AirFrames: 9}},
		"which runs off block 2 before its double duck can lift the player":         {hop: &run.Hop{Miss: run.RanOff, Block: 2}},
		"which is the last that a run can have, and ends 1.50 units before block 2": {hop: &run.Hop{Miss: run.Unfinished, Block: 2}},
		"which never leaves the ground":                                             {hop: &run.Hop{}},
		"which is 1.50 units too low for the rise":                                  {hop: &run.Hop{AirFrames: 1}},
		"whose landing at 1000 u/s kills the player":                                {&run.Hop{FallSpeed: 1000, FallDamage: 100}, true},
		"whose landing kills a player hurt by the falls before it":                  {&run.Hop{FallDamage: 99.9}, true},
	} {
		f.hop.Number, f.hop.Technique, f.hop.ShortBy = 3, "t", 1.5
		reads(t, f.sentence(theRun), "The run fails at hop 3, "+want+".")
	}
}

func TestAFailureAgreesWithItsSubject(t *testing.T) {
	f := failure{hop: &run.Hop{Number: 3, Miss: run.Wall, Block: 2}}
	reads(t, f.sentence(theTry), "The closest try fails at hop 3, which hits the side of block 2.")
	reads(t, f.sentence(letteredRuns, "B"), "B fails at hop 3, which hits the side of block 2.")
	reads(t, f.sentence(letteredRuns, "A", "C"), "A and C fail at hop 3, which hits the side of block 2.")
	reads(t, f.sentence(theHop), "Hop 3 hits the side of block 2, so the run ends there.")
}
