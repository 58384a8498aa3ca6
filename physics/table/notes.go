package table

import (
	"cmp"

	"fuser2/physics/run"
	"fuser2/physics/words"
)

// notes lists what is remarkable about one of a run's hops.
func notes(r *run.Run, index int) Cell {
	var found []string
	add := func(happened bool, note string) {
		if happened {
			found = append(found, note)
		}
	}
	hop := &r.Hops[index]
	failed, fatal := r.Failure()
	add(hop.Block > 0 && hop.Miss == "", words.Say("note.on-block", "block", hop.Block))
	add(hop.Cropped, words.Say("note.cropped"))
	add(hop.DuckTooLate, words.Say("note.duck-late"))
	add(hop.ReleasedEarly, words.Say("note.released"))
	add(hop.LandDucked, words.Say("note.ducked"))
	add(hop.LandedMidFrame, words.Say("note.mid-frame"))
	add(hop.DoubleDucked, words.Say("note.double-duck"))
	add(hop.AirFrames == 0, words.Say("note.no-lift"))
	add(hop.Airborne, words.Say("note.airborne"))
	add(hop.FellShort, words.Say("note.miss", "miss", cmp.Or(hop.Miss, "floor"), "block", hop.Block, "by", hop.ShortBy))
	add(hop.FallDamage > 0, words.Say("note.damage", "health", hop.FallDamage))
	add(fatal && failed == hop, words.Say("note.fatal"))
	return Cell{Text: words.Series(found)}
}
