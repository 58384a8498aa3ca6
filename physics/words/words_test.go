package words

import (
	"errors"
	"fmt"
	"testing"
)

// russian has the rules of CLDR for that language, and none of its words but for these tests.
const russian = `
language.decimal = ,
language.group = \u00a0
language.separator = ,\u0020
language.tied = — мс
language.plural.one = v = 0 and i % 10 = 1 and i % 100 != 11
language.plural.few = v = 0 and i % 10 = 2..4 and i % 100 != 12..14
language.plural.many = v = 0 and i % 10 = 0 or v = 0 and i % 10 = 5..9 or v = 0 and i % 100 = 11..14
list.and = {others} и {last}
list.range = с {first} по {last}
# A comment = no entry
hops = {n} {n, plural, =0 {нет} one {прыжок} few {прыжка} many {прыжков} other {прыжка (дробь)}}
turned = Сначала {second}, \
  потом {first}.
numbers = {x, number, 0.00} {x, number, 0.###} {x, number, #,##0} {x, number, +0.0;-0.0} {x}
nested = {fatal, select, true {{n, plural, one {Один} other {Все {n}}}} other {Никто}}.
placed = Строка {line} — {fault}.
fault = Нет столбца {name}.
`

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPluralFormsFollowTheCataloguesRules(t *testing.T) {
	defer Use(russian)()
	for n, want := range map[float64]string{
		0: "0 нет", 1: "1 прыжок", 21: "21 прыжок", 11: "11 прыжков", 3: "3 прыжка", 13: "13 прыжков", 104: "104 прыжка",
		20: "20 прыжков", 9: "9 прыжков", 1.5: "1,5 прыжка (дробь)",
	} {
		expect(t, Say("hops", "n", n), want)
	}
}

func TestValuesGoByNameAndStayText(t *testing.T) {
	defer Use(russian)()
	expect(t, Say("turned", "first", "{second}", "second", uint8(2)), "Сначала 2, потом {second}.")
	expect(t, Form("turned", "first", "second"), "Сначала {second}, потом {first}.")
	expect(t, Say("turned", "first", "32 юн.", "second", "8 юн."), "Сначала 8 юн., потом 32 юн.")
	expect(t, Say("nested", "fatal", true, "n", 5), "Все 5.")
	expect(t, Say("nested", "fatal", false, "n", 5), "Никто.")
}

func TestAnErrorMayBeAValueAndADashStaysWithItsWord(t *testing.T) {
	defer Use(russian)()
	expect(t, Sentence(Error("placed", "line", 3, "fault", Error("fault", "name", "yaw"))), "Строка 3\u00a0— нет столбца yaw.")
}

func TestNumbersAndListsAreTheLanguages(t *testing.T) {
	restore := Use(russian)
	expect(t, Say("numbers", "x", 1234567.125), "1234567,13 1234567,125 1\u00a0234\u00a0567 +1234567,1 1234567,125")
	expect(t, Say("numbers", "x", -100), "-100,00 -100 -100 -100,0 -100")
	expect(t, Ranges([]int{1, 2, 4, 5, 6, 9}), "1, 2, с 4 по 6 и 9")
	if x, isNumber := Number(Fixed(-2.5, 1)); x != -2.5 || !isNumber {
		t.Errorf("read back %v, %v", x, isNumber)
	}
	restore()
	expect(t, Ranges([]int{1, 2, 3, 7, 8}), "1 to 3, 7 and 8")
	expect(t, Paragraph("", "One.", "", "Two."), "One. Two.")
}

func TestAnErrorIsASentenceForAVisitorAndAClauseForGo(t *testing.T) {
	err := Error("turned", "first", 1, "second", 2) // made before its language is known
	restore := Use(russian)
	expect(t, err.Error(), "сначала 2, потом 1")
	expect(t, Sentence(fmt.Errorf("wrapped: %w", err)), "Сначала 2, потом 1.")
	restore()
	expect(t, Sentence(errors.New("no memory")), "Something went wrong: no memory.")
}

func TestAMissingEntryOrValuePanics(t *testing.T) {
	for _, name := range []string{"no such entry", "list.and"} {
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("%s was said", name)
				}
			}()
			Say(name, "last", 1)
		}()
	}
}
