package view

import (
	"testing"

	"fuser2/app/internal/ui/uitest"
	"fuser2/app/internal/ui/widget"
)

func settingsOf(address string) *uitest.Element {
	all := Settings{Filled: true}
	return uitest.Render(all.Render(sceneOf(address)))
}

func TestAGroupCountsItsChangedKeys(t *testing.T) {
	uitest.Want(t, settingsOf("hops=2&tail=10&gravity=700").Texts(".changed"), "2 changed", "1 changed")
}

func TestTheHopEditorSpellsOutEachHop(t *testing.T) {
	shown := settingsOf("hops=2&pattern=s3n")
	uitest.Want(t, shown.Texts(".hop-editor button"), "s", "3", "n", "1")
	uitest.Want(t, shown.Values(".hop-editor button", "title"),
		"Hop 1, s: standup", "Hop 1, 3 frames on the ground after it",
		"Hop 2, n: normal", "Hop 2, 1 frame on the ground after it, as set below")
	uitest.Want(t, shown.Values(".fog", "disabled"), "false", "true")
}

func TestASpeedOfNoWeaponAsksForOne(t *testing.T) {
	last := func(speed string) string {
		options := uitest.Render(weaponPicker(widget.Field{Value: speed})).Texts("option")
		return options[len(options)-1]
	}
	uitest.Want(t, []string{last("250"), last("251")}, "Zoomed AWP, G3SG1, SG550", "Pick a weapon…")
}

func TestTheSkillOfAHandIsPressedAndExplained(t *testing.T) {
	shown := uitest.Render(sceneOf("hops=1&air=human&strafes=3&insync=43").Skills())
	uitest.Want(t, shown.Texts("button"), "Beginner", "Average", "Skilled", "Expert")
	uitest.Want(t, shown.Values("button", "aria-pressed"), "true", "false", "false", "false")
	uitest.Want(t, shown.Values("button", "title")[:1], "This sets a prestrafe of 259 u/s, 3 strafes and a sync of 43")
}

func TestTheTechniquePickerNamesAPatternThatItCannotShow(t *testing.T) {
	uitest.Want(t, uitest.Render(techniquePicker("s").Render()).Texts("fieldset"), "Technique Normal Standup Stay ducked")
	uitest.Want(t, uitest.Render(techniquePicker("s").Render()).Values("input", "checked"), "false", "true", "false")
	uitest.Want(t, uitest.Render(techniquePicker("t").Render()).Texts("legend"), "Technique: double duck")
	uitest.Want(t, uitest.Render(techniquePicker("ns").Render()).Texts("legend"), "Technique: normal, then standup")
}
