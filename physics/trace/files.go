package trace

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"fuser2/physics/words"
)

// FileKind is one of the files that players keep side by side, and take for each other.
type FileKind string

// The kinds that KindOf knows.
const (
	TraceFile  FileKind = "trace"
	DemoFile   FileKind = "demo"
	XashDemo   FileKind = "xash"
	SourceDemo FileKind = "source"
	MapFile    FileKind = "map" // compiled, or an editor's
	TASScript  FileKind = "tas"
)

// KindBytes is how much of a file KindOf looks at.
const KindBytes = 16 << 10

var signatures = map[string]FileKind{
	"HLDEMO\x00": DemoFile, "IDEM": XashDemo, "HL2DEMO": SourceDemo, "PBDEMS2": SourceDemo,
	"\x1e\x00\x00\x00": MapFile, "\x1d\x00\x00\x00": MapFile, "VBSP": MapFile, "IBSP": MapFile, // GoldSrc, Quake and their heirs
	"\xcd\xcc\x0c\x40RMF": MapFile, "JHMF": MapFile, // saved by Hammer and by J.A.C.K.
}

// KindOf tells a file by its start. It returns "" for one that it does not know.
func KindOf(start []byte) FileKind {
	for signature, kind := range signatures {
		if bytes.HasPrefix(start, []byte(signature)) {
			return kind
		}
	}
	text, _ := decode(start[:min(len(start), KindBytes)])
	words := wordsWithoutComments(strings.ToLower(text))
	switch {
	case len(words) < 2:
		return ""
	case words[0] == "version" && isWhole(words[1]) && isScript(words):
		return TASScript
	case words[0] == "{" && strings.Contains(text, `"classname" "`), words[0] == "versioninfo" && words[1] == "{":
		return MapFile
	case strings.Contains(text, "# settings:"):
		return TraceFile
	default:
		return ""
	}
}

func wordsWithoutComments(text string) (words []string) {
	for line := range strings.Lines(text) {
		code, _, _ := strings.Cut(line, "//")
		words = append(words, strings.Fields(code)...)
	}
	return words
}

func isWhole(word string) bool {
	_, err := strconv.Atoi(word)
	return err == nil
}

// isScript looks for the word that opens the commands: "frames" in HLTAS, and "start" in the scripts for Source.
func isScript(words []string) bool {
	return slices.Contains(words, "frames") || slices.Contains(words, "start")
}

// notATrace refuses each of the other kinds, and gives nil for any other file.
func notATrace(kind FileKind) error {
	switch kind {
	case "", TraceFile:
		return nil
	case DemoFile:
		return words.Error("trace.demo", "command", "fuser2 demo")
	default:
		return words.Error("trace.other-file", "kind", string(kind), "columns", words.List(requiredColumns))
	}
}
