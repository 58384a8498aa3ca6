package trace_test

import (
	"math"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"fuser2/physics"
	"fuser2/physics/trace"
)

const (
	boxLine = "# box: -100 -50.5 -64 100 50 0\n"
	boxed   = settings + "# start: z=18.03125 ducked=1\n" + boxLine + "msec,jump,duck,forward,side,yaw\n10,0,1,0,0,0\n"
)

func TestReadsBoxesAsPeopleSaveThem(t *testing.T) {
	want := []physics.Box{{Min: physics.Vector{X: -100, Y: -50.5, Z: -64}, Max: physics.Vector{X: 100, Y: 50}}}
	for _, line := range []string{
		boxLine, "#BOX:-100,-50.5,-64,100,50,0,,,\n", "# box: -100, -50.5, -64, 100, 50, 0\n", `"# box: -100 -50,5 -64 100 50 0";;;` + "\n",
		"#\tbox:\t-100\t−50.5\t-64\t100\t50\t0\n", "# box: -100,-50.5,-64, 100,50,0\n",
	} {
		got := read(t, replaced(boxed, boxLine, line))
		if !reflect.DeepEqual(got.World.Boxes(), want) || !math.IsInf(got.Rows[0].Floor, -1) {
			t.Errorf("%q: boxes %v, floor %v", line, got.World.Boxes(), got.Rows[0].Floor)
		}
	}
}

func TestADuckedStartIsWrittenAndReplayed(t *testing.T) {
	first := read(t, boxed)
	var written strings.Builder
	if err := first.Write(&written); err != nil {
		t.Fatal(err)
	}
	if want := "\n10,0,1,0,0,0,0,0,0,18.03125,0,0,0,0,1,1\n"; !strings.HasSuffix(written.String(), want) {
		t.Errorf("wrote %s, which should end in %s", &written, want)
	}
	if again := read(t, written.String()); !reflect.DeepEqual(again, first) {
		t.Errorf("read back %+v, want %+v", again, first)
	}
}

func TestBadBoxesAreRefused(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{boxed + "# box: 0 9 0 1 8 1", "line 6: the box is inside out or flat. Its least y (9) must be under its greatest (8)"},
		{boxed + "# box: 0 0 0 1 1 0", "Its least z (0)"},
		{boxed + "# box: 0 0 0 1 1", "line 6: a box needs 6 numbers, not 5"},
		{boxed + "# box: 0 0 0 1 1 NaN", `line 6, number 6 of the box: "nan" is not a number`},
		{replaced(boxed, " ducked=1", ""), "line 3: the player starts inside this box"},
		{replaced(boxed, "ducked=1", "ducked=2"), `line 2, key ducked: "2" is not 0 or 1`},
		{replaced(boxed, "autohop=1", "jumpheight=-1"), "line 1, key jumpheight"},
		{boxed + strings.Repeat(boxLine, 1000), "line 1005: the trace has more than the limit of 1,000 boxes"},
	} {
		if _, err := trace.Read(strings.NewReader(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got error %v, want %s", err, c.want)
		}
	}
}

func TestAnAbsurdLineIsRefusedBeforeItIsSplit(t *testing.T) {
	const size = 8 << 20
	for _, before := range []string{"", clean, clean + "# box: "} {
		text := before + "1" + strings.Repeat(",", size) + "1"
		var start, end runtime.MemStats
		runtime.ReadMemStats(&start)
		_, err := trace.Read(strings.NewReader(text))
		runtime.ReadMemStats(&end)
		if err == nil || !strings.Contains(err.Error(), "the line is longer than the limit") {
			t.Errorf("got error %v", err)
		}
		if cells := uint64(size * 16); end.TotalAlloc-start.TotalAlloc > cells { // what splitting alone would take
			t.Errorf("allocated %d bytes for a line of %d", end.TotalAlloc-start.TotalAlloc, size)
		}
	}
}

func TestASettingOfZeroIsNotTakenForItsDefault(t *testing.T) {
	const wall = "# box: 17 -50 -64 100 50 10\n"
	for setting, wantX := range map[string]string{"stepsize=0": ",0.9687", "stepsize=18": ",2.4,"} {
		var written strings.Builder
		got := read(t, "# settings: "+setting+"\n# start: z=36.03125 vx=250\n"+boxLine+wall+
			"msec,jump,duck,forward,side,yaw\n10,0,0,0,0,0\n")
		err := got.Write(&written)
		if err != nil || !strings.Contains(written.String(), wantX) || read(t, written.String()).Settings != got.Settings {
			t.Errorf("%s: wrote %s, %v", setting, &written, err)
		}
	}
}
