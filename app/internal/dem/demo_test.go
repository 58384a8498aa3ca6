package dem_test

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/dem/demotest"
	"fuser2/app/internal/review"
	"fuser2/app/internal/story/recap"
)

var (
	played = dem.Example()
	sound  = demotest.Write(played, demotest.Options{})
)

func open(file []byte) (*dem.Recording, error) {
	return dem.Open(bytes.NewReader(file), int64(len(file)), nil)
}

func mustOpen(t *testing.T, file []byte) *dem.Recording {
	t.Helper()
	r, err := open(file)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func zipped(content []byte, names ...string) []byte {
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	for _, name := range names {
		entry, _ := w.Create(name)
		_, _ = entry.Write(content)
	}
	_ = w.Close()
	return file.Bytes()
}

func patched(file []byte, at int, with string) []byte {
	file = slices.Clone(file)
	copy(file[at:], with)
	return file
}

func TestADemoGivesBackWhatWasPlayedAndNothingElse(t *testing.T) {
	for name, file := range map[string][]byte{"plain": sound, "zipped": zipped(sound, "readme.txt", "runs/My Run.DEM", "__MACOSX/runs/._My Run.DEM")} {
		r := mustOpen(t, file)
		if !slices.Equal(r.Records, played.Records) || r.First != 2 || !r.Complete || r.CutOff || r.Map != played.Map || r.FPS != 100 {
			t.Errorf("%s: got %d records from %d: %+v", name, len(r.Records), r.First, r.Records[:2])
		}
		again, err := dem.Unpack(r.Pack())
		if err != nil || !slices.Equal(again.Records, r.Records) || again.Settings != r.Settings || bytes.Contains(r.Pack(), []byte("STEAM")) {
			t.Errorf("%s does not pack: %v", name, err)
		}
	}
}

func TestWithoutTheServersValuesStaminaIsRebuilt(t *testing.T) {
	want, got := review.Of(mustOpen(t, sound)), review.Of(mustOpen(t, demotest.Write(played, demotest.Options{NoPayload: true})))
	if got.Recording.Records[500].FromServer || got.Explained() != 1 || len(got.Jumps) != len(want.Jumps) {
		t.Fatalf("%d jumps, %v explained", len(got.Jumps), got.Explained())
	}
	for i, j := range got.Jumps {
		if off := j.Stamina - want.Jumps[i].Stamina; off*off > 1e-4 {
			t.Errorf("jump %d has %v ms, want %v", i, j.Stamina, want.Jumps[i].Stamina)
		}
	}
}

func TestADemoThatIsCutOffOpensAsFarAsItGoes(t *testing.T) {
	crashed := patched(sound, 540, "\x00\x00\x00\x00")
	for name, file := range map[string][]byte{
		"a crash": crashed[:len(crashed)/2], "a short download": sound[:len(sound)/2+7], "zeros": append(crashed[:len(crashed)/2:len(crashed)/2], make([]byte, 9000)...),
		"rubbish": patched(sound, len(sound)/2, strings.Repeat("\xff", 2000)),
	} {
		r := mustOpen(t, file)
		if n := len(r.Records); !r.CutOff || !r.Complete || n < len(played.Records)/2-5 || !slices.Equal(r.Records[:n-1], played.Records[:n-1]) {
			t.Errorf("%s: %d records, cut off %v", name, n, r.CutOff)
		}
		if warnings := recap.Warnings(review.Of(r)); len(warnings) != 1 || !strings.Contains(warnings[0], "cut off") {
			t.Errorf("%s: %q", name, warnings)
		}
	}
}

func TestADemoWithMissingCommandsIsApproximate(t *testing.T) {
	v, whole := review.Of(mustOpen(t, demotest.Write(played, demotest.Options{Every: 3}))), review.Of(played)
	if v.Recording.Complete || v.Recording.FPS != 100 || len(v.Jumps) != len(whole.Jumps) || whole.Run.Summary.GameMs-v.Run.Summary.GameMs > 30 {
		t.Errorf("%d jumps in %d ms at %v fps", len(v.Jumps), v.Run.Summary.GameMs, v.Recording.FPS)
	}
	if !strings.Contains(recap.Jumps(v, v.Jumps).Title, "approximate") || !strings.Contains(recap.Warnings(v)[0], "New Game") {
		t.Error("it is not marked")
	}
}

func TestOtherFilesAreRefusedByName(t *testing.T) {
	small := zipped(sound, "a.dem")
	bomb := zipped(sound, "a.dem")
	binary.LittleEndian.PutUint32(bomb[bytes.LastIndex(bomb, []byte("PK\x01\x02"))+24:], dem.MaxBytes+1)
	for want, file := range map[string][]byte{
		"HLTV demo":                demotest.Write(played, demotest.Options{HLTV: true}),
		`game "dod"`:               demotest.Write(played, demotest.Options{Game: "dod"}),
		"Source-engine":            patched(sound, 0, "HL2DEMO\x00"),
		"network protocol 47":      patched(sound, 12, "\x2f"),
		"demo protocol 4":          patched(sound, 8, "\x04"),
		"RAR archive":              []byte("Rar!\x1a\x07\x00"),
		"not a GoldSrc demo":       []byte("msec,jump,duck"),
		"empty":                    nil,
		"within its header":        sound[:100],
		"before any movement":      sound[:1500],
		"no .dem file":             zipped(sound, "a.txt"),
		"holds 2 demos":            zipped(sound, "a.dem", "b.dem"),
		"damaged or cut off":       patched(small, bytes.LastIndex(small, []byte("PK\x01\x02"))+16, "\x00\x01"), // its checksum
		"zip is damaged":           zipped(sound, "a.dem")[:900],
		"unpacked, this is larger": bomb,
	} {
		if _, err := open(file); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), ": ") {
			t.Errorf("got error %v, want %s and what to do", err, want)
		}
	}
}

// unread fails a test that reads it.
type unread struct{ t *testing.T }

func (u unread) ReadAt([]byte, int64) (int, error) {
	u.t.Error("the file was read")
	return 0, io.EOF
}

func TestReadingStopsAtTheLimitAndWhenCancelled(t *testing.T) {
	if _, err := dem.Open(unread{t}, dem.MaxBytes+1, nil); err == nil || !strings.Contains(err.Error(), "512 MiB") {
		t.Errorf("a large file: %v", err)
	}
	if _, err := dem.Open(bytes.NewReader(sound), int64(len(sound)), func(done float64) bool { return done < 0.5 }); !errors.Is(err, dem.ErrCancelled) {
		t.Errorf("cancelling: %v", err)
	}
}

// Whatever opens must pack, and be reviewed to finite figures.
func FuzzOpen(f *testing.F) {
	short := demotest.Write(played.Excerpt(236, 250), demotest.Options{})
	f.Add(short)
	f.Add(zipped(short, "a.dem"))
	f.Fuzz(func(t *testing.T, file []byte) {
		r, err := open(file)
		if err != nil {
			return
		}
		if _, err := dem.Unpack(r.Pack()); err != nil {
			t.Fatal(err)
		}
		v := review.Of(r)
		text := recap.About(v) + recap.Summary(v)
		for _, cost := range recap.Costs(v) {
			text += cost.Text
		}
		if text = strings.ReplaceAll(text, r.Map, ""); strings.Contains(text, "NaN") || strings.Contains(text, "Inf") {
			t.Fatal(text)
		}
	})
}

func TestOneGapMakesADemoApproximateAndAPassingCvarChangesNothing(t *testing.T) {
	packet := func(n int) int { // where its body starts: each follows the chat of the one before
		at := 0
		for range n + 1 {
			at += bytes.Index(sound[at:], []byte(demotest.Chat+"\x01")) + len(demotest.Chat)
		}
		return at + 9
	}
	if r := mustOpen(t, slices.Concat(sound[:packet(300)], sound[packet(305):])); r.Complete {
		t.Error("five missing commands go unnoticed")
	}
	last := packet(len(played.Records))
	if r := mustOpen(t, patched(sound, last+288, "\x00\x00\xc8\x42")); r.Settings.Gravity != 800 {
		t.Errorf("gravity is %v", r.Settings.Gravity)
	}
}
