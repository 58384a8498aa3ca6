package page

import (
	"regexp"
	"testing"

	"fuser2/app/internal/ui/uitest"
)

func TestTheCreditHasItsLinkInsideItsSentence(t *testing.T) {
	shown := uitest.Render(credit())
	uitest.Want(t, shown.Texts("a"), "Stamina in Counter-Strike 1.6")
	uitest.Want(t, shown.Texts("p"), "Jiangwei Chong described the rules in\u00a0 Stamina in Counter-Strike 1.6 . "+
		"The last two sections show where the game differs from that article, or does more than it describes.")
}

func TestOnlyTheSevenRulesAreNumbered(t *testing.T) {
	var numbers []string
	for _, title := range uitest.Render(Learn().render()).Texts("h3") {
		numbers = append(numbers, regexp.MustCompile(`^\d\. `).FindString(title))
	}
	uitest.Want(t, numbers, "1. ", "2. ", "3. ", "4. ", "5. ", "6. ", "7. ", "", "")
}
