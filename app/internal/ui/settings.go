package ui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/physics/scenario"
)

// settingGroups lists the keys under each heading, in the order of their declaration.
var settingGroups = func() (groups [][]scenario.Param) {
	for _, p := range scenario.Params() {
		if last := len(groups) - 1; last >= 0 && groups[last][0].Group == p.Group {
			groups[last] = append(groups[last], p)
		} else if p.Group != "" {
			groups = append(groups, []scenario.Param{p})
		}
	}
	return groups
}()

// settings are all keys but the first three, folded.
func (v *view) settings() app.UI {
	return app.Div().Class("settings").Body(each(settingGroups, func(_ int, group []scenario.Param) app.UI {
		var stamp strings.Builder
		for i := range group {
			stamp.WriteString(group[i].Text(v.Edited()) + v.whyIdle(group[i].Key) + "&")
		}
		if v.Problem != nil {
			stamp.WriteString(v.Problem.String())
		}
		stamp.WriteByte(byte(v.Edited().Settings.Game))
		stamp.WriteString(strconv.FormatBool(v.shown))
		return memo(group[0].Group, stamp.String(), func() app.UI { return v.settingGroup(group) })
	})...)
}

func (v *view) settingGroup(group []scenario.Param) app.UI {
	defaults, changed := scenario.Default(v.Edited().Settings.Game), 0
	for _, p := range group {
		if p.Text(v.Edited()) != p.Text(&defaults) || p.Key == "game" && p.Number(&defaults) != 0 {
			changed++
		}
	}
	title := group[0].Group
	if !v.shown { // the folded controls can wait until the charts are up
		group = nil
	}
	controls := each(group, func(_ int, p scenario.Param) app.UI {
		switch f := v.paramField("setting", p.Key); p.Key {
		case "pattern":
			return f.render(v.patternEditor())
		case "maxspeed":
			return f.render(weaponPicker(f))
		default:
			return f.render()
		}
	})
	return app.Details().Body(
		app.Summary().Body(
			app.Span().Text(title),
			app.Span().Class("changed from-link").Hidden(changed == 0).Text(number(float64(changed))+" changed")),
		app.Div().Class("group").Body(controls...))
}

var weapons = []scenario.Choice{
	{Value: "260", Label: "Scout"},
	{Value: "250", Label: "Knife, pistols, grenades, C4, MP5, TMP, MAC-10, UMP"},
	{Value: "245", Label: "P90"},
	{Value: "240", Label: "AUG, Galil, FAMAS, XM1014"},
	{Value: "235", Label: "SG552"},
	{Value: "230", Label: "M4A1, M3"},
	{Value: "221", Label: "AK-47"},
	{Value: "220", Label: "M249, zoomed Scout"},
	{Value: "210", Label: "AWP, G3SG1, SG550"},
	{Value: "200", Label: "Zoomed SG552"},
	{Value: "150", Label: "Zoomed AWP, G3SG1, SG550"},
}

func weaponPicker(maxspeed field) app.UI {
	maxspeed.id, maxspeed.Choices = maxspeed.id+"-weapon", weapons
	if !slices.ContainsFunc(weapons, func(w scenario.Choice) bool { return w.Value == maxspeed.value }) {
		maxspeed.Choices = append(slices.Clone(weapons), scenario.Choice{Value: maxspeed.value, Label: "Pick a weapon…"})
	}
	return maxspeed.choice().Class("wide").Aria("label", "Max speed by weapon")
}
