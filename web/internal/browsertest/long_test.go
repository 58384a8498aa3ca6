//go:build !js

package browsertest

import (
	"testing"

	"fuser2/physics/scenario"
	"fuser2/physics/table"
)

const longRun = "fps=1000&hops=100&interval=1990"

func (v visitor) seesTheLongRun(link string) {
	v.sees(".answer:not(.stale)", table.Fixed(simulate(v.t, link)[0].Summary.AverageSpeed, 2))
	v.Wait(`!$(".stale")`)
}

func TestALongRunGoesToTheWorkerAndTheLatestInputWins(t *testing.T) {
	host, release := hostThatHolds(t, ".wasm")
	v := newVisitor(t)
	v.Go(host)
	release <- true // the page, but not yet its worker
	v.WaitLive()
	v.follow(longRun)
	v.Wait(`$(".timeline.stale")`)
	for _, interval := range []string{"1500", "1000", "1200"} {
		v.set(slider("interval"), interval)
	}
	v.atLink("v=1&fps=1000&interval=1200&hops=100")
	release <- true
	v.seesTheLongRun("fps=1000&hops=100&interval=1200")

	v.set(slider("interval"), "1900")
	v.follow("hops=2")
	v.seesRunOf("hops=2")
}

func TestALongRunIsMadeOnThePageIfThereIsNoWorker(t *testing.T) {
	v := newVisitor(t)
	v.Go(hostWithout(t, "/worker-") + "#" + longRun)
	v.WaitLive()
	v.seesTheLongRun(longRun)
}

func TestLongTablesFoldAndOpenWhole(t *testing.T) {
	const link = "hops=70&b.pattern=s"
	v := visit(t, "#"+link)
	v.Wait(`$$("tbody tr").length < 20`)
	v.click("Show all 70 rows")
	v.sees(".tables button", "Show fewer rows")
	v.click("Show all 70 rows")
	v.seesTables(table.HopsAndJumps(scenario.Studies(simulate(t, link))))
}
