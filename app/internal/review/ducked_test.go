package review_test

import (
	"math"
	"slices"
	"testing"

	"fuser2/app/internal/review"
	"fuser2/physics/run"
)

func TestADuckWhatIfKeepsTheDuckThatAJumpTakesOffIn(t *testing.T) {
	v := realDemo(t, "kreedz-bhops.dem")
	for _, want := range []struct {
		jump, record int
		toMs         float64
		reach        review.Reach
		units        float64
	}{
		{9, 1040, 340, review.Further, 23.4}, {9, 1040, 0, review.Further, 20.8},
		{9, 1040, 580, review.AsFar, 0}, // too late to lift the feet back over the take-off
		{14, 1467, 340, review.Further, 23.4}, {14, 1467, 3000, review.AsFar, 0},
	} {
		c := review.ClipOf(v, &v.Jumps[want.jump])
		c.Change = review.Change{What: review.ChangeDuck, To: want.toMs}
		w := c.WhatIf()
		if c.Review.Record(c.Jump.Frame) != want.record || !w.KeepsDuck || w.Reach != want.reach || math.Abs(w.Units-want.units) > 0.05 {
			t.Errorf("got %v units %s, want %+v", w.Units, w.Reach, want)
		}
	}
}

// A duck lifts the feet by 18 units, which is worth a tenth of a second of flight or so, whenever it comes.
func TestNoTimingOfTheDuckChangesARealLevelJumpByMoreThanADuckIsWorth(t *testing.T) {
	for name := range knownJumps(t) {
		v := realDemo(t, name)
		for i := range v.Jumps {
			c := review.ClipOf(v, &v.Jumps[i])
			climbs := v.Run.Frames[v.Jumps[i].Landing].State.Feet() > v.Run.Before(v.Jumps[i].Frame).Feet()+1
			for ms := 300.0; ms < 800 && !climbs && !v.Touched(&v.Jumps[i]); ms += 70 {
				c.Change = review.Change{What: review.ChangeDuck, To: ms}
				if w := c.WhatIf(); w.Replay.Distance == 0 || w.Units > 0.12*c.Jump.MaxSpeed {
					t.Errorf("%s, record %d, at %v ms: %v units %s", name, v.Record(v.Jumps[i].Frame), ms, w.Units, w.Reach)
				}
			}
		}
	}
}

func TestADuckedTakeOffOverADropStaysDuckedUntilThereIsRoomToStand(t *testing.T) {
	commands := traceOf(t, "hops=2&pattern=d&fog=2")
	held, _ := filmed(commands)
	takeoff := held.Jumps[1].Frame
	commands.Rows = append(commands.Rows[:takeoff+1], slices.Repeat(commands.Rows[takeoff+1:takeoff+2], 90)...)
	for i := takeoff + 1; i < len(commands.Rows); i++ {
		commands.Rows[i].Command.Duck = false
		if i > takeoff+20 {
			commands.Rows[i].Floor = -60
		}
	}
	v, _ := filmed(commands)
	c := review.ClipOf(v, &v.Jumps[1])
	w := c.WhatIf()
	if c.Jump.Kind != run.BhopInDuck || v.Explained() != 1 || w.Strays || math.Abs(w.Replay.Distance-c.Jump.Distance) > 0.1 {
		t.Fatalf("%v explained; unchanged it goes %v, but was %+v", v.Explained(), w.Replay.Distance, c.Jump)
	}
	c.Change = review.ChangeDuck.Suggested(c.Review, c.Jump)
	if w := c.WhatIf(); w.Reach != review.Further || !w.KeepsDuck {
		t.Errorf("a duck at %v ms goes %v units %s", c.Change.To, w.Units, w.Reach)
	}
}
