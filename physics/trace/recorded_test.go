package trace

import (
	"strings"
	"testing"
)

func TestReadRecordedKeepsStatesOnlyIfAllAreThere(t *testing.T) {
	const file = "# settings: game=cs\n# start: z=36\n" +
		"msec,jump,duck,forward,side,yaw,x,y,z,vx,vy,vz,stamina,onground,ducked\n10,0,0,0,0,0,7,0,36,250,0,0,0,1,0\n"
	all, err := ReadRecorded(strings.NewReader(file))
	if err != nil || all.Rows[0].Recorded.Origin.X != 7 || all.Rows[0].Recorded.Speed() != 250 {
		t.Errorf("%+v, %v", all.Rows, err)
	}
	some, err := ReadRecorded(strings.NewReader(strings.Replace(file, "vx", "other", 1)))
	if err != nil || some.Rows[0].Recorded != nil {
		t.Errorf("%+v, %v", some.Rows, err)
	}
}
