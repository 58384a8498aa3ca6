package review_test

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/review"
	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

func TestAFitRepeatsTheJumpAndSaysByHowMuchItIsOver(t *testing.T) {
	for index, pattern := range map[int]string{2: "s", 3: "n"} {
		j := &played.Jumps[index]
		f := review.FitOf(played, j)
		result, err := f.Scenario.Run()
		if err != nil {
			t.Fatal(err)
		}
		made, hop := result.AsRun().LastJump(), result.Hops[len(result.Hops)-1]
		if math.Abs(made.Prestrafe-j.Prestrafe) > 0.2 || math.Abs(made.Stamina-j.Stamina) > 0.01 || hop.Technique != pattern ||
			made.Kind != j.Kind {
			t.Errorf("jump %d is %+v, and is repeated as %+v", index, j, hop)
		}
		if f.Distance != made.Distance-j.Distance || f.MaxSpeed != made.MaxSpeed-j.MaxSpeed {
			t.Errorf("jump %d is said to be over by %v units and %v u/s", index, f.Distance, f.MaxSpeed)
		}
		if f.Hand.Strafes != len(j.Strafes) || f.Scenario.InSync != float64(j.Sync) || math.Abs(f.Distance) > 1 {
			t.Errorf("jump %d gets %+v, which is off by %v units", index, f.Hand, f.Distance)
		}
	}
}

func TestAFitIsNearWithin25Units(t *testing.T) {
	for distance, want := range map[float64]bool{25: true, -25: true, 25.1: false, -25.1: false} {
		if f := (review.Fit{Distance: distance}); f.Near() != want {
			t.Errorf("%v units: got %v", distance, !want)
		}
	}
}

func TestOnlyAWholeUntouchedJumpWithSideStrafesCanBeFitted(t *testing.T) {
	for name, spoil := range map[string]func(*review.Clip){
		"":             func(*review.Clip) {},
		"in the air":   func(c *review.Clip) { c.Jump.Landed = false },
		"touched":      func(c *review.Clip) { c.Review.Notes[c.Jump.Last].Unexplained = true },
		"with W alone": func(c *review.Clip) { c.Jump.Strafes = []run.Strafe{{Key: run.KeyForward}} },
	} {
		c := supposing(2, review.Change{})
		spoil(c)
		if got := review.CanFit(c.Review, c.Jump); got != (name == "") {
			t.Errorf("a jump %s: got %v", name, got)
		}
	}
}

func TestTheCalculatorsLinkHasTheDemosSettings(t *testing.T) {
	v := &review.Review{Recording: &dem.Recording{FPS: 59.7}, Run: run.Run{Settings: physics.DefaultSettings(physics.CounterStrike)}}
	s := &v.Run.Settings
	s.MaxSpeed, s.AirAccelerate, s.Gravity, s.Cap = 221, 100, 700.004, false
	want, _, _ := scenario.Parse("fps=60&maxspeed=221&speed=221&airaccelerate=100&gravity=700&cap=0")
	if got := review.CalculatorLink(v); got.Fragment() != want.Fragment() {
		t.Errorf("got %s, want %s", got.Fragment(), want.Fragment())
	}
}

// docs/demos.md reports the figures that this logs.
func TestAFittedStraferMakesTheSameKindOfJumpAsFarAsARealOne(t *testing.T) {
	var distances, speeds []float64
	otherKinds := 0
	for name := range knownJumps(t) {
		v := realDemo(t, name)
		for i := range v.Jumps {
			c := review.ClipOf(v, &v.Jumps[i])
			if j := c.Jump; review.CanFit(c.Review, j) {
				f := review.FitOf(c.Review, j)
				result, _ := f.Scenario.Run()
				made := result.AsRun().LastJump()
				distances, speeds = append(distances, math.Abs(f.Distance)), append(speeds, math.Abs(f.MaxSpeed))
				if f.OtherKind != "" {
					otherKinds++
				}
				if made.Kind != cmp.Or(f.OtherKind, j.Kind) || math.Abs(f.Distance) > 3 ||
					math.Abs(float64(made.Sync-j.Sync)) > 5 || math.Abs(made.Prestrafe-j.Prestrafe) > 0.5 {
					t.Errorf("%s, record %d: %+v is repeated as %+v", name, v.Record(v.Jumps[i].Frame), j, made)
				}
			}
		}
	}
	slices.Sort(distances)
	slices.Sort(speeds)
	n := len(distances)
	t.Logf("%d jumps, %d as another kind; median, nine in ten and worst error: %.1f, %.1f and %.1f units; %.1f, %.1f and %.1f u/s",
		n, otherKinds, distances[n/2], distances[n*9/10], distances[n-1], speeds[n/2], speeds[n*9/10], speeds[n-1])
	if n < 20 || otherKinds > 1 {
		t.Error("too few jumps keep their kind")
	}
}
