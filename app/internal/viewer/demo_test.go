package viewer

import (
	"slices"
	"strings"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/review"
	"fuser2/app/internal/session"
	"fuser2/physics/run"
)

func opened(r *dem.Recording) *Demo {
	d := NewDemo(session.Open(""))
	d.Open(r)
	return d
}

func TestADemoOpensWithItsKindsAndCostsAndNoJumpChosen(t *testing.T) {
	d := opened(dem.Example())
	if !slices.Equal(d.Kinds, []run.Kind{"lj", "sbj", "bj"}) || d.Chosen != -1 || d.Jump != nil || len(d.session.State().Runs) != 1 {
		t.Errorf("kinds %v, and jump %d is chosen", d.Kinds, d.Chosen)
	}
	if worst := d.Costs[0]; worst.Jump != 6 || !strings.Contains(worst.Text, "with FOG 5") {
		t.Errorf("the dearest cost is %+v, want the jump with most frames on the ground", worst)
	}
}

func TestOnlyACompleteDemoWithJumpsAndNoCostsSaysThatNothingWasLost(t *testing.T) {
	const beforeJumps, inFirstJump = 200, 242 // records of the example
	gappy := dem.Example().Excerpt(0, inFirstJump)
	gappy.Complete = false
	for r, want := range map[*dem.Recording]string{
		dem.Example().Excerpt(0, beforeJumps): "There is no jump in it.",
		dem.Example().Excerpt(0, inFirstJump): "It has 1 jump. None of them lost as much as 1 u/s.",
		gappy:                                 "It has 1 jump.",
	} {
		if got := opened(r).Summary; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := opened(dem.Example()).Summary; strings.Contains(got, "None") {
		t.Errorf("a demo with costs has the summary %q", got)
	}
}

func TestAWhatIfIsDrawnFromWhereItsReplayStartsAndABadValueChangesNothing(t *testing.T) {
	d := opened(dem.Example())
	d.Choose(6)
	frames, j, fit := d.Review.Run.Frames, d.Review.Jumps[6], d.Jump.Fit
	from, to, _ := d.session.Time.Window()
	if int(from) != frames[j.Since].StartMs()-200 || int32(to) != frames[j.Landing].EndMs+200 || d.Jump.Changed != nil || fit == nil {
		t.Errorf("the chosen jump is shown from %v to %v ms, with the fit %v", from, to, fit)
	}
	d.Suppose(review.ChangeFog)
	runs := d.session.State().Runs
	if len(runs) != 2 || runs[1].Label != "what if" || runs[1].Frames[0].StartMs() != frames[j.Before.First].StartMs() {
		t.Fatalf("%d runs are shown, or the second does not start with the hop before", len(runs))
	}
	d.SupposeValue("99")
	if d.Jump.Change.To != 1 || !strings.HasPrefix(d.Refusal, "Frames on the ground must be a whole number from 1 to 20") {
		t.Errorf("the value is %v, and the refusal %q", d.Jump.Change.To, d.Refusal)
	}
	d.SupposeValue("2")
	if !strings.HasPrefix(d.Jump.Outcome, "With FOG 2 instead of 5, the jump starts at") || d.Refusal != "" || d.Jump.Fit != fit {
		t.Errorf("the outcome is %q, and the refusal %q", d.Jump.Outcome, d.Refusal)
	}
}

func TestALinkShowsItsSendersOutcomeAndItsJumpEvenIfItsWhatIfIsFaulty(t *testing.T) {
	sender, friend := opened(dem.Example()), NewDemo(session.Open(""))
	sender.Choose(3)
	sender.Suppose(review.ChangeStamina)
	if err := friend.Visit("hops=3"); err != nil || friend.Review != nil {
		t.Fatalf("an address without a clip opens one: %v", err)
	}
	if err := friend.Visit(sender.Jump.Link); err != nil || !friend.FromLink || friend.Jump.Outcome != sender.Jump.Outcome {
		t.Fatalf("got %+v: %v", friend.Jump, err)
	}
	if err := friend.Visit(sender.Jump.Link + "&if=wings"); err == nil || friend.Jump == nil || friend.Jump.Changed != nil {
		t.Errorf("got %+v: %v", friend.Jump, err)
	}
}

func TestTheBusiestTenSecondsAreThoseThatCoverMostGroundWithoutTeleports(t *testing.T) {
	v := &review.Review{}
	for i, jump := range []struct {
		second   int32
		distance float64
	}{{0, 5000}, {20, 100}, {25, 200}, {30, 200}, {35, 200}, {46, 250}} {
		v.Run.Frames = append(v.Run.Frames, run.Frame{EndMs: 1000 * jump.second})
		v.Jumps = append(v.Jumps, run.Jump{Frame: i, Distance: jump.distance})
	}
	if first, last := busiest(v); first.Frame != 2 || last.Frame != 4 {
		t.Errorf("got the jumps from %d to %d", first.Frame, last.Frame)
	}
}
