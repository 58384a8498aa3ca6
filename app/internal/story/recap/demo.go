// Package recap puts a demo and its jumps into sentences. Every figure comes from the recording or from its replay.
package recap

import (
	"cmp"
	"fmt"
	"slices"

	"fuser2/app/internal/review"
	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// Cost is one thing that took speed from a demo's jumps.
type Cost struct {
	Text  string  `json:"text"`
	Speed float64 `json:"speed"` // units/s, summed over the jumps
	Jump  int     `json:"-"`     // the index of the one that Text names: the worst, or the first crop
}

// leastCost is the smallest loss, in units/s, that is worth telling.
const leastCost = 1

// NoCosts is for the jumps of a complete demo in which Costs finds nothing.
var NoCosts = words.Legacy("None of them lost as much as %d u/s.", leastCost)

// Costs names what cost most in a demo, the dearest first: at most three things, of leastCost or more.
func Costs(v *review.Review) (costs []Cost) {
	tell := func(lost func(*run.Jump) float64, text func(jumps string, sum float64, worst *run.Jump, record int) string) {
		var cost Cost
		count, most := 0, 0.0
		for i := range v.Jumps {
			if speed := lost(&v.Jumps[i]); speed >= leastCost {
				if count, cost.Speed = count+1, cost.Speed+speed; speed > most {
					most, cost.Jump = speed, i
				}
			}
		}
		if count > 0 {
			worst := &v.Jumps[cost.Jump]
			cost.Text = text(words.Count(count, "jump"), cost.Speed, worst, v.Record(worst.Frame))
			costs = append(costs, cost)
		}
	}
	crop := func(j *run.Jump) float64 { return -v.Run.Frames[j.Frame].Report.Budget.Cap }
	firstCrop := slices.IndexFunc(v.Jumps, func(j run.Jump) bool { return crop(&j) > 0 })
	tell(crop, func(jumps string, sum float64, _ *run.Jump, _ int) string {
		j := &v.Jumps[firstCrop]
		return fmt.Sprintf("The speed cap cropped %s, and took %.1f u/s. At record %d, %.1f became %.1f: the limit is %.6g.",
			jumps, sum, v.Record(j.Frame), j.Prestrafe, v.Run.Frames[j.Frame].State.Speed(), v.Run.Settings.CapLimit())
	})
	if len(costs) > 0 {
		costs[0].Jump = firstCrop
	}
	tell(func(j *run.Jump) float64 { return lostOnGround(v, j) }, func(jumps string, sum float64, j *run.Jump, record int) string {
		ground := v.Totals(j.Before.Last+1, j.Frame)
		return fmt.Sprintf("Frames on the ground took %.1f u/s before %s. At record %d, with FOG %d, stamina took %s and friction %s.",
			sum, jumps, record, j.Fog, words.Fixed(-ground.Stamina, 1), words.Fixed(-ground.Friction-ground.EdgeFriction, 1))
	})
	braking := func(j *run.Jump) float64 { return lostInFlight(v, j, false) }
	tell(braking, func(jumps string, sum float64, j *run.Jump, record int) string {
		return fmt.Sprintf("Keys held against the flight took %.1f u/s from %s. At record %d they took %.1f, with a sync of %d.", sum, jumps, record, braking(j), j.Sync)
	})
	bumps := func(j *run.Jump) float64 { return lostInFlight(v, j, true) }
	tell(bumps, func(jumps string, sum float64, j *run.Jump, record int) string {
		return fmt.Sprintf("Walls, or something else that a demo does not show, took %.1f u/s from %s. At record %d it was %.1f.", sum, jumps, record, bumps(j))
	})
	slices.SortStableFunc(costs, func(a, b Cost) int { return cmp.Compare(b.Speed, a.Speed) })
	return costs[:min(len(costs), 3)]
}

// lostOnGround is what a jump's frames on the ground cost on balance. Braking down towards the cap's limit costs nothing.
func lostOnGround(v *review.Review, j *run.Jump) float64 {
	if j.Before == nil {
		return 0
	}
	ground := v.Totals(j.Before.Last+1, j.Frame)
	lost := -ground.Stamina - ground.Friction - ground.EdgeFriction - max(ground.Running, 0)
	if v.Run.Settings.Cap {
		return min(lost, v.Run.Settings.CapLimit()-j.Prestrafe)
	}
	return lost
}

func lostInFlight(v *review.Review, j *run.Jump, unexplained bool) (lost float64) {
	for i := j.Frame; i <= j.Last && v.Recording.Complete; i++ {
		if note := &v.Notes[i]; unexplained && note.Unexplained {
			lost -= min(float64(note.Other), 0)
		} else if !unexplained {
			lost -= min(v.Run.Frames[i].Report.Budget.Strafing, 0)
		}
	}
	return lost
}

// Summary counts a demo's jumps and their frames on the ground.
func Summary(v *review.Review) string {
	if len(v.Jumps) == 0 {
		return "There is no jump in it."
	}
	var fogs [3]int
	atOnce, weakened, height := 0, 0, 0.0
	for i := range v.Jumps {
		j := &v.Jumps[i]
		if j.Before != nil {
			atOnce++
			fogs[min(max(j.Fog, 1), len(fogs))-1]++
		}
		if k := 1 - physics.StaminaCost*j.Stamina; k < 1 {
			weakened, height = weakened+1, height+1-k*k
		}
	}
	text := "It has " + words.Count(len(v.Jumps), "jump") + "."
	if share := func(n int) float64 { return 100 * float64(n) / float64(atOnce) }; atOnce > 0 {
		text += fmt.Sprintf(" Of the %d within %d ms of a landing, %.0f%% have FOG 1, %.0f%% FOG 2 and %.0f%% FOG 3+.",
			atOnce, run.AtOnceMs, share(fogs[0]), share(fogs[1]), share(fogs[2]))
	}
	if weakened > 0 {
		text += fmt.Sprintf(" Stamina made %s lower, by %.0f%% on average.", words.Count(weakened, "jump"), 100*height/float64(weakened))
	}
	return text
}

// About says where a recording comes from.
func About(v *review.Review) string {
	source, game := "Recorded", "CS 1.6"
	if v.Recording.Simulated {
		source = "Simulated"
	}
	if v.Run.Settings.Game == physics.HalfLife {
		game = "Half-Life"
	}
	return fmt.Sprintf("%s in %s on %s: %.1f s at %.0f fps, with a max speed of %g u/s",
		source, game, cmp.Or(v.Recording.Map, "an unnamed map"), float64(v.Run.Summary.GameMs)/1000, v.Recording.FPS, v.Run.Settings.MaxSpeed)
}

// Warnings tell how far a recording can be trusted.
func Warnings(v *review.Review) (warnings []string) {
	r := v.Recording
	if r.Simulated {
		warnings = append(warnings, "This is a simulated example: no player made it.")
	}
	if r.CutOff {
		warnings = append(warnings, fmt.Sprintf("This demo is cut off or damaged after record %d, as when the game crashes. It is shown as far as it goes.", v.Record(len(v.Notes)-1)))
	}
	if !r.Complete {
		warnings = append(warnings, "Commands are missing from this demo, as from most that are recorded on a remote server. "+
			"Every figure is approximate, and there is no what-if. For a complete demo, start a game of your own with New Game, and record there.")
	}
	return warnings
}
