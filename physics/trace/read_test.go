package trace_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"fuser2/physics"
	"fuser2/physics/trace"
)

const (
	settings = "# settings: game=hl gravity=600.5 autohop=1\n"
	start    = "# start: x=1 y=2 z=36.03125 vx=250.5 vy=0 vz=0 stamina=0\n"
	preamble = settings + start
	header   = "msec,jump,duck,forward,side,pitch,yaw,floor\n"
	rows     = "10,1,0,250,0,0,90.5,0\n9,0,1,0,-250,1.5,0,-0.25\n"
	clean    = preamble + header + rows
)

func read(t testing.TB, text string) trace.Trace {
	t.Helper()
	got, err := trace.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return got
}

func replaced(text string, pairs ...string) string {
	return strings.NewReplacer(pairs...).Replace(text)
}

func inUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

var savedForms = map[string]string{
	"clean":              clean,
	"CRLF":               replaced(clean, "\n", "\r\n"),
	"CR":                 replaced(clean, "\n", "\r"),
	"no last line end":   strings.TrimSpace(clean),
	"BOM":                "\ufeff" + clean,
	"UTF-16 with a BOM":  inUTF16("\ufeff"+replaced(clean, "\n", "\r\n", ",", "\t"), binary.LittleEndian),
	"UTF-16 big-endian":  inUTF16("\ufeff"+clean, binary.BigEndian),
	"UTF-16 with no BOM": inUTF16(clean, binary.LittleEndian),
	"decimal commas":     preamble + replaced(header+rows, ",", ";", ".", ","),
	"commas throughout":  replaced(clean, ",", ";", ".", ","),
	"quoted commas":      preamble + header + replaced(rows, "90.5", `"90,5"`, "1.5", `"1,5"`, "-0.25", `"-0,25"`),
	"upper case":         strings.ToUpper(clean),
	"spaces":             replaced(clean, ",", " , ", "=", " = "),
	"padded comments":    replaced(preamble, "\n", ",,,,,,,\n") + header + rows,
	"quoted comments":    replaced(preamble, "#", `"#`, "\n", "\"\n") + header + rows,
	"empty rows":         replaced(clean, "\n", "\n\n,,,,,,,\n \t\n"),
	"a title":            "sep=,\nMy jump\n" + clean,
	"words for flags":    preamble + header + replaced(rows, "10,1,0", "10,TRUE,false"),
	"reordered columns":  preamble + "floor,yaw,vx,pitch,side,forward,duck,jump,msec\n0,90.5,x,0,0,250,0,1,10\n-0.25,0,,1.5,-250,0,1,0,9\n",
	"comments among rows": preamble + header + "# a, b, c, d, e, f, g, h\n#10,0,0,0,0,0,0,0\n#TODO,,,,,,,\n#NB, odd\n########\n#" +
		header + rows,
	"an error value in a state column": preamble + "vx," + header + "#N/A,10,1,0,250,0,0,90.5,0\n#DIV/0!,9,0,1,0,-250,1.5,0,-0.25\n",
}

func TestReadsFilesAsPeopleSaveThem(t *testing.T) {
	want := trace.Trace{
		Settings: physics.DefaultSettings(physics.HalfLife),
		Start:    physics.State{Origin: physics.Vector{X: 1, Y: 2, Z: 36.03125}, Velocity: physics.Vector{X: 250.5}, OnGround: true},
		Rows: []trace.Row{
			{Command: physics.Command{Msec: 10, Jump: true, Forward: 250, Yaw: 90.5}},
			{Command: physics.Command{Msec: 9, Duck: true, Side: -250}, Pitch: 1.5, Floor: -0.25},
		},
	}
	want.Settings.Gravity, want.Settings.AutoHop = 600.5, true
	for name, text := range savedForms {
		t.Run(name, func(t *testing.T) {
			if got := read(t, text); !reflect.DeepEqual(got, want) {
				t.Errorf("got  %+v\nwant %+v", got, want)
			}
		})
	}
}

const deepStart = settings + "# start: z=-1987.96875\n"

func TestErrorsNameThePlaceAndTheCause(t *testing.T) {
	semicolons := replaced(header, ",", ";")
	for _, c := range []struct{ text, want string }{
		{clean + "10,0,0,fast,0,0,0,0", `line 6, column 4 (forward): "fast" is not a number`},
		{replaced(clean, "\n", "\r\n\r\n") + "10,2,0,0,0,0,0,0", `line 11, column 2 (jump): "2" is not 0 or 1`},
		{clean + "256,0,0,0,0,0,0,0", "line 6, column 1 (msec)"},
		{clean + "9.5,0,0,0,0,0,0,0", "line 6, column 1 (msec)"},
		{clean + "10,0,0,0,0,0,NaN,0", "line 6, column 7 (yaw)"},
		{clean + "10,0,0,0,0,0,0,1e30", "line 6, column 8 (floor)"},
		{clean + "10,0,0,0", "line 6, column 5 (side): the row ends"},
		{clean + "10,0,0,0,0,0,90,5,0", "line 6, column 9: the row has more cells"},
		{clean + `10,0,"0,0,0,0,0,0`, "line 6, column 3"},
		{clean + "#N/A,0,0,0,0,0,0,0", `line 6, column 1 (msec): "#N/A"`},
		{clean + `"#DIV/0!",0,0,0,0,0,0,0`, `line 6, column 1 (msec): "#DIV/0!"`},
		{clean + "#ЗНАЧ!,0,0,0,0,0,0,0", "line 6, column 1 (msec)"},
		{clean + "###,0,0,0,0,0,0,0", "line 6, column 1 (msec)"},
		{clean + ",#REF!,0,0,0,0,0,0", "line 6, column 1 (msec)"},
		{
			deepStart + header + `10,0,0,0,0,0,0,"-2,024"`,
			`line 4, column 8 (floor): "-2,024" seems to have a thousands separator. Write it as -2024`,
		},
		{deepStart + semicolons + "10;0;0;0;0;0;0;-2.024", `line 4, column 8 (floor): "-2.024" seems`},
		{clean + `10,0,0,0,0,0,0,"-1,000"`, `line 6, column 8 (floor): "-1,000" seems`},
		{preamble + semicolons + "10;0;0;1.500;0;0;90,5;0", `line 4, column 4 (forward): "1.500" seems`},
		{replaced(clean, "yaw", "view"), "line 3: the header has no column yaw"},
		{replaced(clean, "pitch", "duck"), "line 3, column 6: this is a second column named duck"},
		{replaced(clean, "gravity", "gravy"), `line 1: the key "gravy" is unknown`},
		{replaced(clean, "600.5", "-1"), "line 1, key gravity"},
		{replaced(clean, "game=hl", "game=quake"), "line 1, key game"},
		{replaced(clean, "z=36.03125 ", ""), "line 2: the key z is missing"},
		{clean + clean, `line 6: this is a second "# settings:"`},
		{start + header + rows, "no settings"},
		{settings + header + rows, "no start"},
		{preamble + header, "no commands"},
		{"", "no header"},
		{"PK\x03\x04", "Save the trace as CSV"},
	} {
		if _, err := trace.Read(strings.NewReader(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got error %v, want %s", err, c.want)
		}
	}
}

func TestThreeDecimalsAreNotTakenForThousands(t *testing.T) {
	low := settings + "# start: z=34.00725\n"
	for _, text := range []string{
		low + header + "10,0,0,0,0,0,106.095,-2.024",
		low + header + "10,0,0,0,0,0,90.5,-2.024",
		low + replaced(header+"10,0,0,0,0,0,106.095,-2.024", ",", ";", ".", ","),
		low + "note;" + replaced(header, ",", ";") + "see p. 2;10;0;0;0;0;0;0;-2,024",
		preamble + header + "10,0,0,0,0,0,0,-2.024", // the floor drops at once
	} {
		if got := read(t, text).Rows[0].Floor; got != -2.024 {
			t.Errorf("%s: the floor is %v", text, got)
		}
	}
}

// endless is a pipe that never closes.
type endless struct{}

func (endless) Read(p []byte) (int, error) {
	clear(p)
	return len(p), nil
}

func TestInputOverTheLimitsIsRefused(t *testing.T) {
	if _, err := trace.Read(io.MultiReader(strings.NewReader(clean), endless{})); !errors.Is(err, trace.ErrTooLarge) {
		t.Errorf("endless input: %v", err)
	}
	_, err := trace.Read(strings.NewReader(preamble + header + strings.Repeat("1,0,0,0,0,0,0,0\n", 1_000_001)))
	if err == nil || !strings.Contains(err.Error(), "line 1000004: the trace has more than the limit of 1,000,000 rows") {
		t.Errorf("too many rows: %v", err)
	}
}

// Whatever is read must replay to finite numbers, and read back the same.
func FuzzRead(f *testing.F) {
	for _, text := range savedForms {
		f.Add([]byte(text))
	}
	f.Add([]byte(boxed))
	f.Fuzz(func(t *testing.T, data []byte) {
		got, err := trace.Read(bytes.NewReader(data))
		if err != nil {
			return
		}
		var written strings.Builder
		err = got.Write(&written)
		if err != nil || strings.Contains(written.String(), "NaN") || strings.Contains(written.String(), "Inf") {
			t.Fatalf("wrote %s: %v", &written, err)
		}
		if again := read(t, written.String()); !reflect.DeepEqual(again, got) {
			t.Fatalf("read back %+v, want %+v", again, got)
		}
	})
}
