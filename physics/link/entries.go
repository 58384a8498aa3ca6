package link

import (
	"slices"
	"strings"
	"unicode"

	"fuser2/physics/words"
)

// MaxBytes is the longest link that any page reads.
const MaxBytes = 8192

// ErrTooLong refuses a link of more than 8 kB.
var ErrTooLong = words.Error("link.too-long", "kilobytes", MaxBytes>>10, "bytes", MaxBytes)

// Entry is one key of a link with its value, as far as they can be read.
type Entry struct {
	Slot          int     // the scenario that it speaks of, or −1
	Param, Option int     // its place among Params or Options; the other is −1
	Text          string  // as written, but tidied, unless it is a title or a name
	Value         string  // in its standard spelling: the nearest that is allowed, or empty if none is near
	ByCvar        bool    // its key was written as the game's variable
	Rival         string  // the value that it overrides, if just one of the two was written so
	Notice        *Notice // nil if it is allowed. For a Param or an option, Used is left to the caller
}

// Entries reads a whole address or only its fragment. Its only error is ErrTooLong.
func Entries(address string) (entries []Entry, err error) {
	if len(address) > MaxBytes {
		return nil, ErrTooLong
	}
	for _, pair := range ownPairs(address) {
		e := Read(pair.Key, pair.Value)
		e.ByCvar, e.Rival = pair.byCvar, pair.rival
		entries = append(entries, e)
	}
	return entries, nil
}

// Read reads one key and its value.
func Read(name, text string) Entry {
	if isText(name) {
		text = Printable(text)
	} else {
		name, text = fromCvar(name, tidy(text))
	}
	e := Entry{Slot: scenarioOf(name), Option: OptionIndex(name), Text: text}
	_, e.Param = splitName(name)
	key := Lookup(name)
	if key == nil {
		e.Notice = checkOther(name, text)
		return e
	}
	var allowed bool
	e.Value, allowed = key.read(text)
	if allowed {
		return e
	}
	e.Notice = &Notice{Key: name, Value: text, Allowed: key.AllowedFor(text)}
	if e.Value != "" && key.Numeric() && strings.Contains(text, ",") {
		e.Notice.Allowed = words.Say("allowed.ungrouped", "number", e.Notice.Allowed)
	}
	return e
}

func allows(p Pair) bool { return Read(p.Key, p.Value).Notice == nil }

// scenarioOf tells which scenario a key speaks of, or gives −1. The version stands
// for the first, since "v=1" alone is the link of the default scenario.
func scenarioOf(name string) int {
	if slot, i := splitName(name); i >= 0 {
		return slot
	}
	return slices.Index([]string{"v", "b", "c", "d"}, name)
}

func isKnown(name string) bool {
	return scenarioOf(name) >= 0 || Lookup(name) != nil
}

// ownPairs keeps what is meant for the calculator: of a repeated key the last, and
// nothing of the host's keys or of the prose after the link.
func ownPairs(text string) (kept []Pair) {
	text, texts := cutTexts(text)
	found := Pairs(text)
	last := -1
	for i := range found {
		p := &found[i]
		written := p.Key
		p.Key, p.Value = fromCvar(p.Key, p.Value)
		p.byCvar = p.Key != written
		if isKnown(p.Key) && !isTheHosts(*p) {
			last = i
		}
	}
	if last >= 0 && !allows(found[last]) {
		if before, cut := withoutProse(found[last]); cut {
			found[last].Value, found = before, found[:last+1]
		}
	}
	found = slices.Concat(texts, slices.DeleteFunc(found, isTheHosts))
	for i, p := range found {
		for _, earlier := range found[:i] {
			if earlier.Key == p.Key && earlier.byCvar != p.byCvar {
				p.rival = Read(earlier.Key, earlier.Value).Value
			}
		}
		if !slices.ContainsFunc(found[i+1:], func(later Pair) bool { return later.Key == p.Key }) {
			kept = append(kept, p)
		}
	}
	return kept
}

// withoutProse is CutProse with an eye on what the key takes.
func withoutProse(p Pair) (before string, cut bool) {
	before, cut = CutProse(p.Value)
	switch key := Lookup(p.Key); {
	case key == nil || key.Numeric():
		return before, cut
	case cut: // a wrong word in a list is no prose
		return before, !key.List || !strings.HasPrefix(p.Value, before+",")
	default: // some scripts put no space before a word
		before = strings.TrimRightFunc(before, func(r rune) bool { return r > unicode.MaxASCII })
		return before, before != "" && before != p.Value
	}
}

// isTheHosts is true of a query's key that is not ours, nor a slip for one.
// Hosts use single letters too, as in "?v=20240", and a title or a name in a query is always theirs.
func isTheHosts(p Pair) bool {
	if len(p.Key) == 1 {
		return p.inQuery && !allows(p)
	}
	if !p.inQuery || isKnown(p.Key) {
		return p.inQuery && isText(p.Key)
	}
	meant := nearestName(p.Key)
	return meant == "" || isText(meant)
}

// checkOther reads the keys that set nothing: the version, and "b=a" for a copy of the first scenario.
func checkOther(name, text string) *Notice {
	switch slot := scenarioOf(name); {
	case slot < 0:
		return unknownKey(name, text)
	case slot == 0 && text != "1":
		return &Notice{Key: name, Value: text, Allowed: words.Say("allowed.version"), Used: "1"}
	case slot > 0 && text != "a":
		return &Notice{Key: name, Value: text, Allowed: words.Say("allowed.copy"), Used: "a"}
	default:
		return nil
	}
}
