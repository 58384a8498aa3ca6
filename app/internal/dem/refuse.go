package dem

import (
	"bytes"
	"errors"
	"io/fs"

	"fuser2/physics/words"
)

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
	return words.Error("dem.other-file")
}

func unreadable(cause error) error {
	if errors.Is(cause, fs.ErrNotExist) {
		return words.Error("dem.moved")
	}
	return words.Error("dem.unreadable", "cause", cause.Error())
}
