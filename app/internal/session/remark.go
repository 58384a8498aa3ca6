package session

import (
	"slices"
	"strings"

	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// Remark is what the control of a key should say of the last edit.
type Remark struct {
	Key, Text string
	Refused   bool
	Typed     string // a refused course or pattern, which is long enough to be worth mending
}

// Refusal is the remark on text that a control does not allow.
func Refusal(name, label, allowed, text string) Remark {
	why := words.Say("edit.refused", "label", label, "allowed", allowed, "typed", link.Quote(text))
	if strings.TrimSpace(text) == "" {
		why = words.Say("edit.empty", "label", label, "allowed", allowed)
	}
	return Remark{Key: name, Text: why, Refused: true}
}

// releaseRemark tells whose releases an edit of a key has set to 0, since they no longer came after the duck.
func releaseRemark(name string, early []link.Notice, scenarios int) Remark {
	var letters []string
	for slot := range scenarios {
		if slices.ContainsFunc(early, func(n link.Notice) bool { return n.Key == link.NameIn(slot, "release") }) {
			letters = append(letters, run.Letter(slot))
		}
	}
	switch {
	case letters == nil:
		return Remark{}
	case scenarios == 1:
		return Remark{Key: name, Text: words.Say("edit.release")}
	default:
		return Remark{Key: name, Text: words.Say("edit.release-of", "letters", words.List(letters))}
	}
}
