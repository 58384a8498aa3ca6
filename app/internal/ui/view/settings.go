package view

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
)

// Settings are all keys but the first three, folded under their headings.
type Settings struct {
	Filled bool     // the folded controls wait until the charts are up
	open   []string // the headings
}

func (all *Settings) Render(s Scene) app.UI {
	var groups []settingGroup
	values, edited := s.Link.Values(s.Link.Edited()), s.Edited()
	for i, key := range link.Params() {
		if key.Group == "" {
			continue
		} else if len(groups) == 0 || groups[len(groups)-1].title != key.Heading() {
			groups = append(groups, settingGroup{title: key.Heading()})
		}
		group, f := &groups[len(groups)-1], s.Field("setting", key.Name)
		if values[i] != key.DefaultIn(values.Of("game")) {
			group.changed++
		}
		if f.Help = key.Help(); slices.Contains(all.open, key.Heading()) {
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
			if all.open = slices.DeleteFunc(all.open, func(title string) bool { return title == g.title }); e.Get("target").Get("open").Bool() {
				all.open = append(all.open, g.title)
			}
		}).Body(
			app.Summary().Body(
				app.Span().Text(g.title),
				app.Span().Class("changed from-link").Hidden(g.changed == 0).Text(strconv.Itoa(g.changed)+" changed")),
			widget.Pure(g.title, g))
	})...)
}

type settingGroup struct {
	title   string
	changed int
	fields  []widget.Field
	hops    hopEditor
	skills  skillPicker
}

func (g settingGroup) Render() app.UI {
	return app.Div().Class("group").Body(widget.Each(g.fields, func(_ int, f widget.Field) app.UI {
		switch f.Name {
		case "pattern":
			return f.With(g.hops.render())
		case "air":
			return f.With(g.skills.Render())
		case "maxspeed":
			return f.With(weaponPicker(f))
		default:
			return f.Render()
		}
	})...)
}
