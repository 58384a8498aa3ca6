//go:build !js

package browsertest

import (
	"fmt"
	"math"
	"strconv"
	"testing"
)

// column returns a script for the cells of the panel's first table under a heading.
func column(heading string) string {
	return fmt.Sprintf(`[...$(".panel tbody").rows].map((row) =>
		row.cells[$$(".panel thead th").findIndex((e) => e.firstChild.textContent.trim() === %q)].textContent)`, heading)
}

func TestALevelOfSkillSetsTheHandAndTheJumpstatsFollow(t *testing.T) {
	v := visit(t, "#hops=1&pattern=s&duck=660&panel=jumps")
	v.click("Start and strafing")
	v.sees(".skills", "estimates")
	v.click("Expert")
	v.atLink("v=1&duck=660&hops=1&pattern=s&speed=275&air=human&strafes=8&insync=85&switch=10&ease=1&panel=jumps")
	v.sees(".skills [aria-pressed=true]", "Expert")
	v.Wait(`Math.abs(` + column("Distance") + `[0] - 257) < 1 && ` + column("Strafes") + `[0] === "8"`)
	v.enter("strafes", "5")
	v.Wait(column("Strafes") + `[0] === "5" && !$(".skills [aria-pressed=true]")`)
}

func TestAPlayerCanTypeInAPrintout(t *testing.T) {
	v := visit(t, "#hops=1&pattern=s&duck=660&panel=jumps")
	v.enter("speed", "272.98")
	v.enter("strafes", "5")
	v.enter("insync", "71")
	v.atLink("v=1&duck=660&hops=1&pattern=s&speed=272.98&air=human&strafes=5&insync=71&panel=jumps")
	v.Wait(`Math.abs(` + column("Distance") + `[0] - 246.8) < 3 && Math.abs(` + column("Sync") + `[0] - 71) <= 1`)
}

func TestHopsTellWhenSpeedIsBackAndWhenDuckMayBeLetGo(t *testing.T) {
	v := visit(t, "#hops=1&fps=144&b.pattern=s")
	v.sees(".panel", "is back at 245 u/s in 820 ms", "you can release duck from")
}

func TestStrafeLikeThisLeadsToTheSameJump(t *testing.T) {
	v := withJumpChosen(t)
	recorded := v.number(`Number($(".jump > p").textContent.match(/([\d.]+) units/)[1])`)
	said := v.number(`Number($(".fitted").textContent.replace("−", "-").match(/off by (\S+) units/)[1])`)
	v.Go(v.text(`$(".fitted a").href`))
	v.WaitLive()
	made, err := strconv.ParseFloat(v.text(column("Distance")+".at(-1)"), 64)
	if err != nil || math.Abs(made-recorded-said) > 0.1 {
		t.Errorf("the jump of %v is made as %v, and was said to be off by %v: %v", recorded, made, said, err)
	}
	v.expect(`location.hash.includes("insync=")`)
}

func TestReachChecksAGapForTheScenarioOnScreen(t *testing.T) {
	v := visit(t, "#hops=2&panel=reach")
	v.sees(".findings", "No with hops 1 and 2", "no air strafing")
	v.click("Skilled")
	v.enter("block.gap", "248")
	v.sees(".findings", "Yes with hop 1.", "No with hop 2.",
		"skilled human strafing (an estimate", "“pro” for a long jump")
	v.atLink("v=1&hops=2&speed=273&air=human&insync=81&ease=1&panel=reach&reach.gap=248")
	v.seesPoints("main-reach", "target", 248, 0)
}
