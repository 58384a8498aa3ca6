package link

import (
	"strings"
	"testing"
)

func TestAPatternReadsBackAndRefusesWhatIsPastALimit(t *testing.T) {
	const whole = "tts100ec650b200v30000j9w"
	pattern, ok := ParsePattern(whole)
	if want := (Move{Standup, 100, true, 650, 200, 30000, 9}); !ok || pattern[2] != want || pattern.String() != whole {
		t.Fatalf("got %+v, %v", pattern, ok)
	}
	if len(pattern.LeadIn()) != 2 || pattern.After(2) != WalkOff || pattern.After(3) != End || pattern.Repeat(7)[6] != pattern[2] {
		t.Errorf("the moves of %s are not in their order", pattern)
	}
	if bug, _ := ParsePattern("w0n"); bug[0].Fog != Jumpbug || !bug[0].Ducks() || bug.String() != "w0n" {
		t.Errorf("a jumpbug reads as %+v", bug)
	}
	for _, text := range []string{"", "x", "n00", "n101", "nc", "nv30001", "nv1c1", "2n", strings.Repeat("n", MaxMoves+1)} {
		if _, ok := ParsePattern(text); ok {
			t.Errorf("%q is taken", text)
		}
	}
}
