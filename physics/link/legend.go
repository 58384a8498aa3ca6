package link

import (
	"slices"

	"fuser2/physics/words"
)

// Words says in a few plain words what kind of hops a pattern holds. Two patterns may have the same words.
func (p Pattern) Words() string {
	const mostStretches = 3
	var stretches []string // of hops with one technique
	count := 0
	for i, move := range p {
		count++
		if p.After(i) != move.Technique {
			stretches, count = append(stretches, words.Say("legend.times", "technique", move.Technique.String(), "count", count)), 0
		}
	}
	var text string
	switch last := len(stretches) - 1; {
	case last < 0:
		return ""
	case last == 0:
		text = p.withFogs(p[0].Technique.String())
	case last < mostStretches:
		text = words.Say("legend.then", "first", words.Series(stretches[:last]), "last", stretches[last])
	default:
		text = words.Say("legend.mixed")
	}
	if slices.ContainsFunc(p, func(m Move) bool { return m.Fog == Jumpbug }) {
		return words.Say("legend.with-jumpbug", "hops", text)
	}
	return text
}

// withFogs lists the frames on the ground, if they are few and the pattern gives them all.
func (p Pattern) withFogs(technique string) string {
	const mostFogs = 6
	var fogs []string
	for _, move := range p {
		if move.Fog > 0 {
			fogs = append(fogs, words.Shortest(float64(move.Fog)))
		}
	}
	switch {
	case fogs == nil:
		return technique
	case !slices.ContainsFunc(p, func(m Move) bool { return m.Fog != p[0].Fog }):
		fogs = fogs[:1]
	case len(fogs) < len(p) || len(fogs) > mostFogs:
		return words.Say("legend.mixed-fog", "technique", technique)
	}
	return words.Say("legend.fogs", "technique", technique, "fogs", words.Series(fogs))
}

// apartFrom names the first thing that the pattern does otherwise than another, or is empty.
func (p Pattern) apartFrom(other Pattern) string {
	for i := range len(p) + len(other) { // patterns that agree for so long agree for ever
		a, b := p[i%len(p)], other[i%len(other)]
		what, value := "", 0
		switch {
		case a == b:
			continue
		case a.Technique != b.Technique:
			return words.Say("legend.technique", "hop", i+1, "technique", a.Technique.String())
		case a.ToEdge != b.ToEdge:
			return words.Say("legend.edge", "hop", i+1, "runs", a.ToEdge)
		case a.Fog != b.Fog && a.Fog == Jumpbug:
			return words.Say("legend.jumpbug", "hop", i+1)
		case a.Fog != b.Fog:
			what, value = "fog", a.Fog
		case a.DuckMs != b.DuckMs:
			what, value = "duck", a.DuckMs
		case a.BrakeTo != b.BrakeTo:
			what, value = "brake", a.BrakeTo
		case a.UpTo != b.UpTo:
			what, value = "up-to", a.UpTo
		default:
			what, value = "early", a.Early
		}
		if value == 0 { // the other's label tells them apart
			return ""
		}
		return words.Say("legend.move."+what, "hop", i+1, "value", value)
	}
	return ""
}

func (c Course) words() string {
	if len(c) == 1 {
		return words.Say("legend.gap", "gap", c[0].Gap, "rise", max(c[0].Rise, -c[0].Rise), "up", c[0].Rise > 0)
	}
	return words.Say("legend.blocks", "count", len(c))
}

// apartFrom names the first measure that differs from that of another course, which is as long.
func (c Course) apartFrom(other Course) string {
	for i, block := range c {
		switch {
		case block.Gap != other[i].Gap:
			return words.Say("legend.block.gap", "block", i+1, "units", block.Gap)
		case block.Length != other[i].Length:
			return words.Say("legend.block.length", "block", i+1, "units", block.Length)
		case block.Rise != other[i].Rise:
			return words.Say("legend.block.rise", "block", i+1, "units", block.Rise)
		}
	}
	return ""
}

// plainPhrase is phrase with no link syntax. Where a rival's pattern or course would read the same, it adds what tells them apart.
func plainPhrase(at int, value string, rivals []Values) string {
	key := &params[at]
	if !key.Pattern && !key.Course || value == NoCourse {
		return phrase(key, value)
	}
	text, _ := inWords(key, value, value)
	parts := []string{text}
	for i := range rivals {
		if rival := rivals[i][at]; rival != value {
			if _, detail := inWords(key, value, rival); detail != "" && !slices.Contains(parts, detail) {
				parts = append(parts, detail)
			}
		}
	}
	return words.Series(parts)
}

// inWords gives a detail only if the rival has the same text.
func inWords(key *Key, value, rival string) (text, detail string) {
	if key.Pattern {
		own, _ := ParsePattern(value)
		other, _ := ParsePattern(rival)
		text = own.Words()
		if text != "" && text == other.Words() {
			detail = own.apartFrom(other)
		}
		return text, detail
	}
	own, _ := ParseCourse(value)
	other, _ := ParseCourse(rival)
	text = own.words()
	if text == other.words() {
		detail = own.apartFrom(other)
	}
	return text, detail
}
