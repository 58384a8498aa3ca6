package view

import (
	"testing"

	"fuser2/app/internal/ui/uitest"
)

func TestTheBarSaysWhatIsEdited(t *testing.T) {
	for address, want := range map[string]string{
		"hops=1":                 "Editing A. Compare adds a second line.",
		"hops=1&b.fps=60":        "Editing A. The others change with it.",
		"hops=1&b=a&edit=b":      "Editing B only. It is still the same as A.",
		"hops=1&b.fps=60&edit=b": "B has its own Frame rate ×",
	} {
		uitest.Want(t, uitest.Render(sceneOf(address).ScenarioBar()).Texts(".help"), want)
	}
}

func TestTheBarsButtonsNameTheEditedScenario(t *testing.T) {
	bar := uitest.Render(sceneOf("hops=1&b.fps=60&edit=b").ScenarioBar())
	uitest.Want(t, bar.Values(".tabs button", "aria-pressed"), "false", "true")
	uitest.Want(t, bar.Values(".actions button", "title"), "Add a copy of B to change", "Swap B with A", "Remove B")
	alone := uitest.Render(sceneOf("hops=1").ScenarioBar())
	uitest.Want(t, alone.Values(".actions button", "disabled"), "false", "true", "true")
}
