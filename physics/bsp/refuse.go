package bsp

import (
	"bytes"

	"fuser2/physics/words"
)

// notAMap names the files that people take for a map, by how they start.
func notAMap(data []byte) error {
	kind := "other"
	for name, signatures := range map[string][]string{
		"quake": {"\x1d\x00\x00\x00", "BSP2", "2PSB"}, "quake-2": {"IBSP"}, "source": {"VBSP"},
		"demo": {"HLDEMO", "HL2DEMO"}, "wad": {"WAD3"}, "editor": {"\xcd\xcc\x0c\x40RMF", "JHMF", "{", "//", "versioninfo"},
		"archive": {"PK\x03\x04", "Rar!", "7z\xbc\xaf", "\x1f\x8b", "BZh"},
	} {
		for _, signature := range signatures {
			if bytes.HasPrefix(data, []byte(signature)) {
				kind = name
			}
		}
	}
	if len(data) == 0 {
		kind = "empty"
	}
	return words.Error("bsp.other-file", "kind", kind)
}

// damaged refuses a record that refers to something missing, or holds an impossible number.
func damaged(part string, index int) error {
	return words.Error("bsp.damaged", "part", part, "index", index)
}

func tooMany(part string, most int) error {
	return words.Error("bsp.too-many", "part", part, "most", most)
}
