// Package dem reads a player's movement out of a GoldSrc .dem file, as a stream, and keeps nothing
// else of it: no names, ids or chat. What it keeps packs into bytes, and a stretch of that into a link.
package dem

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"
)

// MaxBytes is the largest demo, and the largest zip.
const MaxBytes = 512 << 20

// ErrCancelled means that the progress function asked to stop.
var ErrCancelled = errors.New("reading the demo was cancelled")

var errTooLarge = errors.New("this is larger than the limit of 512 MiB, which is over two hours at 100 fps: record a shorter demo")

const unpackIt = " archive: unpack it, and open the .dem file from it"

// otherKinds are the files that people take for a demo, by how they start.
var otherKinds = []struct{ start, refusal string }{
	{"HL2DEMO", "this is a Source-engine demo, as of CS:S or CS:GO: open one recorded in CS 1.6 or Half-Life"},
	{"PBDEMS2", "this is a Source 2 demo, as of CS2: open one recorded in CS 1.6 or Half-Life"},
	{"Rar!", "this is a RAR" + unpackIt}, {"7z\xbc\xaf", "this is a 7z" + unpackIt},
	{"\x1f\x8b", "this is a gzip" + unpackIt}, {"BZh", "this is a bzip2" + unpackIt},
	{"PK\x03\x04", "this is a zip inside a zip: unpack both, and open the .dem file"},
}

func refuseKind(start []byte) error {
	for _, kind := range otherKinds {
		if bytes.HasPrefix(start, []byte(kind.start)) {
			return errors.New(kind.refusal)
		}
	}
	if len(start) == 0 {
		return errors.New("this file is empty: open a .dem file, or a .zip that holds one")
	}
	return errors.New(`this is not a GoldSrc demo, which starts with "HLDEMO": open a .dem file, or a .zip that holds one`)
}

// Open reads a demo, or a zip that holds one. progress, unless it is nil, is
// called often with the share done, and returns false to cancel.
func Open(file io.ReaderAt, size int64, progress func(done float64) bool) (*Recording, error) {
	if size > MaxBytes {
		return nil, errTooLarge
	}
	within := func(size int64) func(int64) bool {
		return func(offset int64) bool { return progress == nil || progress(float64(offset)/float64(size+1)) }
	}
	start := make([]byte, 2)
	if n, _ := file.ReadAt(start, 0); string(start[:n]) != "PK" {
		return read(io.NewSectionReader(file, 0, size), within(size))
	}
	entry, err := demoIn(file, size)
	if err != nil {
		return nil, err
	}
	unpacked, err := entry.Open()
	if err != nil {
		return nil, fmt.Errorf("the demo in this zip cannot be unpacked (%w): unpack it yourself, and open the .dem file", err)
	}
	defer func() { _ = unpacked.Close() }() // only read
	r, err := read(unpacked, within(int64(entry.UncompressedSize64)))
	if err != nil {
		return nil, err
	}
	if _, err := io.Copy(io.Discard, unpacked); err != nil { // the checksum comes last
		return nil, errBadZip
	}
	return r, nil
}

var errBadZip = errors.New("this zip is damaged or cut off: download it again, or open the .dem file itself")

func demoIn(file io.ReaderAt, size int64) (*zip.File, error) {
	archive, err := zip.NewReader(file, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // nothing is written anywhere
		return nil, errBadZip
	}
	var demos []*zip.File
	for _, entry := range archive.File {
		if name := path.Base(entry.Name); strings.EqualFold(path.Ext(name), ".dem") && !strings.HasPrefix(name, "._") { // macOS adds those
			demos = append(demos, entry)
		}
	}
	const encrypted = 1
	switch {
	case len(demos) == 0:
		return nil, errors.New("this zip holds no .dem file: open one that does, or the demo itself")
	case len(demos) > 1:
		return nil, fmt.Errorf("this zip holds %d demos: unpack it, and open one of them", len(demos))
	case demos[0].Flags&encrypted != 0:
		return nil, errors.New("this zip has a password: unpack it, and open the .dem file")
	case demos[0].UncompressedSize64 > MaxBytes:
		return nil, fmt.Errorf("unpacked, %w", errTooLarge)
	default:
		return demos[0], nil
	}
}
