package trace_test

import (
	"encoding/binary"
	"math"
	"reflect"
	"strings"
	"testing"

	"fuser2/physics/trace"
)

// ofADemo runs, runs at an edge, changes to a slow weapon, and meets a wall.
const ofADemo = `# settings: game=cs
# start: z=36.03125 vx=250
msec,jump,duck,forward,side,yaw,floor,x,y,z,vx,vy,vz,stamina,onground,ducked,at_edge,weapon_speed,as_recorded
10,0,0,0,0,0,0,,,,,,,,,,0,0,0
10,0,0,0,0,0,0,,,,,,,,,,1,0,0
10,0,0,250,0,0,0,,,,,,,,,,0,210,0
10,0,0,0,0,0,0,7,1,36.03125,0,50,0,0,1,0,0,0,1
`

func TestADemosColumnsStandInForItsMapAndItsWeapons(t *testing.T) {
	for frames, want := range map[int]float64{1: 240, 2: 240 * 0.92, 3: 240 * 0.92 * 0.96, 4: 50} {
		played := read(t, ofADemo)
		played.Rows = played.Rows[:frames]
		if got := played.Measure("").Summary.FinalSpeed; math.Abs(got-want) > 0.001 {
			t.Errorf("after %d frames the speed is %v, want %v", frames, got, want)
		}
	}
	played := read(t, ofADemo)
	budget := played.Measure("").RunUp.Budget
	if sum := budget.Friction + budget.EdgeFriction + budget.Collision; math.Abs(budget.EdgeFriction+9.6)+math.Abs(sum+200) > 0.001 {
		t.Errorf("the budget is %+v", budget)
	}
	if !reflect.DeepEqual(read(t, replaced(ofADemo, "as_recorded", "As Recorded", "at_edge", "at-edge")), played) {
		t.Error("headings in words are misread")
	}
	var written strings.Builder
	if err := played.Write(&written); err != nil || !reflect.DeepEqual(read(t, written.String()), played) {
		t.Errorf("it does not read back (%v):\n%s", err, written.String())
	}
}

func TestARecordedRowNeedsItsWholeState(t *testing.T) {
	for text, want := range map[string]string{
		replaced(ofADemo, "7,1,36", "7,,36"):        `line 7, column 9 (y): "" is not a number`,
		replaced(ofADemo, "onground", "on"):         "line 3: the header has no column onground. A trace with as_recorded needs",
		replaced(ofADemo, "at_edge", "as_recorded"): "a second column named as_recorded",
	} {
		if _, err := trace.Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want %s", err, want)
		}
	}
}

func TestOtherFilesAreRefusedByName(t *testing.T) {
	const script = "// by a runner\r\nversion 1\r\ndemo bhop\r\nframes\r\n----------|------|------|0.001|-|-|1\r\n"
	for text, want := range map[string]string{
		script:                               "a TAS script",
		"\ufeff" + script:                    "a TAS script",
		inUTF16(script, binary.LittleEndian): "a TAS script",
		"version 7\nstart now\n":             "a TAS script",
		"\x1e\x00\x00\x00\x7c\x00":           "a map",
		"VBSP\x14":                           "a map",
		"\xcd\xcc\x0c\x40RMF":                "a map",
		"// Game: Half-Life\n{\n\"classname\" \"worldspawn\"\n": "a map",
		"IDEM\x03":           "a Xash3D demo",
		"HLDEMO\x00\x00\x05": `a demo, not a trace. Read it with "fuser2 demo"`,
	} {
		if _, err := trace.Read(strings.NewReader(text)); err == nil || !strings.HasPrefix(err.Error(), "this is "+want) {
			t.Errorf("%q: got error %v, want %s", text, err, want)
		}
	}
	if titled := read(t, "version 2 frames\n"+clean); len(titled.Rows) != 2 {
		t.Error("a trace with a title is taken for a script")
	}
}
