package scenario

import (
	"slices"
	"strings"

	"fuser2/physics/link"
	"fuser2/physics/words"
)

// Set returns the link with a key changed, as if "&key=text" were added to it. The key is an option, or a Param
// with or without "b.", "c." or "d." before it. Empty text resets an option. A value that is not allowed gives a notice,
// and the nearest that is, if one is near. A Param set to what it would be anyway follows the first scenario, or the game, again.
func (l Link) Set(key, text string) (Link, *Notice) {
	e := link.Read(key, text)
	if e.Option >= 0 && e.Value == "" && strings.TrimSpace(e.Text) == "" {
		l.options[e.Option] = ""
		return l, nil
	}
	l.write(e)
	if e.Param >= 0 {
		l.others = max(l.others, e.Slot)
		l.forgetIfImplied(e.Slot, e.Param, e.Slot)
	}
	return l, l.noticeOf(e)
}

// forgetIfImplied drops key i of a scenario, if that changes no scenario from that one up to last.
func (l *Link) forgetIfImplied(slot, i, last int) {
	without := l.own
	without[slot][i] = ""
	for s := slot; s <= last; s++ {
		if link.Resolve(&without[0], &without[s]) != link.Resolve(&l.own[0], &l.own[s]) {
			return
		}
	}
	l.own = without
}

// Mend returns the link as Visit would read it back: without the first scenario's
// needless keys, and with no release that comes before its duck.
func (l Link) Mend() (Link, []Notice) {
	notices := l.dropEarlyReleases()
	for i := range l.own[0] {
		if l.own[0][i] != "" {
			l.forgetIfImplied(0, i, l.others)
		}
	}
	return l, notices
}

func (l *Link) dropEarlyReleases() (notices []Notice) {
	for slot, v := range l.allValues() { // each is judged as it was, not by the first's mended release
		release := v.Of("release")
		if ms := v.Number("release"); ms != 0 && ms <= v.Number("duck") {
			allowed := words.Say("allowed.release", "duck", v.Number("duck"), "max", link.Lookup("release").Max)
			notices = append(notices, Notice{Key: link.NameIn(slot, "release"), Value: release, Allowed: allowed, Used: "0"})
			release = "0"
		}
		if now := l.Values(slot); now.Of("release") != release {
			l.own[slot].Set("release", release)
		}
	}
	return notices
}

// WithScenarios returns the link with its options kept and these scenarios,
// each written as briefly as can be. Any past MaxScenarios are left out. Each place that is left keeps its name.
func (l Link) WithScenarios(scenarios ...Scenario) Link {
	l = l.withValues(valuesOf(scenarios))
	l.setNames(l.Names())
	return l
}

func (l Link) withValues(scenarios []link.Values) Link {
	l.own, l.others = [MaxScenarios]link.Values{}, 0
	for slot := range min(len(scenarios), MaxScenarios) {
		l.others, l.own[slot] = slot, link.Differences(&l.own[0], &scenarios[slot])
	}
	return l
}

// WithCopyOf returns the link with one more scenario, if there is room. The copy has no name.
func (l Link) WithCopyOf(slot int) Link {
	if l.Count() < MaxScenarios {
		l.others++
		*l.name(l.others) = ""
		if slot > 0 {
			l.own[l.others] = l.own[slot]
		}
	}
	return l
}

// Without returns the link without a scenario, unless that is the only one.
func (l Link) Without(slot int) Link {
	if l.others == 0 {
		return l
	}
	l.setNames(slices.Delete(l.Names(), slot, slot+1))
	if slot == 0 {
		l = l.withValues(l.allValues()[1:])
	} else {
		_ = slices.Delete(l.own[:], slot, slot+1) // in place
		l.others--
	}
	return l
}

// Swapped returns the link with two scenarios exchanged. Each place after the first keeps the keys that were its own,
// even where they equal the first's.
func (l Link) Swapped(i, j int) Link {
	values := l.allValues()
	values[i], values[j] = values[j], values[i]
	swapped := l.withValues(values)
	*swapped.name(i), *swapped.name(j) = *l.name(j), *l.name(i)
	for slot := 1; slot <= l.others; slot++ {
		for key, own := range &l.own[slot] {
			if own != "" {
				swapped.own[slot][key] = values[slot][key]
			}
		}
	}
	return swapped
}

// Forget returns the link with a scenario following the first in a Param.
func (l Link) Forget(slot int, name string) Link {
	l.own[slot].Set(name, "")
	return l
}
