package trace

import (
	"cmp"
	"io"
	"strings"

	"fuser2/physics"
	"fuser2/physics/words"
)

const (
	// MaxBytes is the largest file that Read takes.
	MaxBytes = 64 << 20
	maxRows  = 1_000_000
	// maxLineBytes leaves room for a spreadsheet that pads every row to its last column.
	maxLineBytes = 64 << 10
)

// ErrTooLarge refuses a file of more than MaxBytes.
var ErrTooLarge = words.Error("trace.too-large", "mebibytes", MaxBytes>>20)

// Read reads a trace as editors and spreadsheets save it. It ignores the state
// columns, but in a row that is as_recorded. An error in the file names its line and column.
func Read(r io.Reader) (Trace, error) { return readWith(r, reader{}) }

// ReadRecorded is Read for a trace whose map is not at hand. If the file has all state columns, every row is as_recorded.
func ReadRecorded(r io.Reader) (Trace, error) { return readWith(r, reader{allRecorded: true}) }

func readWith(r io.Reader, file reader) (Trace, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return Trace{}, err
	}
	t, err := file.parse(data)
	if err != nil {
		return Trace{}, cmp.Or(notATrace(KindOf(data)), err)
	}
	return t, nil
}

func (r *reader) parse(data []byte) (Trace, error) {
	if len(data) > MaxBytes {
		return Trace{}, ErrTooLarge
	}
	text, err := decode(data)
	if err != nil {
		return Trace{}, err
	}
	for line := range strings.Lines(text) {
		r.number++
		if err := r.line(strings.TrimSuffix(line, "\n")); err != nil {
			return Trace{}, inLine(r.number, err)
		}
	}
	return r.finish()
}

type reader struct {
	trace                         Trace
	hasSettings, hasStart, hasMap bool
	allRecorded                   bool
	layout                        *layout // nil until the header
	number                        int     // of the line being read
	thousands                     thousands
	boxes                         boxes
}

func (r *reader) line(line string) (err error) {
	if len(line) > maxLineBytes {
		return words.Error("trace.long-line", "kibibytes", maxLineBytes>>10)
	}
	content := strings.ToLower(strings.Trim(line, separators+`"' `+"\u00a0"))
	switch {
	case content == "":
	case content[0] == '#' && (r.layout == nil || !r.layout.startsWithErrorValue(line)):
		err = r.comment(content[1:], line)
	case r.layout == nil: // a title above the header is passed over
		r.layout, err = readHeader(line)
		if r.allRecorded && r.layout != nil {
			r.layout.recordEveryRow()
		}
	case len(r.trace.Rows) == maxRows:
		err = words.Error("trace.many-rows", "most", maxRows)
	default:
		err = r.row(line)
	}
	return err
}

func (r *reader) row(line string) error {
	cells, err := r.layout.cells(line)
	if err != nil {
		return err
	}
	row, err := r.layout.readRow(cells)
	if err != nil {
		return err
	}
	r.thousands.note(r.number, r.layout, cells, len(r.trace.Rows) == 0)
	r.trace.Rows = append(r.trace.Rows, row)
	return nil
}

// comment takes a line in lower case without its "#", and as it was.
func (r *reader) comment(text, line string) (err error) {
	name, rest, _ := strings.Cut(text, ":")
	name = strings.Trim(name, separators+`" `)
	var seen *bool
	switch name {
	case "settings":
		seen = &r.hasSettings
		r.trace.Settings, err = readSettings(rest)
	case "start":
		seen = &r.hasStart
		r.trace.Start, err = readStart(rest)
	case "map":
		seen = &r.hasMap
		r.trace.Map, err = readMapName(line)
	case "box":
		return r.boxes.read(r.number, rest)
	default:
		return nil
	}
	if *seen {
		return words.Error("trace.second-line", "start", "# "+name+":")
	}
	*seen = true
	return err
}

func (r *reader) finish() (Trace, error) {
	switch {
	case r.layout == nil:
		return Trace{}, words.Error("trace.no-header", "columns", words.List(requiredColumns))
	case !r.hasSettings:
		return Trace{}, words.Error("trace.no-settings", "example", "# settings: game=cs")
	case !r.hasStart:
		return Trace{}, words.Error("trace.no-start", "example", "# start: x=0 y=0 z=36.03125 vx=250 vy=0 vz=0 stamina=0")
	case r.hasMap && len(r.boxes.all) > 0:
		return Trace{}, inLine(r.boxes.lines[0], words.Error("trace.map-and-boxes", "map", "# map:"))
	case len(r.trace.Rows) == 0:
		return Trace{}, words.Error("trace.no-commands")
	}
	if err := cmp.Or(r.thousands.check(&r.trace), r.boxes.checkStart(&r.trace.Start)); err != nil {
		return Trace{}, err
	}
	r.trace.World = physics.NewWorld(r.boxes.all...)
	return r.trace, nil
}
