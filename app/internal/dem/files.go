package dem

import (
	"archive/zip"
	"bytes"
	"io"
	"path"
	"slices"
	"strings"

	"fuser2/physics/trace"
	"fuser2/physics/words"
)

// maxMapBytes is bsp.MaxBytes. Importing that would put the map's reader into the worker, which only passes a map on.
const maxMapBytes = 64 << 20

// Files is what one file holds: a demo, a map, or from a zip both.
type Files struct {
	Recording *Recording // nil for none
	Map       []byte     // not yet checked; nil for none
	MapName   string     // within a zip; empty if the file is the map itself
	MapError  error      // why a map beside the zip's demo was left out
}

// OpenFiles is Open for a file that may also be a map, or a zip with one.
func OpenFiles(file io.ReaderAt, size int64, progress func(done float64) bool) (f Files, err error) {
	start := make([]byte, trace.KindBytes)
	n, _ := file.ReadAt(start, 0)
	if trace.KindOf(start[:n]) == trace.MapFile {
		f.Map, err = readMap(io.NewSectionReader(file, 0, size), uint64(size))
		return f, err
	}
	var maps []*zip.File
	hasDemo := true
	if strings.HasPrefix(string(start), "PK") && size <= MaxBytes {
		entries, err := entriesOf(file, size)
		if err != nil {
			return f, err
		}
		maps, hasDemo = withExtension(entries, ".bsp"), len(withExtension(entries, ".dem")) > 0
	}
	switch {
	case hasDemo:
		f.Recording, err = Open(file, size, progress)
	case len(maps) == 0:
		err = words.Error("dem.zip.nothing")
	case len(maps) > 1:
		err = words.Error("dem.zip.several-maps", "maps", len(maps))
	}
	if err != nil || len(maps) == 0 {
		return f, err
	}
	if !hasDemo {
		return f, f.unpackMap(maps[0])
	}
	named := slices.IndexFunc(maps, func(entry *zip.File) bool { return f.Recording.IsOn(entry.Name) })
	f.MapError = f.unpackMap(maps[max(named, 0)])
	return f, nil
}

// IsOn reports whether a file has the name of the recording's map.
func (r *Recording) IsOn(file string) bool {
	name := baseName(file)
	return strings.EqualFold(name, r.Map) || strings.EqualFold(strings.TrimSuffix(name, path.Ext(name)), r.Map)
}

func (f *Files) unpackMap(entry *zip.File) error {
	if entry.Flags&encrypted != 0 {
		return words.Error("dem.zip.password")
	}
	unpacked, err := entry.Open()
	if err != nil {
		return unreadable(err)
	}
	defer func() { _ = unpacked.Close() }() // only read
	f.MapName = shortName(baseName(entry.Name))
	f.Map, err = readMap(unpacked, entry.UncompressedSize64)
	return err
}

func readMap(stream io.Reader, size uint64) ([]byte, error) {
	if size > maxMapBytes {
		return nil, words.Error("bsp.too-large", "mebibytes", maxMapBytes>>20)
	}
	data := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := data.ReadFrom(stream); err != nil { // neither stream gives more than its size
		return nil, unreadable(err)
	}
	return data.Bytes(), nil
}
