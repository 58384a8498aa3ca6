package session

import (
	"bytes"
	"cmp"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"fuser2/app/internal/story"
	"fuser2/physics/reach"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/table"
	"fuser2/physics/trace"
)

func tryoutOf(t *testing.T, keys string) *Tryout {
	t.Helper()
	l, notices, err := scenario.Parse("v=1&" + keys)
	if err != nil || notices != nil {
		t.Fatal(keys, err, notices)
	}
	return NewTryout(l.Scenarios()[0])
}

func notch(tryout *Tryout, atMs float64) {
	tryout.Press(run.KeyJump, true, atMs)
	tryout.Press(run.KeyJump, false, atMs)
}

var triedScenarios = []string{
	"hops=6", "pattern=s&air=cap&fps=144", "fps=60&engine=old&air=human&insync=81&ease=1", "air=best&runup=200&ground=best",
	"rise=20&air=human", "rise=-300&game=hl", "headroom=20&autohop=1", "course=g100l2000g20l2000r10&air=human&insync=57&runup=100",
	"course=g120l64g150l64", "unduck=1&fps=250&pattern=ts",
}

// randomEvents are some seconds of the wheel, of Space and of duck, by time.
func randomEvents(random *rand.Rand) (events []keyEvent) {
	endMs := 2000 + 16_000*random.Float64()
	for _, key := range []run.Keys{run.KeyJump, run.KeyDuck} {
		for ms := 1000 + 200*random.Float64(); ms < endMs; {
			heldMs := []float64{0, 0, 30, 600}[random.IntN(4)] * random.Float64()
			events = append(events, keyEvent{key, true, ms}, keyEvent{key, false, ms + heldMs})
			ms += heldMs + []float64{25, 25, 200, 200 * float64(key*key)}[random.IntN(4)]*random.Float64()
		}
	}
	slices.SortStableFunc(events, func(a, b keyEvent) int { return cmp.Compare(a.atMs, b.atMs) })
	return events
}

// playAtOnce delivers every event in time, and then waits until the tryout is over.
func playAtOnce(tryout *Tryout, events []keyEvent) {
	for _, e := range events {
		tryout.Press(e.key, e.down, e.atMs)
	}
	for !tryout.Over() {
		tryout.Advance(1e9)
	}
}

func TestATryoutDependsOnTheEventsTimesAlone(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 19))
	for i := range 60 {
		keys, events := triedScenarios[i%len(triedScenarios)], randomEvents(random)
		prompt, late := tryoutOf(t, keys), tryoutOf(t, keys)
		playAtOnce(prompt, events)

		due := map[float64]float64{}
		for _, e := range events {
			due[e.atMs] = e.atMs + latestEventMs*random.Float64()
		}
		slices.SortStableFunc(events, func(a, b keyEvent) int { return cmp.Compare(due[a.atMs], due[b.atMs]) })
		for nowMs := 0.0; !late.Over(); nowMs += 60 * random.Float64() {
			for ; len(events) > 0 && due[events[0].atMs] <= nowMs; events = events[1:] {
				late.Press(events[0].key, events[0].down, events[0].atMs)
			}
			late.Advance(nowMs)
		}
		want, _ := prompt.Finish()
		got, _ := late.Finish()
		both := min(len(prompt.Hops()), len(late.Hops()))
		lastHops := func(tryout *Tryout) []TriedHop { return tryout.Hops()[len(tryout.Hops())-both:] }
		if !reflect.DeepEqual(got, want) || !slices.Equal(lastHops(late), lastHops(prompt)) {
			t.Errorf("%s: %+v with late events, and %+v without", keys, got.Summary, want.Summary)
		}
	}
}

func TestAFinishedTryoutIsARunLikeAnyOther(t *testing.T) {
	random, checked := rand.New(rand.NewPCG(3, 19)), 0
	for i := range 100 {
		keys, events := triedScenarios[i%len(triedScenarios)], randomEvents(random)
		tryout := tryoutOf(t, keys)
		for _, e := range events {
			tryout.Press(e.key, e.down, e.atMs)
		}
		r, found := tryout.Finish()
		if !found {
			continue
		}
		if !r.Start.OnGround || r.Frames[0].StartMs() != 0 || r.Summary.GameMs > keptMs || r.Hops[0].Number != 1 || r.LastHop().Airborne {
			t.Fatalf("%s: %+v, %+v", keys, r.Start, r.Summary)
		}
		studies := []scenario.Study{{Run: r, Scenario: tryout.scenario, Known: &scenario.Findings{}}}
		runs := scenario.RunsOf(studies)
		said := slices.Concat(story.Surprises(studies), story.Timings(studies), story.Budgets(studies), []string{story.Answer(runs, 0)})
		text, untruths := strings.Join(said, " "), []string{"NaN", "Inf", "Any release at", "too late", "never leaves"}
		onCourse := tryout.scenario.Course != ""
		inPit := onCourse && r.Frames[len(r.Frames)-1].State.Feet() < -1
		if inPit || !onCourse {
			untruths = append(untruths, "last block")
		}
		if inPit {
			untruths = append(untruths, "If you hold forward")
		} else {
			untruths = append(untruths, "short", "too low")
		}
		for _, untrue := range untruths {
			if strings.Contains(text, untrue) {
				t.Errorf("%s: %q is in: %s", keys, untrue, text)
			}
		}
		if inPit && !strings.Contains(text, "The run fails") {
			t.Errorf("%s: nothing tells of the pit in: %s", keys, text)
		}
		hops, jumps := len(r.Hops), len(r.Jumps())
		rows := func(tables []table.Table) int { return len(tables[0].Rows) }
		if rows(table.HopsOf(runs)) != hops || rows(table.BudgetsOf(runs)) < hops || rows(table.Jumpstats(studies)) != jumps {
			t.Errorf("%s: a table lacks rows", keys)
		}
		checkTrace(t, keys, &r)
		checked += checkTriedHops(t, keys, tryout, &r)
	}
	if checked < 500 {
		t.Errorf("only %d hops were checked", checked)
	}
}

func checkTrace(t *testing.T, keys string, r *run.Run) {
	t.Helper()
	var file bytes.Buffer
	written := trace.FromRun(r)
	if err := written.Write(&file); err != nil {
		t.Fatal(err)
	}
	read, err := trace.Read(&file)
	if err != nil {
		t.Fatal(err)
	}
	if got := read.Measure("").Summary; got != r.Summary {
		t.Errorf("%s: its trace gives %+v, want %+v", keys, got, r.Summary)
	}
}

// checkTriedHops holds what was said on the way to the finished run, and counts the hops that are in both.
func checkTriedHops(t *testing.T, keys string, tryout *Tryout, r *run.Run) (count int) {
	t.Helper()
	cutMs := int(tryout.shown.last.EndMs) - r.Summary.GameMs
	for _, frame := range new(tryout.shown).land() {
		cutMs += int(frame.Command.Msec)
	}
	fogs := map[int]int{}
	for _, jump := range r.Jumps() {
		fogs[int(r.Frames[jump.Frame].Hop)] = jump.Fog
	}
	for _, tried := range tryout.Hops() {
		number := int(r.Frames[r.FrameAt(float64(tried.PeakMs-cutMs))].Hop)
		if tried.PeakMs <= cutMs || number < 2 {
			continue
		}
		count++
		hop, before := &r.Hops[number-1], &r.Hops[number-2]
		sameFog := !hop.Jumped() || tried.Fog == fogs[number]
		cost := max(before.LandSpeed-hop.Prestrafe-hop.Budget.Cap, 0)
		sameCost := tryout.scenario.Course != "" || math.Abs(tried.Cost-cost) < 1e-6               // on a course, a fall may come between
		sameHeight := tried.Height == hop.Height || tryout.scenario.Rise > 0 && hop.LandedMidFrame // it stood up on a higher floor
		if tried.Jumped != hop.Jumped() || tried.Stamina != hop.Stamina || !sameHeight || !sameFog || !sameCost {
			t.Errorf("%s: %+v, but FOG %d, cost %v and %+v", keys, tried, fogs[number], cost, hop)
		}
		for _, label := range tried.Labels() {
			if utf8.RuneCountInString(label) > 19 {
				t.Errorf("%q is too long", label)
			}
		}
	}
	return count
}

func TestATryoutWaitsForTheFirstPress(t *testing.T) {
	tryout := tryoutOf(t, "runup=200&fps=144&engine=old")
	tryout.Press(run.KeyJump, false, 100)
	tryout.Advance(60_000)
	if _, found := tryout.Finish(); found || tryout.Started() || tryout.Over() || len(tryout.Run().Frames) != 1 {
		t.Fatal("it did not wait")
	}
	runUpMs := int(tryout.Run().Frames[0].EndMs)
	notch(tryout, 60_000)
	tryout.Advance(60_999)
	r := tryout.Run()
	played := r.Frames[r.FrameAt(float64(runUpMs+1)):]
	if len(played) != 144 || !played[0].Report.Jumped || int(played[143].EndMs) != runUpMs+144*6 {
		t.Errorf("%d frames in a second, from %+v", len(played), played[0])
	}
}

func TestNotchesInAdjacentFramesLeaveTheKeyHeld(t *testing.T) {
	for _, c := range []struct {
		notchesMs []float64
		hops      int
	}{{[]float64{0, 675}, 2}, {[]float64{0, 665, 675}, 1}, {[]float64{0, 655, 675}, 2}} {
		tryout := tryoutOf(t, "hops=1")
		for _, ms := range c.notchesMs {
			notch(tryout, ms)
		}
		tryout.Advance(2000)
		if got := tryout.Hops(); len(got) != c.hops || c.hops == 2 && got[1].Fog != 1 {
			t.Errorf("notches at %v give %+v", c.notchesMs, got)
		}
	}
}

func TestATryoutEndsWhenIdleOrInThePit(t *testing.T) {
	for keys, endMs := range map[string]int32{"hops=1": 3010, "course=g400l32": 900} {
		tryout := tryoutOf(t, keys)
		notch(tryout, 0)
		tryout.Advance(1e12)
		if last := tryout.shown.last; !tryout.Over() || last.EndMs > endMs || last.EndMs < endMs-20 {
			t.Errorf("%s: over is %v at %d ms", keys, tryout.Over(), last.EndMs)
		}
	}
	if !NewTryout(scenario.Scenario{}).Over() {
		t.Error("a scenario that is not valid can be played")
	}
}

func TestAHeldKeyPlaysToTheFrameLimitInBoundedStepsAndMemory(t *testing.T) {
	tryout := tryoutOf(t, "autohop=1")
	tryout.Press(run.KeyJump, true, 0)
	for calls := 1; !tryout.Over(); calls++ {
		tryout.Advance(1e12)
		frames := tryout.Run().Frames
		spanMs := int(frames[len(frames)-1].EndMs) - frames[0].StartMs()
		if tryout.shown.frames > calls*mostSteps || spanMs < keptMs || cap(frames) > 3*mostSteps || len(tryout.Hops()) > 30 {
			t.Fatalf("call %d: %d frames, of which %d ms are kept", calls, tryout.shown.frames, spanMs)
		}
	}
	if tryout.shown.frames != 200_000 {
		t.Errorf("it ended after %d frames", tryout.shown.frames)
	}
}

func TestATriedHopInWords(t *testing.T) {
	for want, hop := range map[string]TriedHop{
		"Hop 1 starts with 0 ms of stamina and rises 45.0 units. It cost no speed.|Start · 0 ms|45.0 up · no loss": {
			Number: 1, Jumped: true, First: true, Fog: 1, Height: 45,
		},
		"Hop 2 has FOG 1, starts with 646 ms of stamina and rises 34.3 units. It was too fast, so the game cropped it. " +
			"It cost 70.2 u/s.|FOG 1 · 646 ms|34.3 up · −70 u/s": {
			Number: 2, Jumped: true, Fog: 1, Stamina: 645.8, Height: 34.33, Cost: 70.2, Cropped: true,
		},
	} {
		if labels := hop.Labels(); hop.Sentence()+"|"+labels[0]+"|"+labels[1] != want {
			t.Error(hop.Sentence(), labels)
		}
	}
}

func TestATryOnACourseEndsAsAScenarioWithTheSameKeysDoes(t *testing.T) {
	misses := map[run.Miss]bool{}
	for _, course := range []string{"g100l200", "g300l32", "g260l32r-30", "g60l200r50", "g5l200r40", "g20l8r-20", "g20l8g300l32"} {
		planned := Open("pit=200&course=" + course).State()
		want, frames := planned.Runs[0].LastHop(), planned.Runs[0].Frames
		tryout, first := NewTryout(planned.Edited()), slices.IndexFunc(frames, func(f run.Frame) bool { return f.Hop == 1 })
		for i, frame := range frames[first:] {
			tryout.Press(run.KeyJump, frame.Command.Jump, float64(10*i))
		}
		tryout.Advance(float64(10*len(frames)) + 500)
		tried, _ := tryout.Finish()
		got, slack := tried.LastHop(), 0.01
		if want.Miss == run.Long { // a scenario's is at the end of a frame
			slack = 2.5
		}
		if course == "g20l8g300l32" { // a try is always set against the block ahead
			want = &run.Hop{Miss: run.Short, Block: 2, ShortBy: got.ShortBy}
		}
		if misses[got.Miss] = true; !tryout.Over() || got.Miss != want.Miss || got.Block != want.Block ||
			math.Abs(got.ShortBy-want.ShortBy) > slack {
			t.Errorf("%s: %q of block %d by %v, want %q of %d by %v",
				course, got.Miss, got.Block, got.ShortBy, want.Miss, want.Block, want.ShortBy)
		}
	}
	if len(misses) < 4 {
		t.Errorf("the tries end only as %v", misses)
	}
}

func TestEveryCellOfAGridCanBePlayedByHand(t *testing.T) {
	grid, err := reach.GridOf(Open("course=g240l128&pit=32").State().Edited(), func(float64) bool { return true })
	if err != nil {
		t.Fatal(err)
	}
	for i, cell := range grid.Cells {
		planned, _ := cell.Scenario.Run()
		tryout := NewTryout(cell.Scenario)
		for at, frame := range planned.Frames {
			tryout.Press(run.KeyJump, frame.Command.Jump, float64(10*at))
			tryout.Press(run.KeyDuck, frame.Command.Duck, float64(10*at))
		}
		tryout.Advance(9000)
		tried, _ := tryout.Finish()
		if got, want := tried.LastHop(), planned.AsRun().LastHop(); got.Miss != want.Miss || math.Abs(got.ShortBy-want.ShortBy) > 0.01 {
			t.Errorf("cell %d: %q by %v, want %q by %v", i, got.Miss, got.ShortBy, want.Miss, want.ShortBy)
		}
	}
}
