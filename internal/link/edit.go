package link

import (
	"cmp"
	"slices"
	"strings"

	"fuser2/internal/address"
)

// Set returns the link with a key changed. Empty text resets an option. A value
// that is not allowed gives a notice, and the nearest that is, if one is near.
// A Param set to what it would be anyway follows the first scenario, or the game, again.
func (l Link) Set(name, text string) (Link, *Notice) {
	name, text = fromCvar(name, address.Tidy(text))
	if i := indexOf(options[:], name); i >= 0 && text == "" {
		l.options[i] = ""
		return l, nil
	}
	notice := l.write(name, text)
	if slot, i := splitName(name); i >= 0 {
		l.others = max(l.others, slot)
		l.forgetIfImplied(slot, i, slot)
		l.explain(notice)
	}
	return l, notice
}

// write stores one value. A notice about a Param still needs explain.
func (l *Link) write(name, text string) *Notice {
	key := Lookup(name)
	if key == nil {
		return checkOther(name, text)
	}
	value, ok := key.read(text)
	notice := &Notice{Key: name, Value: text}
	if slot, i := splitName(name); i >= 0 {
		l.own[slot][i] = cmp.Or(value, l.own[slot][i])
	} else {
		option := &l.options[indexOf(options[:], name)]
		if *option = cmp.Or(value, *option); *option == key.Default {
			*option = ""
		}
		notice.Used = cmp.Or(l.Option(name), "the default")
	}
	if ok {
		return nil
	}
	if notice.Allowed = key.AllowedFor(text); value != "" && key.Numeric() && strings.Contains(text, ",") {
		notice.Allowed += ", with no thousands separator"
	}
	return notice
}

// explain fills in the value that a Param ended up with, which can depend on later keys.
func (l *Link) explain(notice *Notice) {
	if notice == nil {
		return
	}
	if slot, i := splitName(notice.Key); i >= 0 {
		notice.Used = l.Values(slot)[i]
	}
}

// forgetIfImplied drops a scenario's key, if that changes none from it up to last.
func (l *Link) forgetIfImplied(slot, i, last int) {
	without := l.own
	without[slot][i] = ""
	for s := slot; s <= last; s++ {
		if resolve(&without[0], &without[s]) != resolve(&l.own[0], &l.own[s]) {
			return
		}
	}
	l.own = without
}

// Mend returns the link as Parse would read it back: without the first scenario's
// needless keys, and with no release that comes before its duck.
func (l Link) Mend() (Link, []Notice) {
	notices := l.dropEarlyReleases()
	for i := range params {
		if l.own[0][i] != "" {
			l.forgetIfImplied(0, i, l.others)
		}
	}
	return l, notices
}

func (l *Link) dropEarlyReleases() (notices []Notice) {
	at := indexOf(params[:], "release")
	for slot, v := range l.Scenarios() { // each is judged as it was, not by the first's mended release
		if release := v.Number("release"); release != 0 && release <= v.Number("duck") {
			notices = append(notices, Notice{
				Key: NameIn(slot, "release"), Value: v[at], Used: "0",
				Allowed: "0, or later than duck (" + v.Of("duck") + ") and at most " + FormatNumber(params[at].Max),
			})
			v[at] = "0"
		}
		if l.Values(slot)[at] != v[at] {
			l.own[slot][at] = v[at]
		}
	}
	return notices
}

// WithScenarios returns the link with its options kept and these scenarios,
// each written as briefly as can be. Any past MaxScenarios are left out.
func (l Link) WithScenarios(scenarios ...Values) Link {
	l.own, l.others = [MaxScenarios]Values{}, 0
	for slot := range min(len(scenarios), MaxScenarios) {
		l.others, l.own[slot] = slot, differences(&scenarios[slot], l.own[0])
	}
	return l
}

// differences returns the keys that a scenario must have of its own.
func differences(v *Values, inherited Values) (own Values) {
	if resolve(&inherited, &own)[gameAt] != v[gameAt] {
		own[gameAt] = v[gameAt]
	}
	for i, implied := range resolve(&inherited, &own) {
		if v[i] != implied {
			own[i] = v[i]
		}
	}
	return own
}

// WithCopyOf returns the link with one more scenario, if there is room.
func (l Link) WithCopyOf(slot int) Link {
	if l.Count() < MaxScenarios {
		if l.others++; slot > 0 {
			l.own[l.others] = l.own[slot]
		}
	}
	return l
}

// Without returns the link without a scenario, unless that is the only one.
func (l Link) Without(slot int) Link {
	switch {
	case l.others == 0:
	case slot == 0:
		l = l.WithScenarios(l.Scenarios()[1:]...)
	default:
		_ = slices.Delete(l.own[:], slot, slot+1) // in place
		l.others--
	}
	return l
}

// Forget returns the link with a scenario following the first in a Param.
func (l Link) Forget(slot int, name string) Link {
	l.own[slot][indexOf(params[:], name)] = ""
	return l
}
