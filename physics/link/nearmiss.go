package link

import "strings"

// nearestName returns the key that a name seems a slip for, or "".
func nearestName(name string) (nearest string) {
	const longest = 30
	if len(name) > longest {
		return ""
	}
	slot, rest := splitSlot(name)
	if len(name) > 2 && strings.ContainsRune("._-", rune(name[1])) && IsParam(name[2:]) { // "b_fps", "a.fps"
		if dotted := name[:1] + "." + name[2:]; IsParam(dotted) {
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
	for i := range params {
		p := &params[i]
		for _, spelling := range []string{p.Name, strings.TrimPrefix(p.Cvar, "!"), tidy(p.Label())} {
			if spelling != "" {
				consider(spelling, NameIn(slot, p.Name))
			}
		}
	}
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
