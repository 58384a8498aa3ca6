package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/dem/demotest"
)

func TestADemosJumpsArePrintedInEveryFormatWithoutItsChat(t *testing.T) {
	played := dem.Example()
	played.Map = "=<b>kz\x1b|"
	file := string(demotest.Write(played, demotest.Options{}))
	for format, want := range map[string]string{
		"text": "on =<b>kz?|:", "markdown": "on &#61;&#60;b&#62;kz?&#124;:",
		"mediawiki": "|+ Jumps, recorded", "csv": "Record,Kind,FOG (frames),",
	} {
		out := output(t, file, "demo", "-format", format, "-")
		if !strings.Contains(out, want) || strings.Contains(out, "STEAM") || format != "csv" && !strings.Contains(out, "Cost 1: Frames") {
			t.Errorf("%s: no %q in\n%s", format, want, out)
		}
	}
	var got struct {
		Game, Map string
		Complete  bool
		Jumps     []map[string]any
	}
	err := json.Unmarshal([]byte(output(t, file, "demo", "-json", "-")), &got)
	if err != nil || got.Game != "cs" || !got.Complete || len(got.Jumps) != 10 {
		t.Fatalf("%+v, %v", got, err)
	}
	for key, want := range map[string]any{"type": "sbj", "fog": 1.0, "cropped": false, "record": 315.0, "time_s": 1.63, "exact": true} {
		if got.Jumps[1][key] != want {
			t.Errorf("%s is %v, want %v", key, got.Jumps[1][key], want)
		}
	}
	for _, key := range strings.Fields("stamina prestrafe distance maxspeed strafes sync") {
		if x, _ := got.Jumps[1][key].(float64); x <= 0 {
			t.Errorf("%s is %v", key, got.Jumps[1][key])
		}
	}
}

func TestADemosAdviceIsPrintedAndIsInItsJSON(t *testing.T) {
	file := string(demotest.Write(dem.Example(), demotest.Options{}))
	var got struct {
		Run    struct{ By string }
		Advice struct{ Changes []struct{ Text, If string } }
	}
	err := json.Unmarshal([]byte(output(t, file, "demo", "-json", "-")), &got)
	if err != nil || got.Run.By != "moves" || len(got.Advice.Changes) != 3 || got.Advice.Changes[0].If != "fog" {
		t.Fatalf("%+v, %v", got, err)
	}
	if out := output(t, file, "demo", "-"); !strings.Contains(out, "Advice 1: "+got.Advice.Changes[0].Text) {
		t.Error(out)
	}
}

func TestAFigureThatARoughDemoDoesNotHoldIsEmptyOrNull(t *testing.T) {
	file := string(demotest.Write(dem.Example(), demotest.Options{Every: 3}))
	for format, wants := range map[string][]string{
		"json":     {`"exact": false`, `"fog": null`, `"distance": null`},
		"markdown": {"| lj |  | 0 |", "| 250.0 |  |", "take-off or landing not recorded"},
	} {
		out := output(t, file, "demo", "-format", format, "-")
		for _, want := range wants {
			if !strings.Contains(out, want) || strings.Contains(out, "FOG 1") {
				t.Errorf("%s: no %q, or a share of FOGs, in\n%s", format, want, out)
			}
		}
	}
}
