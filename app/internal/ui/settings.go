package ui

import (
	"slices"
	"strconv"

	"fuser2/physics/link"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// settings are all keys but the first three, folded under their headings.
type settings struct {
	filled bool     // the folded controls wait until the charts are up
	open   []string // the headings
}

func (all *settings) render(s scene) app.UI {
	var groups []settingGroup
	values, edited := s.Link.Values(s.Link.Edited()), s.Edited()
	for i, key := range link.Params() {
		if key.Group == "" {
			continue
		} else if len(groups) == 0 || groups[len(groups)-1].title != key.Heading() {
			groups = append(groups, settingGroup{title: key.Heading()})
		}
		group, f := &groups[len(groups)-1], s.field("setting", key.Name)
		if values[i] != key.DefaultIn(values.Of("game")) {
			group.changed++
		}
		if f.Help = key.Help(); slices.Contains(all.open, key.Heading()) {
			f = s.explained(f)
		}
		if all.filled {
			group.fields = append(group.fields, f)
		}
		if key.Pattern {
			group.hops = hopEditor{s.editor, madeMoves(s), edited.Fog}
		} else if key.Name == "air" {
			group.skills = s.skillPicker()
		}
	}
	return app.Div().Class("settings").Body(each(groups, func(_ int, g settingGroup) app.UI {
		return app.Details().OnToggle(func(_ app.Context, e app.Event) {
			if all.open = slices.DeleteFunc(all.open, func(title string) bool { return title == g.title }); e.Get("target").Get("open").Bool() {
				all.open = append(all.open, g.title)
			}
		}).Body(
			app.Summary().Body(
				app.Span().Text(g.title),
				app.Span().Class("changed from-link").Hidden(g.changed == 0).Text(strconv.Itoa(g.changed)+" changed")),
			pure(g.title, g))
	})...)
}

type settingGroup struct {
	title   string
	changed int
	fields  []field
	hops    hopEditor
	skills  skillPicker
}

func (g settingGroup) render() app.UI {
	return app.Div().Class("group").Body(each(g.fields, func(_ int, f field) app.UI {
		switch f.Name {
		case "pattern":
			return f.with(g.hops.render())
		case "air":
			return f.with(g.skills.render())
		case "maxspeed":
			return f.with(weaponPicker(f))
		default:
			return f.render()
		}
	})...)
}

var weapons = []link.Choice{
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
	maxspeed.ID, maxspeed.Choices = maxspeed.ID+"-weapon", weapons
	if !slices.ContainsFunc(weapons, func(w link.Choice) bool { return w.Value == maxspeed.Value }) {
		maxspeed.Choices = append(slices.Clone(weapons), link.Choice{Value: maxspeed.Value, Label: "Pick a weapon…"})
	}
	return maxspeed.choice().Class("wide").Aria("label", "Max speed by weapon")
}
