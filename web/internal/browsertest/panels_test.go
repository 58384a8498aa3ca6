//go:build !js

package browsertest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fuser2/physics/scenario"
	"fuser2/physics/sweep"
	"fuser2/physics/table"
)

// panels are the values of the "panel" option, with a text that each shows when it is ready.
var panels = map[string]string{
	"hops": "Launch", "budget": "Friction took", "replay": "This is frame",
	"sweep": "runs from", "solve": "How fragile", "reach": "Widest gap", "jumps": "Maxspeed", "course": "spare units",
	"jump": "spare units",
}

func TestTheBudgetAndTheSurprisesAreShown(t *testing.T) {
	const link = "hops=3&air=best&fog=2&speed=290&b.pattern=s&b.release=500"
	v := visit(t, "#"+link)
	v.sees(".surprises", "The speed cap cropped", "released too early", "at 671 ms or later")
	v.click("Where speed went")
	v.seesTables(table.Budgets(simulate(t, link)))
}

func (v visitor) seesSweepOf(address string) {
	v.t.Helper()
	link, _, _ := scenario.Parse(address)
	s, err := sweep.FromLink(link)
	if err != nil {
		v.t.Fatal(err)
	}
	v.Wait(`$(".panel details")`)
	v.Run(`$(".panel details").open = true`)
	v.seesTables([]table.Table{table.Sweep(&s, s.Run(nil))})
	v.Run(`$(".panel details").open = false`)
}

func TestASweepLoadsItsWorkerOnFirstUseMarksTheValueAndAdoptsAClick(t *testing.T) {
	v := visit(t, "#hops=3&b.pattern=s")
	askedForWorker := func() bool {
		requests, _ := v.Log()
		return slices.ContainsFunc(requests, func(r string) bool { return strings.Contains(r, "worker-") })
	}
	if askedForWorker() {
		t.Error("the worker was loaded before its first use")
	}
	v.click("Chart a setting")
	v.seesSweepOf("hops=3&b.pattern=s")
	if !askedForWorker() {
		t.Error("the sweep ran without the worker")
	}
	v.clickAt(`$(".pickable")`, 0.6, 0.5)
	v.Wait(`/interval=8\d\d&/.test(location.hash)`)
	result := simulate(t, v.text("location.hash"))[1]
	v.seesPoints("main-sweep", "B now", result.Scenario.Interval, result.Hops[2].Height)
}

func TestANewerSweepCancelsTheOlderWhileSlidersStayLive(t *testing.T) {
	// This sweep would take minutes to finish.
	v := visit(t, "#fps=1000&hops=60&interval=2000&panel=sweep&sweep.x=speed&sweep.y=duck")
	v.Wait(`$("progress.work:not(.finished)") && $("#main-sweep canvas")`)
	v.set(slider("interval"), "1500")
	v.sees(".answer", table.Fixed(simulate(t, "fps=1000&hops=60&interval=1500")[0].Summary.AverageSpeed, 2))

	const small = "hops=2&panel=sweep&sweep=min_speed&sweep.x=fog&sweep.y=fps"
	v.follow(small)
	v.seesSweepOf(small)
	v.Wait(`fuser2.charts.instanceIn($("#main-sweep")).getOption().series
		.reduce((sum, s) => sum + (s.name === "cells") * s.data.length / 2, 0) === 10 * 50`)
	v.clickAt(`$(".pickable")`, 0.95, 0.185)
	v.Wait(`/fps=(9\d\d|1000)&hops=2&fog=10&/.test(location.hash)`)
	v.set("select[name='sweep.y']", "fog")
	v.sees(".finding", "two different keys")
}

func TestTheSolverAnswersComparesAndCancels(t *testing.T) {
	v := visit(t, "#hops=4&air=best&speed=250&ground=none&duck=200&panel=solve")
	v.sees(".panel", "n2s2s2n1", "323.27", "313.27", "310.02", "Margin under the cap", "One frame late", "perfect strafing")
	v.click("Compare all three")
	v.atLink("v=1&duck=200&hops=4&pattern=n2s2s2n1&air=best&ground=none&b.pattern=n2n3n2n1&c.pattern=s2s2s2s1&panel=solve")

	v.follow("hops=100&fps=1000&gravity=400&air=cap&panel=solve")
	v.Wait(`$(".panel:not(.stale) [name=hops]")?.value === "100"`) // before that, Cancel would stop the earlier search
	v.click("Cancel")
	v.sees(".finding", "Cancelled")
	v.follow("hops=30&air=best&goal=distance&panel=solve")
	v.sees(".finding", "The best found", "covers")
}

func TestATabAtTheBottomOfTheScreenBringsItsPanelUp(t *testing.T) {
	v := visit(t, "")
	v.Resize(1280, 800)
	v.Prefer("prefers-reduced-motion", "no-preference")
	v.click("Chart a setting")
	v.Wait(`$(".panel").getBoundingClientRect().top < innerHeight - 200`)
}

func TestALessonsFigureIsLiveAndLinksToTheCalculator(t *testing.T) {
	v := visit(t, "learn.html")
	picture := v.text(`$("#launch canvas").toDataURL()`)
	v.set("#launch "+slider("interval"), "1320")
	v.sees("#launch .answer", "σ = 0.00")
	v.Wait(fmt.Sprintf(`$("#launch canvas").toDataURL() !== %q && location.hash === ""`, picture))
	v.clickAt(`$("#launch .actions > a")`, 0.5, 0.5)
	v.Wait(`$(".calculator canvas")`)
	v.seesRunOf("hops=2&interval=1320")
}
