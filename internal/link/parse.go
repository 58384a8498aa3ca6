package link

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"fuser2/internal/address"
)

// MaxBytes is the longest link that any page reads.
const MaxBytes = 8192

// ErrTooLong refuses a link of more than 8 kB.
var ErrTooLong = errors.New("this link is longer than the limit of 8 kB (8,192 bytes)")

// Parse reads a whole address or only its fragment. Each part that cannot be
// used gives a notice, and the rest is kept. The only error is ErrTooLong.
func Parse(text string) (Link, []Notice, error) {
	return Link{}.Visit(text)
}

// Visit is Parse for an address of a page that shows l by itself. Only a
// scenario's keys replace l; options alone change how it is shown.
func (l Link) Visit(text string) (Link, []Notice, error) {
	if len(text) > MaxBytes {
		return Link{}, nil, ErrTooLong
	}
	found := pairs(text)
	var named [MaxScenarios]bool
	for _, pair := range found {
		if slot, isScenario := scenarioOf(pair.Key); isScenario {
			l, named[slot] = Link{}, true
		}
	}
	var notices []Notice
	for _, pair := range found {
		if notice := l.write(pair.Key, pair.Value); notice != nil {
			notices = append(notices, *notice)
		}
	}
	for i := range notices {
		l.explain(&notices[i])
	}
	l.closeGaps(named)
	l, mended := l.Mend()
	return l, append(notices, mended...), nil
}

// NamesKeys reports whether an address says anything to the calculator.
func NamesKeys(text string) bool {
	return len(text) > MaxBytes || len(pairs(text)) > 0
}

// scenarioOf tells which scenario a key speaks of. The version stands for the
// first, since "v=1" alone is the link of the default scenario.
func scenarioOf(name string) (slot int, found bool) {
	if slot, i := splitName(name); i >= 0 {
		return slot, true
	}
	slot = slices.Index([]string{"v", "b", "c", "d"}, name)
	return slot, slot >= 0
}

func isKnown(name string) bool {
	_, isScenario := scenarioOf(name)
	return isScenario || Lookup(name) != nil
}

// pairs keeps what is meant for the calculator: of a repeated key the last, and
// nothing of the host's keys or of the prose after the link.
func pairs(text string) (kept []address.Pair) {
	found := address.Pairs(text)
	last := -1
	for i := range found {
		p := &found[i]
		if p.Key, p.Value = fromCvar(p.Key, p.Value); isKnown(p.Key) && !isTheHosts(*p) {
			last = i
		}
	}
	if last >= 0 && !allows(found[last]) {
		if before, cut := cutProse(found[last]); cut {
			found[last].Value, found = before, found[:last+1]
		}
	}
	found = slices.DeleteFunc(found, isTheHosts)
	for i, p := range found {
		if !slices.ContainsFunc(found[i+1:], func(later address.Pair) bool { return later.Key == p.Key }) {
			kept = append(kept, p)
		}
	}
	return kept
}

func cutProse(p address.Pair) (before string, cut bool) {
	before, cut = address.CutProse(p.Value)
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

func allows(p address.Pair) bool {
	return new(Link).write(p.Key, p.Value) == nil
}

// isTheHosts is true of a query's key that is not ours, nor a slip for one.
// Hosts use single letters too, as in "?v=20240".
func isTheHosts(p address.Pair) bool {
	if len(p.Key) == 1 {
		return p.InQuery && !allows(p)
	}
	return p.InQuery && !isKnown(p.Key) && nearestName(p.Key) == ""
}

// checkOther reads the keys that set nothing: the version, and "b=a" for a copy of the first scenario.
func checkOther(name, text string) *Notice {
	switch slot, found := scenarioOf(name); {
	case !found:
		return unknownKey(name, text)
	case slot == 0 && text != "1":
		return &Notice{Key: name, Value: text, Allowed: "1 (a higher one comes from a newer release)", Used: "1"}
	case slot > 0 && text != "a":
		return &Notice{Key: name, Value: text, Allowed: "a, which makes it a copy of A", Used: "a"}
	default:
		return nil
	}
}

// closeGaps makes a link with "c." keys but no "b." keys one of two scenarios.
func (l *Link) closeGaps(named [MaxScenarios]bool) {
	edit := &l.options[indexOf(options[:], "edit")]
	for slot := 1; slot < MaxScenarios; slot++ {
		if !named[slot] {
			continue
		}
		l.others++
		l.own[slot], l.own[l.others] = Values{}, l.own[slot]
		if *edit == letter(slot) {
			*edit = letter(l.others)
		}
	}
}
