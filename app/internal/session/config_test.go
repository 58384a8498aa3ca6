package session

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func configured(address, text string) (keys string, report ConfigReport) {
	s := Open(address)
	report = s.ApplyConfig(text)
	return strings.TrimPrefix(strings.TrimPrefix(s.Link().Fragment(), "v=1"), "&"), report
}

func TestAConfigIsReadAsTheConsoleReadsIt(t *testing.T) {
	for text, want := range map[string]string{
		"\ufeffSV_Gravity\t\"600\" // low":                         "gravity=600",
		`"sv_gravity" " 600" 700;edgefriction 1`:                   "gravity=600&edgefriction=1",
		"sv_gravity 1\rsv_gravity 600\r\nsv_gravity":               "gravity=600",
		"// a; sv_gravity 600\nsv_stepsize 9//;sv_gravity 600":     "stepsize=9",
		`say "a;sv_gravity 600";motd "http://a";sv_stepsize 9`:     "stepsize=9",
		"say \"a;sv_gravity 600\nsv_stepsize \"9":                  "stepsize=9",
		"sv_gravity 6e2x;sv_stepsize 0x10;sv_airaccelerate +.5,5":  "gravity=600&airaccelerate=0.5&stepsize=16",
		"sv_gravity 1e999;sv_stepsize nan;sv_airaccelerate 7e":     "gravity=2000&airaccelerate=7&stepsize=0",
		"sv_enablebunnyhopping -2;sv_autobunnyhopping .5":          "cap=0&autohop=1",
		"mp_falldamage on;mp_unduck_method 2":                      "unduck=1&falldamage=0",
		"gravity 600;b.sv_gravity 600;fuser2 9;fps_max 500;cap 0":  "",
		"mp_jump_height 50;mp_stamina_restore_rate 60;sv_maxspeed": "restorerate=60&jumpheight=50",
	} {
		if got, _ := configured("", text); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestAConfigDependsOnTheEditedScenario(t *testing.T) {
	for _, c := range []struct{ address, text, want, remark string }{
		{"", "sv_maxspeed 200", "maxspeed=200", ""},
		{"maxspeed=221", "sv_maxspeed 240", "maxspeed=221", "stays at 221"},
		{"", "sv_maxspeed 9999", "", "stays at 250"},
		{"game=hl", "sv_maxspeed 400;sv_friction 2;mp_falldamage 2", "game=hl&maxspeed=400&falldamage=0&friction=2", ""},
		{"b=a&edit=b", "sv_friction 2", "b.friction=2&edit=b", "resets sv_friction to 4"},
		{"friction=2", "sv_friction 4", "", ""},
	} {
		got, report := configured(c.address, c.text)
		remarks := strings.Join(report.Remarks, " ")
		if got != c.want || !strings.Contains(remarks, c.remark) || c.remark == "" && remarks != "" {
			t.Errorf("%q on %s gives %s, %+v", c.text, c.address, got, report)
		}
	}
}

func TestTheReportNamesTheLinesThatCounted(t *testing.T) {
	_, got := configured("", "sv_gravity 1\r\nexec secret.cfg\r\nsv_stepsize 500x\rsv_gravity 600;fps_max 500\n\nsv_enablebunnyhopping 1")
	want := ConfigReport{
		Summary: "Found 3 movement settings. Nothing else in the text was kept.",
		Counted: []string{
			"Line 3: sv_stepsize 500 sets Step size to 100.", "Line 4: sv_gravity 600 sets Gravity to 600.",
			"Line 6: sv_enablebunnyhopping 1 sets Speed cap to Off.",
		},
		Remarks: []string{
			"Line 3: the value of sv_stepsize is not a plain number. The game reads it as 500.",
			"Line 3: Step size must be a number from 0 to 100, so 100 is used.",
			"fps_max in a server's file is not the player's frame rate, so it was not used.",
			"Lines with exec load other files, which were not read. Paste those too if they change movement.",
		},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v", got)
	}
}

func TestWhatIsNoConfigChangesNothingAndSaysWhy(t *testing.T) {
	const line = "sv_gravity 600\n"
	longest := line + strings.Repeat(";", MaxConfigBytes-len(line))
	for text, why := range map[string]string{
		"": "no line", "hostname x": "no line", "HLDEMO\x00\x00\n" + longest: "Your demo", longest + ";": "1 MB",
	} {
		if got, report := configured("fps=60", text); got != "fps=60" || !report.Refused || !strings.Contains(report.Summary, why) {
			t.Errorf("%.20q gives %s, %+v", text, got, report)
		}
	}
	if got, _ := configured("", longest); got != "gravity=600" {
		t.Errorf("text at the limit gives %s", got)
	}
}

func TestNoSecretOfAConfigShowsOrIsKept(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	pieces := []string{
		"rcon_password SECRET", `sv_password "SECRET;sv_gravity SECRET"`, "exec SECRET", "sv_gravity SECRET", "sv_friction 5SECRET",
		"sv_maxspeed 200 SECRET", "fps_max SECRET", "mp_falldamage SECRET", "SECRET", "//", `"`, "sv_stepsize",
	}
	for range 1000 {
		var text string
		for range 6 {
			text += pieces[random.IntN(len(pieces))] + []string{";", "\n", " "}[random.IntN(3)]
		}
		var outcomes []string
		for _, secret := range []string{"hunter2", "other"} {
			s := Open("")
			report := s.ApplyConfig(strings.ReplaceAll(text, "SECRET", secret))
			outcomes = append(outcomes, fmt.Sprint(report, s.link, s.remark, s.notices, s.draft))
		}
		if outcomes[0] != outcomes[1] {
			t.Fatalf("the secret matters in %q: %q", text, outcomes)
		}
	}
}

func TestARealServersFileSetsItsFourVariables(t *testing.T) {
	demos := os.Getenv("DEMOS")
	if demos == "" {
		t.Skip("left out: DEMOS does not name the folder of real demos, beside which game.cfg lies")
	}
	text, err := os.ReadFile(filepath.Join(demos, "..", "game.cfg"))
	if err != nil {
		t.Fatal(err)
	}
	got, report := configured("cap=0&autohop=1&unduck=1&falldamage=0&fps=60", string(text))
	if got != "fps=60" || len(report.Counted) != 4 || report.Remarks != nil {
		t.Errorf("got %s, %+v", got, report)
	}
}

func FuzzConfig(f *testing.F) {
	f.Add("sv_gravity \"6e2\";exec a // b\r\nSV_MAXSPEED 0x1p7\nsv_friction -1e999\nmp_falldamage x")
	f.Fuzz(func(t *testing.T, text string) {
		const before = "fps=60"
		keys, report := configured(before, text)
		if report.Refused != (report.Counted == nil) || report.Refused && keys != before || Open(keys).notices != nil {
			t.Fatalf("got %s, %+v", keys, report)
		}
		if again, _ := configured(keys, text); again != keys {
			t.Fatalf("once gives %s, and twice %s", keys, again)
		}
		otherKeys, other := configured(before, text+"\nrcon_password 31337")
		if !report.Refused && !strings.Contains(text, "\x00") && (otherKeys != keys || !slices.Equal(other.Counted, report.Counted)) {
			t.Fatalf("a password changes %+v to %+v", report, other)
		}
	})
}
