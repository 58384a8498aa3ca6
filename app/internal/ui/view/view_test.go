package view

import (
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/ui/uitest"
)

func sceneOf(address string) Scene { return New("v", address).Scene() }

func TestAFormPassesOnTheChangesOfKeysAlone(t *testing.T) {
	v, edits := New("v", "hops=1"), 0
	v.onEdit = func() { edits++ }
	v.onChange(app.Context{}, uitest.Change("text", "block.gap", "5"))
	v.onChange(app.Context{}, uitest.Change("text", "fps", "60"))
	uitest.Equal(t, v.Scene().Link.Fragment(), "v=1&fps=60&hops=1")
	uitest.Equal(t, edits, 1)
}

func TestAPanelWorksOnlyWhileNoSliderMovesAndNoRunIsAwaited(t *testing.T) {
	var calls []string
	v := New("v", "hops=1")
	v.AfterRender = func(Scene) { calls = append(calls, "start") }
	v.BeforeRuns = func() { calls = append(calls, "stop") }
	v.Rendered()
	v.holdDetails()
	v.Rendered()
	uitest.Want(t, calls, "start")

	v.sliding = false
	v.Session.SetTogether(map[string]string{"hops": "100", "fps": "1000"})
	v.Rendered()
	v.Rendered()
	uitest.Want(t, calls, "start", "stop")
}

func TestAToolNamesItsScenarioOnlyInAComparison(t *testing.T) {
	uitest.Equal(t, sceneOf("hops=1").ForScenario("Yes."), "Yes.")
	uitest.Equal(t, sceneOf("hops=1&b.fps=60&edit=b").ForScenario("Yes."), "Scenario B. Yes.")
}
