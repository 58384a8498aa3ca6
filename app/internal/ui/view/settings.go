package view

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
	"fuser2/physics/words"
)

// Settings are all keys but the first three, folded under their headings.
type Settings struct {
	Filled bool     // the folded controls wait until the charts are up
	open   []string // the names of the unfolded groups
}

func (all *Settings) Render(s Scene) app.UI {
	var groups []settingGroup
	values, edited := s.Link.Values(s.Link.Edited()), s.Edited()
	for i, key := range link.Params() {
		if key.Group == "" {
			continue
		} else if len(groups) == 0 || groups[len(groups)-1].name != key.Group {
			groups = append(groups, settingGroup{name: key.Group, title: key.Heading()})
		}
		group, f := &groups[len(groups)-1], s.Field("setting", key.Name)
		if values[i] != key.DefaultIn(values.Of("game")) {
			group.changed++
		}
		f.Help = key.Help()
		if slices.Contains(all.open, key.Group) {
			f = s.explained(f)
		}
		if all.Filled {
			group.fields = append(group.fields, f)
		}
		if key.Pattern {
			group.hops = hopEditor{s.Editor, madeMoves(s), edited.Fog}
		} else if key.Name == "air" {
			group.skills = s.skillPicker()
		}
	}
	return app.Div().Class("settings").Body(widget.Each(groups, func(_ int, g settingGroup) app.UI {
		return app.Details().OnToggle(func(_ app.Context, e app.Event) {
			all.open = slices.DeleteFunc(all.open, func(name string) bool { return name == g.name })
			if e.Get("target").Get("open").Bool() {
				all.open = append(all.open, g.name)
			}
		}).Body(
			app.Summary().Body(
				app.Span().Text(g.title),
				app.Span().Class("changed from-link").Hidden(g.changed == 0).Text(words.Say("ui.changed", "count", g.changed))),
			widget.Pure(g.name, g))
	})...)
}
