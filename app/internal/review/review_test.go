package review_test

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/dem/demotest"
	"fuser2/app/internal/review"
	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/trace"
)

// filmed records a trace as a server would, and returns the true budget too. The review gets no map.
func filmed(t *trace.Trace) (*review.Review, physics.Budget) {
	p := physics.Player{Settings: t.Settings, State: t.Start, World: t.World}
	r := dem.Recording{Settings: physics.DefaultSettings(t.Settings.Game), Complete: true}
	var truth physics.Budget
	film := func(record dem.Record) {
		record.MaxSpeed = uint16(10 * t.Settings.MaxSpeed)
		r.Records = append(r.Records, record.Reaching(&p.State))
	}
	film(dem.Record{})
	for _, row := range t.Rows {
		cmd := row.Command
		record := dem.Record{Msec: cmd.Msec, Forward: int16(cmd.Forward), Side: int16(cmd.Side), Yaw: dem.YawOf(cmd.Yaw)}
		if cmd.Jump {
			record.Keys |= run.KeyJump
		}
		if cmd.Duck {
			record.Keys |= run.KeyDuck
		}
		p.Floor = row.Floor
		p.Step(record.Command())
		truth.Add(&p.Report.Budget)
		film(record)
	}
	return review.Of(&r), truth
}

func ofLink(t *testing.T, address string) (*review.Review, physics.Budget) {
	return filmed(traceOf(t, address))
}

func traceOf(t *testing.T, address string) *trace.Trace {
	link, _, _ := scenario.Parse(address)
	result, err := link.Scenarios()[0].Run()
	if err != nil {
		t.Fatal(err)
	}
	return new(trace.FromResult(&result))
}

func ofFile(t *testing.T, name string) (*review.Review, physics.Budget) {
	text, err := os.ReadFile("../../../physics/testdata/boxes/" + name + ".csv")
	if err != nil {
		t.Fatal(err)
	}
	commands, err := trace.Read(strings.NewReader(string(text)))
	if err != nil {
		t.Fatal(err)
	}
	return filmed(&commands)
}

func TestTheCausesAreThoseOfTheRunThatWasFilmed(t *testing.T) {
	for _, link := range []string{
		"air=best&pattern=s2n3t&tail=500", "air=best&cap=0&penalty=0&fog=2", "game=hl&speed=600&pattern=d2&rise=20&duck=100&air=best",
	} {
		v, truth := ofLink(t, link)
		got := v.Totals(0, len(v.Notes))
		for _, off := range []float64{
			got.Strafing - truth.Strafing, got.Stamina - truth.Stamina, got.Cap - truth.Cap, got.Friction - truth.Friction, got.Other,
		} {
			if math.Abs(off) > 0.3 || v.Explained() != 1 {
				t.Fatalf("%s: got %+v, want %+v", link, got, truth)
			}
		}
	}
}

func TestAWallIsBookedAsOtherAndAnEdgeAsItself(t *testing.T) {
	for _, name := range []string{"walls", "bhop-row", "high-jump", "stairs", "low-roof", "random-1", "random-2"} {
		v, truth := ofFile(t, name)
		got := v.Totals(0, len(v.Notes))
		sum := got.Strafing + got.Running + got.Friction + got.EdgeFriction + got.Stamina + got.Cap + got.Other
		if change := v.Run.Summary.FinalSpeed - v.Run.Start.Speed(); math.Abs(sum-change) > 0.01 || got.Stamina < truth.Stamina-0.5 {
			t.Errorf("%s: speed changed by %v; got %+v, and truly %+v", name, change, got, truth)
		}
		if truth.Collision < -1 && got.Unexplained == 0 || truth.Collision == 0 && math.Abs(got.EdgeFriction-truth.EdgeFriction) > 0.5 {
			t.Errorf("%s: got %+v, and truly %+v", name, got, truth)
		}
		for i, note := range v.Notes {
			if note.Unexplained && v.Run.Frames[i].Report.Budget != (physics.Budget{}) {
				t.Fatalf("%s: frame %d is unexplained, yet has a cause", name, i)
			}
		}
	}
}

func TestJumpsAreNamedByWhatComesBefore(t *testing.T) {
	for link, want := range map[string]string{
		"hops=4&pattern=ns10n11n": "lj bj sbj lj", "hops=2&pattern=tn": "cj", "hops=3&pattern=ttn": "dcj", "hops=4&pattern=tttn": "mcj",
		"hops=3&pattern=t20tn": "cj", "hops=2&rise=-3": "lj dropbj",
	} {
		v, _ := ofLink(t, link)
		var kinds []string
		for _, j := range v.Jumps {
			kinds = append(kinds, string(j.Kind))
		}
		if got := strings.Join(kinds, " "); got != want {
			t.Errorf("%s: got %s, want %s", link, got, want)
		}
	}
	if v, _ := ofFile(t, "weird-jump"); !slices.ContainsFunc(v.Jumps, func(j run.Jump) bool { return j.Kind == run.WeirdJump }) {
		t.Errorf("a weird jump is taken for %+v", v.Jumps)
	}
}

func TestAStretchReplaysAsATraceFromADuckedStartInTheAir(t *testing.T) {
	v, _ := ofLink(t, "air=best&pattern=s2&rise=10&hops=3")
	var text strings.Builder
	written := v.Trace(500, 1500)
	if err := written.Write(&text); err != nil || !strings.Contains(text.String(), "ducked=1") {
		t.Fatal(text.String(), err)
	}
	read, err := trace.Read(strings.NewReader(text.String()))
	want := v.Run.Frames[v.Run.FrameAt(1500)].State.Speed()
	if got := read.Measure("").Summary.FinalSpeed; err != nil || math.Abs(got-want) > 0.2 {
		t.Errorf("it ends at %v u/s, want %v: %v", got, want, err)
	}
}

func TestWithoutTheServersValuesStaminaIsRebuilt(t *testing.T) {
	v := review.Of(demotest.MustOpen(t, demotest.Write(played.Recording, demotest.Options{NoPayload: true})))
	if v.Recording.Records[500].FromServer || v.Explained() != 1 || len(v.Jumps) != len(played.Jumps) {
		t.Fatalf("%d jumps, %v explained", len(v.Jumps), v.Explained())
	}
	for i, j := range v.Jumps {
		if want := played.Jumps[i].Stamina; math.Abs(j.Stamina-want) > 0.01 {
			t.Errorf("jump %d has %v ms, want %v", i, j.Stamina, want)
		}
	}
}

func TestADemoWithMissingCommandsStillHasEveryJump(t *testing.T) {
	v := review.Of(demotest.MustOpen(t, demotest.Write(played.Recording, demotest.Options{Every: 3})))
	if len(v.Jumps) != 10 || played.Run.Summary.GameMs-v.Run.Summary.GameMs > 30 {
		t.Fatalf("%d jumps in %d ms", len(v.Jumps), v.Run.Summary.GameMs)
	}
	if j := &v.Jumps[2]; v.Touched(j) || review.CanFit(v, j) || review.ClipOf(v, j).Replayable() {
		t.Error("it is taken for a complete one")
	}
}
