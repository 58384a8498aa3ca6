package cli

import (
	"encoding/json"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fuser2/physics/scenario"
	"fuser2/physics/trace"
)

func invoke(input string, args ...string) (status int, out, errs string) {
	var stdout, stderr strings.Builder
	status = execute(args, streams{strings.NewReader(input), &stdout, &stderr, io.Discard})
	return status, stdout.String(), stderr.String()
}

func output(t *testing.T, input string, args ...string) string {
	t.Helper()
	status, out, errs := invoke(input, args...)
	if status != 0 || errs != "" {
		t.Fatalf("%q: status %d: %s", args, status, errs)
	}
	return out
}

const solved = "hops=4&air=best&speed=250&ground=none&duck=200"

func TestCommandsPrintWhatWasAskedFor(t *testing.T) {
	for _, c := range []struct {
		line   string
		wanted []string
	}{
		{"run hops=4", []string{"268.33", "235.40", "231.33", "230.31", "Link: #v=1&hops=4"}},
		{"run hops=1&sv_maxspeed=320", []string{"max speed 320", "Warning: This link runs at 320 u/s"}},
		{"solve -json hops=1&sv_maxspeed=320", []string{"speed, which is 250 u/s. To get that, write only maxspeed=250"}},
		{"run b.pattern=s", []string{"Hops, B: standup", "238.46 (+3.06)"}},
		{"run hops=1 -format csv", []string{"Hop,Technique,", "\n1,normal,0.00,268.33,44.99,250.00,"}},
		{"run -format mediawiki #hops=1", []string{`{| class="wikitable"`, "<nowiki>#v=1&hops=1</nowiki>"}},
		{"run -format=markdown https://a.org/f/?utm_source=x#HOPS=1.", []string{"| ---: |", "(https://a.org/f/#v=1&hops=1)"}},
		{"run -table budget speed=400", []string{"Where the speed went", "-160.01"}},
		{"run -table reach reach.gap=205", []string{"A gap of 205", "1  long jump  yes", "2  bhop       no", "63.02"}},
		{"run -table reach reach.rise=70", []string{"too high", "none found"}},
		{"run -table sweep -format csv sweep=vz&hops=2", []string{
			`Jump interval (ms),"Launch speed of the last hop (u/s), A: normal"` + "\n0,235.40\n", "\n1500,268.33\n",
		}},
		{"run -table sweep -format csv sweep=frames&hops=2&sweep.x=fog&sweep.y=tail", []string{
			`,"Total frames (frames), tail 0",`, "tail 2000\"\n1,126.00,",
		}},
		{"solve " + solved, []string{"n2s2s2n1", "323.27", "313.27 (-10.00)", "Margin under the cap"}},
		{"solve -goal distance hops=7", []string{"Best found", "One frame late: distance", "goal=distance"}},
		{"run fps=144&engine=old", []string{"Warning: The old engine runs in slow motion at 144 fps"}},
		{"run -json hops=1&rise=-700", []string{`"warnings"`, "kills the player"}},
		{"run https://a.org/presets/countjump.html?trk=x", []string{"Hops, B: 1 hop, normal", "countjump.html#v=1&hops=2&pattern=tn"}},
		{"solve hops=4&air=best&pattern=n2n1t2s", []string{"Found by the search", "Warning: Your own pattern, n2n1t2s, averages 322.04"}},
		{"-h", []string{"fuser2 run", "fuser2 solve", "fuser2 replay"}},
		{"run -h", []string{"-trace", "-format", "-table"}},
		{"solve --help", []string{"-goal"}},
		{"replay -h", []string{"64 MiB"}},
	} {
		out := output(t, "", strings.Fields(c.line)...)
		for _, want := range c.wanted {
			if !strings.Contains(out, want) {
				t.Errorf("%s: no %q in\n%s", c.line, want, out)
			}
		}
	}
}

func TestJSONHasTheDocumentedShape(t *testing.T) {
	var got struct {
		Scenarios []scenario.Result
		Pattern   string
		Summary   scenario.Summary
	}
	for _, args := range [][]string{{"run", "-json", "hops=2&b.pattern=s"}, {"solve", "-json", solved}} {
		if err := json.Unmarshal([]byte(output(t, "", args...)), &got); err != nil {
			t.Fatal(err)
		}
	}
	if len(got.Scenarios) != 2 || got.Scenarios[0].Summary.Frames != 126 || math.Abs(got.Scenarios[1].Hops[1].VZ-238.46) > 0.005 {
		t.Errorf("run: %+v", got.Scenarios)
	}
	if got.Pattern != "n2s2s2n1" || math.Abs(got.Summary.AverageSpeed-323.27) > 0.005 {
		t.Errorf("solve: %s, %+v", got.Pattern, got.Summary)
	}
}

func TestATraceReplaysToItselfFromAFileOrStandardInput(t *testing.T) {
	want := output(t, "", "run", "-trace", "air=best&pattern=st&rise=-20&cap=0&restorerate=100&fog=2&b.fps=60")
	file := filepath.Join(t.TempDir(), "run.csv")
	if err := os.WriteFile(file, []byte(want), 0o600); err != nil {
		t.Fatal(err)
	}
	wrongStates := strings.ReplaceAll(want, ",0,0\n", ",1,1\n")
	if wrongStates == want || output(t, "", "replay", file) != want || output(t, wrongStates, "replay", "-") != want {
		t.Error("the replay differs")
	}
}

func TestBadInputNamesItsCauseAndFails(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("huge.csv", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate("huge.csv", trace.MaxBytes+1); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		line   string
		status int
		want   string
	}{
		{"", 2, "no command"},
		{"jump", 2, `unknown command "jump"`},
		{"run", 2, "one LINK, not 0"},
		{"run hops=1 fps=60", 2, "one LINK, not 2"},
		{"run -fast hops=1", 2, "-fast"},
		{"run -json -format csv hops=1", 2, "contradict"},
		{"run -json -trace hops=1", 2, "no other flag"},
		{"run -table pie hops=1", 2, `"pie"`},
		{"solve -goal fame hops=1", 2, "speed or distance"},
		{"run -format xml hops=1", 1, `"xml", but must be text, markdown`},
		{"run fps=5&fsp=60", 1, "from 20 to 1000\nfuser2: unknown key \"fsp\""},
		{"solve release=100", 1, "later than duck"},
		{"run v=2", 1, "newer release"},
		{"run " + strings.Repeat("x", 9000), 1, "8 kB"},
		{"run -trace fps=1000&interval=3000&hops=100", 1, "200,000 frames"},
		{"run -table sweep sweep.y=interval", 1, "two different keys"},
		{"replay -json -", 2, "must be hops or budget"},
		{"demo missing.dem", 1, "missing.dem"},
		{"demo -", 1, "not a GoldSrc demo"},
		{"demo .", 1, "directory"},
		{"replay missing.csv", 1, "missing.csv"},
		{"replay huge.csv", 1, "64 MiB"},
		{"replay -", 1, "standard input: line 2, column 2 (jump)"},
	} {
		status, out, errs := invoke("msec,jump,duck,forward,side,yaw,floor\n10,x,0,0,0,0,0\n", strings.Fields(c.line)...)
		if status != c.status || out != "" || !strings.Contains(errs, c.want) {
			t.Errorf("%.60s: status %d, output %q, error %q; want %d and %q", c.line, status, out, errs, c.status, c.want)
		}
	}
}

func TestFormatsWithNoPlaceForAWarningLeaveItToStandardError(t *testing.T) {
	const rows = "msec,jump,duck,forward,side,yaw,floor\n10,0,1,0,0,0,0\n"
	for _, c := range []struct{ input, line, want string }{
		{"", "run -format csv fps=144&engine=old", "slow motion"},
		{"", "run -trace rise=50", "too low for the rise"},
		{"# settings:\n# start: z=18.03125\n" + rows, "replay -", "add ducked=1"},
		{"# settings:\n# start: z=36.03125\n" + strings.Replace(rows, "floor", "flor", 1), "replay -", "only falls"},
	} {
		status, out, errs := invoke(c.input, strings.Fields(c.line)...)
		if status != 0 || out == "" || strings.Contains(out, c.want) || !strings.Contains(errs, c.want) {
			t.Errorf("%s: status %d, error %q", c.line, status, errs)
		}
	}
}
