package main

import (
	"errors"
	"slices"
	"strings"

	"fuser2/physics"
	"fuser2/physics/scenario"
)

func editLinks() {
	link := parse("https://example.org/fuser2/#FPS=125&amp;pattern=s2n1&b.game=hl&edit=b&charts=speed,vz&reach.gap=250")
	gap, given := link.OptionNumber("reach.gap")
	show("link", link.String(), len(link.Scenarios()), link.Edited(), link.Option("theme"), link.OptionList("charts"), gap, given)

	edited, notice := link.Set(scenario.Key(1, "hops"), "3")
	show("set", edited.String(), notice == nil, edited.Scenarios()[0] == link.Scenarios()[0], edited.Scenarios()[1] == link.Scenarios()[1])
	_, notice = link.Set("fps", "5000")
	show("set badly", notice.Key, notice.Value, notice.Used, notice.Allowed != "", notice.Problem() != "", notice.String() != "")

	cs, hl := scenario.Default(physics.CounterStrike), scenario.Default(physics.HalfLife)
	var zero scenario.Link
	show("zero link", zero.String(), zero.Scenarios()[0] == cs, zero.WithScenarios(cs, hl).String(), scenario.MaxScenarios)

	link, notices, err := scenario.Parse("#hops=2&nonsense=1")
	show("unknown key", link.String(), len(notices), notices[0].Key, notices[0] == scenario.Notice{}, err == nil)
	_, _, err = scenario.Parse("#pattern=" + strings.Repeat("n", 9000))
	show("long link", errors.Is(err, scenario.ErrLinkTooLong))
	show("names keys", scenario.NamesKeys("https://example.org/#fps=60"), scenario.NamesKeys("https://example.org/"))
}

func lookUpKeys() {
	s := scenario.Default(physics.CounterStrike)
	fps, found := scenario.LookupParam("fps")
	fps.SetNumber(&s, fps.Nearest(5000))
	show("fps", found, fps.Key, fps.Numeric(), fps.Number(&s), fps.Text(&s), s.FPS, fps.Allowed() != "")

	params := scenario.Params()
	air := params[slices.IndexFunc(params, func(p scenario.Param) bool { return p.Key == "air" })]
	air.SetNumber(&s, float64(slices.IndexFunc(air.Choices, func(c scenario.Choice) bool { return c.Value == "best" })))
	show("air", air.Numeric(), air.Text(&s), s.Air == scenario.AirBest)

	options := scenario.Options()
	goal := options[slices.IndexFunc(options, func(o scenario.Option) bool { return o.Key == "goal" })]
	show("goal", goal.Default, goal.Domain.List)

	own := scenario.Domain{Min: 0, Max: 10, Step: 0.5, Choices: nil, List: false}
	show("domain", own.Numeric(), own.Nearest(3.3), own.Nearest(99))
}
