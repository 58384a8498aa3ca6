package trace_test

import (
	"strings"
	"testing"

	"fuser2/physics/internal/bsptest"
	"fuser2/physics/trace"
)

const (
	inWater  = "# settings: game=cs\n# start: x=2560 y=1800 z=-100\n"
	swimming = "msec,jump,duck,forward,side,yaw,up\n10,0,0,0,0,0,250\n"
)

func TestAMapsNameIsReadInItsOwnCaseAndNeverLeadsToAnotherFolder(t *testing.T) {
	for line, want := range map[string]string{
		"# map: Kz_A.bsp": "Kz_A.bsp", `"# MAP: my map.bsp";;;`: "my map.bsp", "#map:a.bsp,,": "a.bsp",
		"# map: ../a.bsp": "no folder", `# map: C:\a.bsp`: "no folder", "# map:": "has no name",
		"# map: a.bsp\n# map: b.bsp": "a second", "# map: a.bsp\n# box: 0 0 0 1 1 1": "cannot have boxes",
	} {
		got, err := trace.Read(strings.NewReader(inWater + line + "\n" + swimming))
		if err == nil && got.Map != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %q, %v", line, got.Map, err)
		}
	}
}

func TestATraceOnAMapGainsItsColumnsAndNeedsItsWorld(t *testing.T) {
	played, err := trace.Read(strings.NewReader(inWater + "# map: testbed.bsp\n" + swimming))
	var out strings.Builder
	if err != nil || played.Write(&out) == nil {
		t.Fatal("it was written with no map, or not read: ", err)
	}
	played.World = bsptest.Open(t, "../testdata/maps/testbed.bsp").World()
	const want = "# map: testbed.bsp\n# start: x=2560 y=1800 z=-100 vx=0 vy=0 vz=0 stamina=0\n" +
		"msec,jump,duck,forward,side,up,pitch,yaw,x,y,z,vx,vy,vz,stamina,onground,ducked,water,ladder\n" +
		"10,0,0,0,0,250,0,0,2560,1800,-99.9,0,0,10,0,0,0,3,0\n"
	if err := played.Write(&out); err != nil || !strings.HasSuffix(out.String(), want) {
		t.Errorf("got %s, %v", &out, err)
	}
}
