//go:build !js

package browsertest

import (
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"fuser2/app"
)

// wiki opens a page on another site, and notes the heights that its iframes report.
func wiki(t *testing.T, body string) visitor {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprint(w, `<!doctype html><body style="margin: 0; height: 4000px"><input autofocus><br><script>
			window.heights = [];
			addEventListener("message", ({source, data}) => {
				const index = [...document.querySelectorAll("iframe")].findIndex((e) => e.contentWindow === source);
				if (data.type === "fuser2:height") heights[index] = data.height;
			})</script>`, body)
	}))
	t.Cleanup(server.Close)
	v := newVisitor(t)
	v.Go(strings.Replace(server.URL, "127.0.0.1", "localhost", 1))
	return v
}

func iframe(link string, width int, attributes string) string {
	return fmt.Sprintf(`<iframe src="%sembed.html#%s" width="%d" height="800" style="border: 0" %s></iframe>`,
		home, html.EscapeString(link), width, attributes)
}

func (v visitor) embedded(index int) visitor {
	v.Wait(fmt.Sprintf("heights[%d]", index))
	frame := visitor{v.Frame(index), v.t}
	frame.WaitLive()
	return frame
}

func TestThreeEmbedsWorkApartWithThirdPartyStorageBlocked(t *testing.T) {
	useWholeBrowser(t)
	v := wiki(t, iframe("hops=2&charts=speed&sliders=fps&theme=dark", 320, "")+iframe("hops=3&sliders=none&panel=hops", 400, "")+
		iframe("pattern=s&b.pattern=n&c.fog=2&d.game=hl&charts=stamina,height", 500, ""))
	frames := []visitor{v.embedded(0), v.embedded(1), v.embedded(2)}
	frames[0].expect(`(() => { try { localStorage.length } catch { return true } })()`)
	frames[0].expect(`$$(".sliders [type=range]").length === 1 && $(".plot").ariaLabel.includes("time: Horizontal speed (u/s). ")`)
	frames[0].expect(`getComputedStyle(document.documentElement).colorScheme === "dark"`)
	frames[1].expect(`!$(".sliders [type=range]") && $$("tbody tr").length === 3`)
	for i, frame := range frames {
		frame.expect(`$("canvas") && document.documentElement.scrollWidth <= innerWidth`)
		v.Wait(fmt.Sprintf(`heights[%d] === %v`, i, frame.number(`Math.ceil($("main").getBoundingClientRect().height)`)))
	}

	entries := v.number("history.length")
	frames[0].set(slider("fps"), "250")
	frames[0].Wait(fmt.Sprintf(`$(".embed-head a").href === %q`, home+"index.html#v=1&fps=250&hops=2"))
	frames[2].expect(`$("[name=fps]").value === "100"`)
	v.expect(fmt.Sprint(`document.activeElement === $("input") && history.length === `, entries))

	x, y := frames[0].point(`$(".probe")`, 0.5, 0.5)
	v.wheel(x, y+25, 300)
	v.Wait("scrollY > 0")
}

func TestAnEmbedAndItsWorkerRunInASandboxWithoutCORS(t *testing.T) {
	v := wiki(t, iframe("hops=2&charts=height&panel=sweep", 700, `sandbox="allow-scripts"`))
	frame := v.embedded(0)
	frame.expect(`self.origin === "null"`)
	frame.sees(".finding", "runs from 34.63 units")
	frame.set(slider("interval"), "1320")
	frame.sees(".answer", "Hop 2 launches at 268.33")
	frame.Wait(`$$("canvas").length === 2`)
}

func TestEveryPanelFitsANarrowEmbed(t *testing.T) {
	v := newVisitor(t)
	v.Resize(320, 700)
	v.Go(home + "embed.html")
	v.WaitLive()
	for panel, shows := range panels {
		v.follow("hops=3&air=best&b.pattern=s&c.fps=250&d.game=hl&panel=" + panel)
		v.sees("main", shows)
		v.expect(`document.documentElement.scrollWidth <= innerWidth`)
	}
}

func TestTheEmbedDialogsCodeShowsWhatItsPreviewDoes(t *testing.T) {
	v := visit(t, "#hops=2&b.fps=250")
	entries := v.number("history.length")
	v.click("Embed")
	for _, unwanted := range []string{"Stamina", "Moving player", "Picture of the answer", "Jump interval", "Duck timing"} {
		v.click(unwanted)
	}
	v.set("#embed-theme", "light")
	const link = "#v=1&hops=2&b.fps=250&charts=speed&sliders=fps&theme=light"
	v.Wait(fmt.Sprintf(`$("iframe").contentWindow.location.hash === %q &&
		$("iframe").contentDocument.querySelectorAll(".sliders [type=range]").length === 1`, link))
	v.Wait(`$("iframe").clientHeight === Math.max(400, Math.ceil($("iframe").contentDocument.body.getBoundingClientRect().height))`)
	v.expect(fmt.Sprint(`location.hash === "#v=1&hops=2&b.fps=250" && history.length === `, entries))

	pasted := wiki(t, v.text(`$("dialog textarea").value`))
	frame := pasted.embedded(0)
	pasted.expect(`$("iframe").loading === "lazy" && $("iframe").title && heights[0] <= $("iframe").clientHeight`)
	frame.expect(fmt.Sprintf(`location.hash === %q && $("canvas")`, link))
}

func TestAnEditInThePreviewReachesTheCodeAndEscapeThereClosesTheDialog(t *testing.T) {
	v := visit(t, "#hops=2")
	v.click("Embed")
	v.Wait(`$("iframe")?.contentDocument?.querySelector("canvas")`)
	preview := visitor{v.Frame(0), t}
	preview.WaitLive()
	preview.set(slider("fps"), "250")
	v.Wait(`$("dialog textarea").value.includes("#v=1&amp;fps=250&amp;hops=2") &&
		$("dialog textarea").value.includes('height="' + $("iframe").clientHeight)`)
	v.click("Stamina")
	preview.Wait(`location.hash === "#v=1&fps=250&hops=2&charts=answer,stage,speed"`)
	preview.press(slider("fps"), kb.Escape)
	v.Wait(`!$("dialog[open]") && location.hash === "#v=1&hops=2"`)
}

func TestTheDialogOffersTheListenerOfTheDocs(t *testing.T) {
	v := visit(t, "#hops=2&panel=hops")
	v.click("Embed")
	v.click("Add a listener script that resizes the frame")
	v.Wait(`$("dialog textarea").value.includes("<script>")`)
	code := v.text(`$("dialog textarea").value`)
	_, script, _ := strings.Cut(strings.TrimSuffix(code, "</script>"), "<script>")
	if doc, err := os.ReadFile("../../../docs/embedding.md"); err != nil || !strings.Contains(string(doc), script) {
		t.Errorf("the docs lack this listener: %s %v", script, err)
	}
	pasted := wiki(t, `<div style="width: 320px">`+code+`</div>`)
	pasted.embedded(0).Wait(`$("table") && document.documentElement.scrollHeight <= innerHeight`)
}

func TestAnEmbedWithoutAPanelFitsItsFrame(t *testing.T) {
	links := []string{
		"fps=144&engine=old&speed=310&rise=40&b.pattern=s&b.duck=100&b.fog=2&b.gravity=700&c.fps=250&d.rise=-700" +
			"&wrong=1&edit=b&sliders=fps,duck,tail,speed,hops",
		"charts=none", "charts=answer,stage,stamina,speed&b.pattern=s", "charts=speed&sliders=none", "fps=1000&hops=100&interval=3000",
	}
	for _, page := range app.Pages() {
		if strings.HasPrefix(page.Path, "presets/") && page.Data["home"] != "" {
			links = append(links, strings.Split(page.Data["home"], "&panel=")[0])
		}
	}
	const fits = `$("main").scrollHeight <= innerHeight && document.documentElement.scrollHeight <= innerHeight &&
		document.documentElement.scrollWidth <= innerWidth &&
		($(".answer").offsetHeight <= $(".told").clientHeight + 1 || innerHeight === 400 && $(".told").clientHeight >= 45) &&
		$$(".sliders input, .stack, .told, .conditions, button").filter((e) => e.checkVisibility())
			.every((e) => e.getBoundingClientRect().bottom <= innerHeight)`
	v := visit(t, "embed.html")
	for _, size := range [][2]int{{320, 400}, {320, 640}, {500, 400}, {800, 400}, {800, 600}} {
		v.Resize(size[0], size[1])
		for _, link := range links {
			v.follow(link)
			v.settle()
			v.Until(func() error {
				if err := v.Holds(fits); err != nil {
					return fmt.Errorf("at %v: %w", size, err)
				}
				return nil
			})
		}
	}

	v.Resize(320, 400)
	v.follow(links[0])
	v.clickAt(`$(".folds button:nth-child(1):not([hidden])")`, 0.5, 0.5)
	v.Wait(`!$(".plot").ariaLabel.includes("time: Stamina")`)
	v.click("Sliders 1/2 ›")
	v.sees(".sliders label", "Starting speed")
	v.clickAt(`$(".folds [aria-expanded]")`, 0.5, 0.5)
	v.sees(".embed-notes li", "slow motion", `unknown key "wrong"`)
	v.audit("a cramped embed")
	v.follow("charts=answer,stage,speed")
	for _, turn := range [][2]string{{"Charts ›", ".stack"}, {"Picture ›", ".picture"}, {"Player ›", ".scene"}} {
		v.click(turn[0])
		v.Wait(fmt.Sprintf(`$$(".stack, .picture, .scene").every((e) => e.checkVisibility() === e.matches(%q))`, turn[1]))
	}
}
