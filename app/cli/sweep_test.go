package cli

import (
	"fmt"
	"strings"
	"testing"

	"fuser2/physics/scenario"
	"fuser2/physics/sweep"
)

func TestASweepOnEveryCoreGivesTheSameValuesAndItsProgress(t *testing.T) {
	for _, address := range []string{"hops=2&b.pattern=s", "hops=2&pattern=s&sweep.x=duck&sweep.y=release"} {
		l, _, _ := scenario.Parse(address)
		s, err := sweep.FromLink(l)
		if err != nil {
			t.Fatal(err)
		}
		var progress strings.Builder
		got, want := sweepOnEveryCore(s, &progress), s.Run(nil)
		if fmt.Sprint(got) != fmt.Sprint(want) { // NaN is not equal to itself
			t.Errorf("%s: got %v, want %v", address, got, want)
		}
		if text := progress.String(); !strings.Contains(text, " 50%") || !strings.HasSuffix(text, "100%\r               \r") {
			t.Errorf("%s: the progress is %q", address, text)
		}
	}
}
