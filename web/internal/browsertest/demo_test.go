//go:build !js

package browsertest

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"fuser2/physics/trace"
)

func (v visitor) pick(content []byte) {
	path := filepath.Join(v.t.TempDir(), "picked.dem")
	if err := os.WriteFile(path, content, 0o600); err != nil {
		v.t.Fatal(err)
	}
	v.Pick(path)
}

type droppedFile struct {
	name    string
	content []byte
}

// drop lets go of files over the window's margin, outside all that the page renders.
func (v visitor) drop(files ...droppedFile) {
	v.Run(`window.dropped = new DataTransfer()`)
	for _, file := range files {
		v.Run(fmt.Sprintf(`dropped.items.add(new File([Uint8Array.from("%x".match(/../g), (h) => parseInt(h, 16))], %q))`,
			file.content, file.name))
	}
	v.expect(`["dragover", "drop"].every((type) =>
		!document.documentElement.dispatchEvent(new DragEvent(type, {dataTransfer: dropped, bubbles: true, cancelable: true})))`)
}

// opensTheExample checks the demo page and its worker, on the site at an address.
func (v visitor) opensTheExample(site string) {
	v.Go(site + "demo.html")
	v.WaitLive()
	v.click("Open an example")
	v.sees(".review", "simulated example", "Frames on the ground took")
}

func withJumpChosen(t *testing.T) visitor {
	v := newVisitor(t)
	v.opensTheExample(home)
	v.click("Show it")
	v.sees(".jump h2", " at 0:0", "(simulated)")
	return v
}

func TestADemoOpensWhereItsJumpsAreAndNeverLeavesTheBrowser(t *testing.T) {
	v := visit(t, "demo.html")
	v.audit("the demo page, empty")
	v.pick(demoFile(t, "-map", "<img src=x>"))
	v.sees(".verdict", "Recorded in CS 1.6 on <img src=x>", "It has 10 jumps")
	v.Wait(`$(".zoom.zoomed") && $$(".jumps tbody tr").length === 10 && $$(".lane path").filter((e) => e.getAttribute("d")).length === 5`)
	v.expect(`!$("main img") && !document.body.textContent.includes("STEAM") && location.hash === ""`)
	v.expect(`$(".verdict a").href.endsWith("index.html#v=1")`)
	v.askedOnlyFor("demo.html", "loader.js", "style.css", "others.css", "words-en.txt.xz",
		"decoder.js.gz", "charts.js.xz", "top.js.gz", "demo.wasm.xz", "worker.js", "reader.wasm.gz")

	v.set("[name=kind]", "sbj")
	v.Wait(`$$(".jumps tbody tr").length === 5`)
	v.set("[name=kind]", v.text(`$("[name=kind] option").value`))
	v.Wait(`$$(".jumps tbody tr").length === 10 && $("[name=kind]").selectedIndex === 0`)
	v.set("[name=kind]", "sbj")
	v.Wait(`$$(".jumps tbody tr").length === 5`)
	v.clickAt(`$(".jumps tbody tr:nth-child(2) td")`, 0.5, 0.5)
	v.sees(".jump", "The standup bhop at 0:", "Strafes of the jump")
	v.Wait(`$(".jumps tbody tr:nth-child(2) [aria-pressed=true]") && $(".top-view circle")`)
	v.audit("a demo with a jump chosen")
	v.Resize(320, 640)
	v.Wait(`document.documentElement.scrollWidth <= 320`)

	v.pick([]byte("Rar!"))
	v.sees(".opener", `"picked.dem" was not opened. This is a RAR archive`)
	v.expect(`!$(".verdict")`)
	v.audit("a refusal")
	v.click(`Show "picked.dem" again`)
	v.Wait(`$(".jump") && $(".charts canvas") && $(".opener .mistake").hidden`)
	v.drop(droppedFile{"a.dem", demoFile(t, "-every", "4")})
	v.sees(".review", "Some commands are missing", "of the time in play is exact")
	v.sees(".advice", "There is no advice")
	v.clickAt(`$(".jumps button")`, 0.5, 0.5)
	v.sees(".jump", "We cannot replay this jump.")
}

func TestEachDroppedDemoCanBeOpenedAndBackKeepsIt(t *testing.T) {
	const name = `var(--ink) <i>(b)list`
	v := visit(t, "demo.html")
	v.drop(droppedFile{"kz_a.rar", []byte("Rar!")},
		droppedFile{"a.dem", demoFile(t, "-map", "kz_a")}, droppedFile{name, demoFile(t, "-map", "kz_b")})
	v.sees(".verdict", "File: a.dem", "on kz_a")
	v.set("[name=file]", "0")
	v.sees(".opener", `"kz_a.rar" was not opened. This is a RAR archive`)
	v.set("[name=file]", "2")
	v.sees(".verdict", "File: "+name, "on kz_b")
	v.audit("several files")
	v.Resize(320, 640)
	v.Wait(`document.documentElement.scrollWidth <= 320`)
	v.click("Show it")
	v.Run(`navigator.clipboard.writeText = async (text) => { window.copied = text }`)
	v.click("Copy link")
	v.Wait("window.copied")
	_, clip, _ := strings.Cut(v.text("copied"), "#")
	v.click("Export")
	if text := svgText(t, v.download("Save as SVG", "fuser2-charts.svg")); !strings.Contains(text, "File: "+name) {
		t.Errorf("the image does not name its file, as text: %s", text)
	}
	v.click("Close")

	v.follow(clip)
	v.sees(".verdict", "This link holds one jump")
	v.Run("history.back()")
	v.sees(".verdict", "File: "+name, "It has 10 jumps")
	v.Do(chromedp.Reload()) // as Back from another page does
	v.sees(".verdict", "File: "+name, "It has 10 jumps")

	v.Do(chromedp.Navigate(home + "index.html?" + clip))
	v.sees(".verdict", "This link holds one jump")
	v.atLink(clip)
	v.click("Open an example")
	v.Wait(`location.hash === ""`)
	v.Run("history.back()")
	v.sees(".verdict", "This link holds one jump")
	v.Run("history.forward()")
	v.sees(".verdict", "It has 10 jumps")
}

func TestReadingADemoCanBeCancelled(t *testing.T) {
	host, _ := hostThatHolds(t, "/reader-")
	v := newVisitor(t)
	v.Go(host + "demo.html")
	v.WaitLive()
	v.pick(demoFile(t))
	v.Wait(`$(".work:not(.finished)")`)
	v.click("Cancel")
	v.sees(".opener", "Cancelled.")
}

func TestAWhatIfIsDrawnSharedAndEmbedded(t *testing.T) {
	v := withJumpChosen(t)
	v.set("[name=if]", "fog")
	v.sees(".finding", "With FOG 1 instead of 5", "units further")
	v.enter("to", "99")
	v.sees(".mistake", "must be a whole number from 1 to 20")
	v.enter("to", "2")
	v.sees(".finding", "With FOG 2 instead of 5")
	v.Wait(`fuser2.charts.instanceIn($("#demo-timeline")).getOption().series.find((s) => s.name === "B speed")?.data.length > 100`)
	sentence := v.text(`$(".finding").textContent`)

	v.Run(`navigator.clipboard.writeText = async (text) => { window.copied = text }`)
	v.click("Copy link")
	v.Wait("window.copied")
	link := v.text("copied")
	v.click("Embed")
	v.Wait(`$("iframe")?.contentDocument?.querySelector("canvas")`)
	pasted := wiki(t, `<div style="width: 320px">`+v.text(`$("dialog textarea").value`)+`</div>`)
	frame := pasted.embedded(0)
	frame.sees(".answer", sentence)
	frame.Wait(`$("canvas") && document.documentElement.scrollHeight <= innerHeight &&
		$(".answer").scrollHeight <= $(".answer").clientHeight + 1`)

	sandboxed := wiki(t, strings.Replace(v.text(`$("dialog textarea").value`), "<iframe", `<iframe sandbox="allow-scripts"`, 1)).embedded(0)
	sandboxed.sees(".answer", sentence)
	sandboxed.expect(`self.origin === "null" && $("script[src*=wasm-xz]")`)

	friend := newVisitor(t)
	for _, page := range []string{"demo.html", "index.html", "embed.html"} {
		friend.Do(chromedp.Navigate("about:blank"))
		friend.Run(fmt.Sprintf("location.href = %q", strings.Replace(link, "demo.html", page, 1)))
		friend.sees(".finding, .embed .answer", sentence)
	}
	friend.audit("a clip's embed")
	friend.Go(link[:len(link)-50])
	friend.sees(".opener", "cut off or damaged")

	friend.pick([]byte("Rar!"))
	friend.sees(".opener", "This is a RAR archive")
	_, fragment, _ := strings.Cut(link, "#")
	friend.follow(fragment)
	friend.sees(".finding", sentence)
	friend.expect(`$(".opener .mistake").hidden`) // a new link clears the message about the refused file
}

func TestADemoExportsTablesAnImageAndATrace(t *testing.T) {
	v := withJumpChosen(t)
	v.click("Export")
	v.Wait(`["Jumps, simulated", "Strafes of the jump", "demo.html#clip=1"].every((text) => $("dialog textarea")?.value.includes(text))`)
	text := svgText(t, v.download("Save as SVG", "fuser2-charts.svg"))
	for _, want := range []string{"simulated example", "Cost 1: Frames on the ground took", "\nW\nS\nA\nD\nOther\n"} {
		if !strings.Contains(text, want) {
			t.Errorf("the image lacks %q", want)
		}
	}
	stretch, err := trace.Read(bytes.NewReader(v.download("Download trace", "fuser2-trace.csv")))
	if err != nil || len(stretch.Rows) < 100 || len(stretch.Rows) > 300 {
		t.Errorf("the trace has %d rows: %v", len(stretch.Rows), err)
	}
}

// demoFile is the example as a .dem file. The flags are writedemo's.
func demoFile(t *testing.T, flags ...string) []byte {
	file, err := exec.Command("go", append([]string{"run", "fuser2/app/internal/dem/writedemo"}, flags...)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	return file
}
