package words

import (
	"math"
	"strconv"
	"strings"
)

// pluralForm returns the first of CLDR's categories whose rule in the catalogue holds for a number.
func pluralForm(x float64) string {
	for _, form := range []string{"zero", "one", "two", "few", "many"} {
		if rule, has := current.entries["language.plural."+form]; has && ruleHolds(rule, math.Abs(x)) {
			return form
		}
	}
	return "other"
}

// ruleHolds reads a rule such as "v = 0 and i % 10 = 2..4 or i = 0".
func ruleHolds(rule string, x float64) bool {
	for alternative := range strings.SplitSeq(rule, " or ") {
		holds := true
		for relation := range strings.SplitSeq(alternative, " and ") {
			holds = holds && relationHolds(relation, x)
		}
		if holds {
			return true
		}
	}
	return false
}

// relationHolds knows two operands: i is the whole part, and v is 0 if there is no fraction.
func relationHolds(relation string, x float64) bool {
	left, ranges, _ := strings.Cut(strings.ReplaceAll(relation, " ", ""), "=")
	left, negated := strings.CutSuffix(left, "!")
	operand, modulus, hasModulus := strings.Cut(left, "%")
	whole, fraction := math.Modf(x)
	n := int(whole)
	if operand == "v" {
		n = int(math.Ceil(fraction))
	}
	if hasModulus {
		n %= integer(modulus)
	}
	for span := range strings.SplitSeq(ranges, ",") {
		from, to, isRange := strings.Cut(span, "..")
		if n == integer(from) || isRange && integer(from) < n && n <= integer(to) {
			return !negated
		}
	}
	return negated
}

func integer(text string) int {
	n, err := strconv.Atoi(text)
	if err != nil {
		panic("words: a plural rule has the number " + text)
	}
	return n
}
