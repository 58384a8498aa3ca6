package widget

import (
	"testing"

	"fuser2/app/internal/ui/uitest"
	"fuser2/physics/link"
)

func TestASliderCarriesItsRangeItsUnitAndItsMistake(t *testing.T) {
	f := Field{Domain: link.Lookup("duck").Labelled(), ID: "x", Name: "duck", Label: "Duck", Value: "30", Remark: "No.", Mistaken: true}
	f.Min, f.Max = 10, 900
	shown := uitest.Render(Slider{f, "off-page"}.Render())
	uitest.Want(t, shown.Values("div", "class"), "control off-page")
	uitest.Want(t, shown.Values("label", "for"), "x")
	uitest.Want(t, shown.Values("input", "type"), "text", "range")
	uitest.Want(t, shown.Values("input", "name"), "duck", "duck")
	uitest.Want(t, shown.Values("input", "data-value"), "=30", "=30")
	uitest.Want(t, shown.Values("input", "data-range"), "10 900", "")
	uitest.Want(t, shown.Values("input", "max"), "", "900")
	uitest.Want(t, shown.Texts(".unit"), "ms")
	uitest.Want(t, shown.Values(".mistake", "role"), "alert")
}

func TestAnEmptyChoiceComesBackEmptyButTheSameTypedTextDoesNot(t *testing.T) {
	f := Field{Domain: link.Domain{Choices: []link.Choice{{Label: "All"}, {Value: "lj", Label: "Long"}}}}
	shown := uitest.Render(f.Render())
	uitest.Want(t, shown.Values("option", "selected"), "true", "false")
	standIn := shown.Values("option", "value")[0]
	_, chosen, _ := Control(uitest.Change("select-one", "kind", standIn))
	_, typed, _ := Control(uitest.Change("text", "kind", standIn))
	uitest.Want(t, []string{chosen, typed}, "", "(empty)")
}
