package link

import (
	"cmp"
	"strconv"
	"strings"

	"fuser2/physics/words"
)

// Notice tells of a part of a link that could not be used as written.
type Notice struct {
	Key, Value string // as written
	Allowed    string // the values, or for an unknown key the keys, that would do
	Used       string // the value used instead; empty for an unknown key
	// Kept marks a mere warning: the value is used as written, but the game would cut it to Allowed.
	Kept bool
}

func unknownKey(name, text string) *Notice {
	names := []string{"v"}
	for _, key := range append(Params(), Options()...) {
		names = append(names, key.Name)
	}
	return &Notice{Key: name, Value: text, Allowed: words.Series(names)}
}

// Problem names the key, the value and what is allowed.
func (n Notice) Problem() string { return n.problem().Error() }

func (n Notice) problem() error {
	if n.Kept {
		return words.Error("notice.over-weapon", "key", n.Key, "value", n.Value, "lesser", n.Allowed)
	}
	if n.Used != "" {
		return words.Error("notice.bad-value", "key", n.Key, "value", Quote(n.Value), "allowed", n.Allowed)
	}
	return words.Error("notice.unknown-key", "key", Quote(n.Key), "value", Quote(n.Value), "meant", n.meant(), "keys", n.others())
}

func (n Notice) meant() string { return cmp.Or(nearestName(n.Key), "none") }

// others lists the few keys that are spelt most like the unknown one, after the one that was meant.
func (n Notice) others() string {
	const few = 3
	slot, rest := splitSlot(n.Key)
	rest = rest[:min(len(rest), longestName)]
	var names []string
	for fewest := 0; len(names) < few; fewest++ {
		for _, key := range append(Params(), Options()...) {
			name := key.Name
			if IsParam(name) {
				name = NameIn(slot, name)
			}
			if len(names) < few && slips(rest, key.Name) == fewest && name != n.meant() {
				names = append(names, name)
			}
		}
	}
	return words.List(names)
}

// String is Problem, and what was done about it, as sentences for a reader.
func (n Notice) String() string {
	if n.Used == "" {
		return words.Say("notice.ignored-key", "key", Quote(n.Key), "value", Quote(n.Value), "meant", n.meant(), "keys", n.others())
	}
	if n.Kept {
		return words.Sentence(n.problem())
	}
	return words.Paragraph(words.Sentence(n.problem()), words.Say("notice.used", "used", n.Used))
}

// Quote keeps a stranger's text short, and control characters out of terminals.
func Quote(text string) string {
	const longest = 40
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	escaped := strconv.Quote(text)
	return words.Say("label.quoted", "text", escaped[1:len(escaped)-1])
}

// longestName keeps the search for a slip quick.
const longestName = 30

// nearestName returns the key that a name seems a slip for, or "".
func nearestName(name string) (nearest string) {
	if len(name) > longestName {
		return ""
	}
	slot, rest := splitSlot(name)
	if len(name) > 2 && strings.ContainsRune("._-", rune(name[1])) && (IsParam(name[2:]) || name[2:] == "name") { // "b_fps", "a.fps"
		if dotted := name[:1] + "." + name[2:]; Lookup(dotted) != nil {
			return dotted
		}
		if name[0] == 'a' {
			return name[2:]
		}
		return ""
	}
	fewest := 2 + len(rest)/6 // the least count of slips that is too many
	consider := func(spelling, meant string) {
		if n := slips(rest, spelling); n < fewest {
			fewest, nearest = n, meant
		}
	}
	for _, p := range Params() {
		for _, spelling := range []string{p.Name, strings.TrimPrefix(p.cvar, "!"), paramSpellings[p.Name], tidy(p.Label())} {
			if spelling != "" {
				consider(spelling, NameIn(slot, p.Name))
			}
		}
	}
	consider("prestrafe", NameIn(slot, "speed"))
	consider("name", NameIn(slot, "name"))
	for i := range options {
		consider(options[i].Name, options[i].Name)
	}
	return nearest
}

// slips counts the letters to add, drop, change or swap between two words. A
// library for it would be one more module that programs importing ours must fetch.
func slips(a, b string) int {
	cost := make([][]int, len(a)+1)
	for i := range cost {
		cost[i] = make([]int, len(b)+1)
		for j := range cost[i] {
			switch {
			case i == 0 || j == 0:
				cost[i][j] = i + j
			case a[i-1] == b[j-1]:
				cost[i][j] = cost[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				cost[i][j] = 1 + min(cost[i-1][j], cost[i][j-1], cost[i-2][j-2])
			default:
				cost[i][j] = 1 + min(cost[i-1][j], cost[i][j-1], cost[i-1][j-1])
			}
		}
	}
	return cost[len(a)][len(b)]
}
