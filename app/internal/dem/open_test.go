package dem_test

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/dem/demotest"
	"fuser2/physics/words"
)

var (
	played = dem.Example()
	sound  = demotest.Write(played, demotest.Options{})
)

func open(file []byte) (*dem.Recording, error) {
	return dem.Open(bytes.NewReader(file), int64(len(file)), nil)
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
	archive := zipped(sound, "readme.txt", "runs/My Run.DEM", "__MACOSX/runs/._My Run.DEM", `__MACOSX\._b.dem`, "a.dem/", `b.dem\`)
	for name, file := range map[string][]byte{"plain": sound, "zipped": archive} {
		r := demotest.MustOpen(t, file)
		if !slices.Equal(r.Records, played.Records) || r.First != 2 || !r.Complete || r.CutOff || r.Map != played.Map || r.FPS != 100 {
			t.Errorf("%s: got %d records from %d: %+v", name, len(r.Records), r.First, r.Records[:2])
		}
		if bytes.Contains(r.Pack(), []byte("STEAM")) {
			t.Errorf("%s keeps the chat", name)
		}
	}
}

func TestOldNetworkProtocolsAreReadAndMarkedInTheirLinksToo(t *testing.T) {
	for protocol, old := range map[byte]bool{46: true, 47: true, 48: false} {
		r, err := dem.Unpack(demotest.MustOpen(t, patched(sound, 12, string(protocol))).Pack())
		if err != nil || r.OldProtocol != old || !slices.Equal(r.Records, played.Records) {
			t.Errorf("protocol %d is misread: %v", protocol, err)
		}
	}
}

func TestANameCannotSteerTheTextAroundIt(t *testing.T) {
	if got := dem.PlainName("é<b>\x1b\u0085\u202e\uffff.dem"); got != "é<b>????.dem" {
		t.Errorf("got %q", got)
	}
}

func TestADemoThatIsCutOffOpensAsFarAsItGoes(t *testing.T) {
	crashed := patched(sound, 540, "\x00\x00\x00\x00")
	for name, file := range map[string][]byte{
		"a crash":          crashed[:len(crashed)/2],
		"a short download": sound[:len(sound)/2+7],
		"zeros":            append(crashed[:len(crashed)/2:len(crashed)/2], make([]byte, 9000)...),
		"rubbish":          patched(sound, len(sound)/2, strings.Repeat("\xff", 2000)),
	} {
		r := demotest.MustOpen(t, file)
		n := len(r.Records)
		if !r.CutOff || !r.Complete || n < len(played.Records)/2-5 || !slices.Equal(r.Records[:n-1], played.Records[:n-1]) {
			t.Errorf("%s: %d records, cut off %v", name, n, r.CutOff)
		}
	}
}

func TestADemoWithMissingCommandsKeepsItsFrameRateAndTakesItsTimesFromTheClock(t *testing.T) {
	r := demotest.MustOpen(t, demotest.Write(played, demotest.Options{Every: 3}))
	if r.Complete || r.FPS != 100 || r.Records[100].Msec != 30 {
		t.Errorf("complete %v, at %v fps, with a record of %d ms", r.Complete, r.FPS, r.Records[100].Msec)
	}
}

func TestOtherFilesAreRefusedByName(t *testing.T) {
	archive := zipped(sound, "a.dem")
	listing := bytes.LastIndex(archive, []byte("PK\x01\x02")) // the demo's entry in the zip's directory
	tooLarge := string(binary.LittleEndian.AppendUint32(nil, dem.MaxBytes+1))
	for want, file := range map[string][]byte{
		"This is an HLTV demo": demotest.Write(played, demotest.Options{HLTV: true}),
		`of the game "dod",`:   demotest.Write(played, demotest.Options{Game: "dod"}),
		"Source-engine":        patched(sound, 0, "HL2DEMO\x00"),
		"Source 2":             []byte("PBDEMS2"),
		"demo protocol 5 and network protocol 45": patched(sound, 12, "\x2d"),
		"demo protocol 5 and network protocol 49": patched(sound, 12, "\x31"),
		"a Xash3D demo":                           patched(sound, 0, "IDEM"),
		"a map, not a demo":                       []byte("\x1e\x00\x00\x00\x7c"),
		"a TAS script":                            []byte(strings.Repeat("// a long preface\n", 50) + "version 1\nframes\n"),
		"a trace, not a demo":                     []byte("# settings: game=cs\n"),
		"zip holds no .dem file.":                 zipped(nil, "a.dem/"),
		"demo protocol 4 and network protocol 48": patched(sound, 8, "\x04"),
		"a RAR archive":                           []byte("Rar!\x1a\x07\x00"),
		"a 7z archive":                            []byte("7z\xbc\xaf"),
		"a gzip archive":                          []byte("\x1f\x8b"),
		"a bzip2 archive":                         []byte("BZh9"),
		"not a GoldSrc demo":                      []byte("msec,jump,duck"),
		"empty":                                   nil,
		"within its header":                       sound[:100],
		"before any movement":                     sound[:1500],
		"holds no movement. Record a longer one":  demotest.Write(played.Excerpt(0, 1), demotest.Options{}),
		"no .dem file":                            zipped(sound, "a.txt"),
		"holds 2 demos":                           zipped(sound, "a.dem", "b.dem"),
		"a zip inside a zip":                      zipped(archive, "a.dem"),
		"has a password":                          patched(archive, listing+8, "\x01"),
		"cannot be unpacked":                      patched(archive, listing+10, "\x63"),     // its method
		"damaged or cut off":                      patched(archive, listing+16, "\x00\x01"), // its checksum
		"zip is damaged":                          archive[:900],
		"Unpacked, this file is larger than the limit of 512 MiB": patched(archive, listing+24, tooLarge),
	} {
		if _, err := open(file); err == nil || !strings.Contains(words.Sentence(err), want) || !strings.Contains(err.Error(), ". ") {
			t.Errorf("got error %v, want %s and what to do", err, want)
		}
	}
}

func TestARealHLTVDemoIsRefused(t *testing.T) {
	if _, err := open(demotest.RealFile(t, "hltv.dem")); err == nil || !strings.Contains(err.Error(), "HLTV") {
		t.Errorf("got error %v", err)
	}
}

// failing is a file of which every read gives an error.
type failing struct{ err error }

func (f failing) ReadAt([]byte, int64) (int, error) { return 0, f.err }

func TestAFileThatCannotBeReadSaysWhy(t *testing.T) {
	for cause, want := range map[error]string{
		fs.ErrNotExist:                   "The file could not be read (it has moved or changed). Copy or download it again.",
		&fs.PathError{Err: fs.ErrClosed}: "The file could not be read (file already closed). Copy or download it again.",
	} {
		if _, err := dem.Open(failing{cause}, 1000, nil); err == nil || words.Sentence(err) != want {
			t.Errorf("got error %v, want %s", err, want)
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
	_, err := dem.Open(bytes.NewReader(sound), int64(len(sound)), func(done float64) bool { return done < 0.5 })
	if err == nil || words.Sentence(err) != "Reading the demo was cancelled." {
		t.Errorf("cancelling: %v", err)
	}
}

func TestOneGapMakesADemoIncompleteAndAPassingCvarChangesNothing(t *testing.T) {
	packet := func(n int) int { // where its body starts: each follows the chat of the one before
		at := 0
		for range n + 1 {
			at += bytes.Index(sound[at:], []byte(demotest.Chat+"\x01")) + len(demotest.Chat)
		}
		return at + 9
	}
	if r := demotest.MustOpen(t, slices.Concat(sound[:packet(300)], sound[packet(305):])); r.Complete {
		t.Error("five missing commands go unnoticed")
	}
	last := packet(len(played.Records))
	if r := demotest.MustOpen(t, patched(sound, last+288, "\x00\x00\xc8\x42")); r.Settings.Gravity != 800 {
		t.Errorf("gravity is %v", r.Settings.Gravity)
	}
}
