// Package dem reads a player's movement out of a GoldSrc .dem file, as a stream, and keeps nothing
// else of it: no names, ids or chat. What it keeps packs into bytes, and a stretch of that into a link.
package dem

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"

	"fuser2/physics/trace"
	"fuser2/physics/words"
)

// MaxBytes is the largest demo, and the largest zip.
const MaxBytes = 512 << 20

// Open reads a demo, or a zip that holds one. progress, unless it is nil, is
// called often with the share done, and returns false to cancel.
func Open(file io.ReaderAt, size int64, progress func(done float64) bool) (*Recording, error) {
	if size > MaxBytes {
		return nil, words.Error("dem.too-large", "mebibytes", MaxBytes>>20)
	}
	start := make([]byte, 2)
	if n, _ := file.ReadAt(start, 0); string(start[:n]) != "PK" {
		return readDemo(io.NewSectionReader(file, 0, size), size, progress)
	}
	entry, err := demoInZip(file, size)
	if err != nil {
		return nil, err
	}
	unpacked, err := entry.Open()
	if err != nil {
		return nil, unreadable(err)
	}
	defer func() { _ = unpacked.Close() }() // only read
	r, err := readDemo(unpacked, int64(entry.UncompressedSize64), progress)
	if err != nil {
		return nil, err
	}
	if _, err := io.Copy(io.Discard, unpacked); err != nil { // the checksum comes last
		return nil, errBadZip
	}
	return r, nil
}

func entriesOf(file io.ReaderAt, size int64) ([]*zip.File, error) {
	archive, err := zip.NewReader(file, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // a path does no harm, since nothing is written
		return nil, errBadZip
	}
	return archive.File, nil
}

// encrypted is a flag of a zip's entry.
const encrypted = 1

func demoInZip(file io.ReaderAt, size int64) (*zip.File, error) {
	entries, err := entriesOf(file, size)
	if err != nil {
		return nil, err
	}
	demos := withExtension(entries, ".dem")
	switch {
	case len(demos) == 0:
		return nil, words.Error("dem.zip.no-demo")
	case len(demos) > 1:
		return nil, words.Error("dem.zip.several", "demos", len(demos))
	case demos[0].Flags&encrypted != 0:
		return nil, words.Error("dem.zip.password")
	case demos[0].UncompressedSize64 > MaxBytes:
		return nil, words.Error("dem.zip.too-large", "mebibytes", MaxBytes>>20)
	default:
		return demos[0], nil
	}
}

func withExtension(entries []*zip.File, extension string) (found []*zip.File) {
	for _, entry := range entries {
		name := baseName(entry.Name)
		fromMacOS := strings.HasPrefix(name, "._") // it adds such a file for each real one
		if strings.EqualFold(path.Ext(name), extension) && !fromMacOS && !entry.Mode().IsDir() {
			found = append(found, entry)
		}
	}
	return found
}

// baseName is empty for a folder, whose name ends in a slash of either kind.
func baseName(file string) string {
	_, name := path.Split(strings.ReplaceAll(file, `\`, "/"))
	return name
}

var errBadZip = words.Error("dem.zip.damaged")

// otherFiles are those that people take for a demo, by how they start.
var otherFiles = map[string]error{
	"HL2DEMO":    words.Error("dem.source"),
	"PBDEMS2":    words.Error("dem.source-2"),
	"Rar!":       words.Error("dem.archive", "format", "RAR"),
	"7z\xbc\xaf": words.Error("dem.archive", "format", "7z"),
	"\x1f\x8b":   words.Error("dem.archive", "format", "gzip"),
	"BZh":        words.Error("dem.archive", "format", "bzip2"),
	"PK\x03\x04": words.Error("dem.zip.nested"),
}

var otherKinds = map[trace.FileKind]error{
	trace.XashDemo:  words.Error("dem.xash"),
	trace.MapFile:   words.Error("dem.map"),
	trace.TASScript: words.Error("dem.tas"),
	trace.TraceFile: words.Error("dem.trace"),
}

// notADemo says what a file is instead, by its first bytes.
func notADemo(start []byte) error {
	for signature, refusal := range otherFiles {
		if bytes.HasPrefix(start, []byte(signature)) {
			return refusal
		}
	}
	if len(start) == 0 {
		return words.Error("dem.empty")
	}
	return cmp.Or(otherKinds[trace.KindOf(start)], words.Error("dem.other-file"))
}

// unreadable words a failure to read. One that is not the file's own comes from unpacking a zip.
func unreadable(cause error) error {
	ofSystem, isOfSystem := errors.AsType[*fs.PathError](cause)
	switch {
	case errors.Is(cause, fs.ErrNotExist):
		return words.Error("dem.moved")
	case isOfSystem: // never in a browser
		return words.Error("dem.unreadable", "cause", ofSystem.Err)
	case errors.Is(cause, zip.ErrAlgorithm):
		return words.Error("dem.zip.method")
	default:
		return errBadZip
	}
}
