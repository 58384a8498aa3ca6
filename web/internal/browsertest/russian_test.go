//go:build !js

package browsertest

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// russianPages show every kind of page, and each panel.
var russianPages = []string{
	"", "#b.pattern=s&c.fps=250&d.game=hl&edit=b&ключ=1&panel=budget", "#hops=2&panel=solve", "#hops=2&panel=sweep&sweep.y=fog",
	"#b.pattern=s", "#hops=2&panel=reach", "jump.html", "presets/can-this-row-be-done.html", "presets/long-jump.html", "presets.html",
	"presets/how-far.html", "learn.html", "glossary.html", "embed.html", "embed.html#charts=answer,stage", "demo.html",
	"demo.html#compare=example",
}

// showRussian opens a page, and waits for all that it works out. On the demo page it opens the example at a jump.
func (v visitor) showRussian(page string) {
	v.Go(home + "ru/" + page)
	v.Wait(`!$("html.loading, .stale, .work:not(.finished)")`)
	if strings.Contains(page, "compare") {
		v.Wait(`$(".duel .plot canvas")`)
	} else if page == "demo.html" {
		v.clickAt(`$(".opener button")`, 0.5, 0.5)
		v.clickAt(`$(".jumps tbody button")`, 0.5, 0.5)
		v.Wait(`$(".jump h2") && $(".top-view") && $(".advice li")`)
	}
}

// englishLeft finds the commonest English words. The tests of package ui know every name that may stay in Latin letters.
const englishLeft = `[document.title, $(".page, main").textContent, ...$$(".page [aria-label], main [aria-label]").map((e) => e.ariaLabel)]
	.join(" ").replaceAll("(frames on the ground)", "")
	.match(/.{0,30}\b(the|and|of|is|to|with|for|not|this|your)\b.{0,30}/i)?.[0] ?? ""`

// clipped lists the controls and labels that are cut off, and the text that leaves its picture or the screen.
const clipped = `$$("body *").filter((e) => e.checkVisibility({visibilityProperty: true}))
	.filter((e) => !e.closest(".stills, .course, .scene") && getComputedStyle(e).clipPath === "none")
	.filter((e) => [...e.childNodes].some((n) => n.nodeType === 3 && n.data.trim()) && !e.matches("option, textarea"))
	.filter((e) => {
		const own = e.getBoundingClientRect(), room = e.ownerSVGElement?.getBoundingClientRect() ?? {left: 0, right: innerWidth};
		const overflows = !e.ownerSVGElement && e.clientWidth > 1 && e.scrollWidth > e.clientWidth + 1;
		const shortened = e.ownerSVGElement && e.textContent.endsWith("…");
		return overflows || shortened || !e.closest(".scroller") && (own.left < room.left - 1 || own.right > room.right + 1);
	}).slice(0, 8).map((e) => e.outerHTML.slice(0, 150)).join("\n")`

// cutOptions lists the choices that their closed list would not show whole.
const cutOptions = `$$("select").filter((e) => e.checkVisibility()).flatMap((select) => [...select.options].filter((option) => {
	const alone = select.cloneNode();
	alone.append(option.cloneNode(true));
	alone.style.cssText = "position: absolute; width: auto; min-width: 0; max-width: none";
	select.after(alone);
	const needed = alone.offsetWidth;
	alone.remove();
	return needed > select.offsetWidth + 1;
})).map((option) => option.text).join("\n")`

func TestRussianPagesHaveNoEnglishAndNothingClipped(t *testing.T) {
	v := onPhone(t, 320, 640, "ru/")
	for _, page := range russianPages {
		v.showRussian(page)
		v.Run(`$$("details").forEach((e) => e.open = true); $$(".scroller").forEach((e) => e.style.contentVisibility = "visible")`)
		for _, width := range []int{1280, 320} {
			v.Resize(width, 640)
			v.settle()
			v.expect(`document.documentElement.scrollWidth <= innerWidth`)
			if fault := v.text(englishLeft) + v.text(clipped) + v.text(cutOptions); fault != "" {
				t.Errorf("ru/%s at %d px has:\n%s", page, width, fault)
			}
		}
	}
}

func TestAxeFindsNoViolationInRussian(t *testing.T) {
	v := newVisitor(t)
	for _, page := range []string{russianPages[1], "jump.html", "glossary.html", "embed.html", "demo.html"} {
		v.showRussian(page)
		v.audit("ru/" + page)
	}
}

func TestATypedCommaWorksInBothLanguagesAndEachShowsItsOwnMark(t *testing.T) {
	for folder, want := range map[string][2]string{"": {"2.5", "1,234.5"}, "ru/": {"2,5", "1\u00a0234,5"}} {
		v := visit(t, folder+"#v=1&hops=2")
		v.enter("interval", "1,5")
		v.Wait(`location.hash.includes("interval=1.5")`)
		v.press(box("interval"), kb.ArrowUp)
		v.Wait(fmt.Sprintf(`location.hash.includes("interval=2.5") && $(%q).value === %q`, box("interval"), want[0]))
		const axis = `fuser2.charts.instanceIn($("#main-timeline")).getOption().xAxis[0]`
		v.expect(fmt.Sprintf(`%s.axisLabel.formatter(1234.5) === %q`, axis, want[1]))
	}
}

func TestLinksEmbedsAndExportsKeepTheLanguage(t *testing.T) {
	v := visit(t, "ru/#v=1&hops=2")
	v.Resize(320, 640)
	v.Run(`navigator.clipboard.writeText = async (text) => { window.copied = text }`)
	v.clickAt(`$(".share .copy")`, 0.5, 0.5)
	v.Wait(fmt.Sprintf(`window.copied === %q`, home+"ru/#v=1&hops=2"))
	for button, want := range []string{"ru/embed.html#v=1", "ru/#v=1&hops=2"} {
		v.clickAt(fmt.Sprintf(`$$(".share button")[%d]`, button+1), 0.5, 0.5)
		v.Wait(fmt.Sprintf(`$$("dialog textarea").some((e) => e.value.includes(%q))`, home+want))
		v.settle()
		if fault := v.text(clipped); fault != "" {
			t.Errorf("a dialog has:\n%s", fault)
		}
		v.clickAt(`$(".dialog-head button")`, 0.5, 0.5)
	}
}

func TestARussianCSVIsSavedAsItsSpreadsheetsReadIt(t *testing.T) {
	v := visit(t, "ru/#v=1&hops=1")
	v.click("Экспорт")
	v.clickAt(`$("dialog [value=csv]").parentElement`, 0.5, 0.5)
	v.Wait(`$("dialog textarea").value.includes(";268,33;")`)
	if file := string(v.download("Скачать таблицу", "fuser2-table.csv")); !strings.HasPrefix(file, "\ufeff№;") {
		t.Errorf("it starts with %.20q", file)
	}
}

func TestARussianEmbedWorksInASandboxWithItsWorker(t *testing.T) {
	v := wiki(t, strings.Replace(iframe("hops=2&panel=solve", 500, `sandbox="allow-scripts"`), "embed.html", "ru/embed.html", 1))
	frame := v.embedded(0)
	frame.Wait(`$(".work.finished") && /[а-я]/.test($(".finding").textContent) && $("tbody tr")`)
	frame.expect(fmt.Sprintf(`$(".embed-head a").href.startsWith(%q) && !(%s)`, home+"ru/index.html#", englishLeft))
}

func TestTheReaderAndTheLoaderFailInRussian(t *testing.T) {
	v := visit(t, "ru/demo.html")
	v.drop(droppedFile{"a.dem", []byte("Rar!\x1a\x07")})
	v.sees(".opener .mistake", "RAR")
	v.expect(`!(` + englishLeft + `)`)

	v.Go(otherHost(t, func(w http.ResponseWriter, r *http.Request, files http.Handler) {
		if strings.Contains(r.URL.Path, "/words-ru-") {
			http.NotFound(w, r)
		} else {
			files.ServeHTTP(w, r)
		}
	}) + "ru/")
	v.sees("#failure", "404", "words-ru")
	v.expect(`/^[А-Я]/.test($("#failure p").textContent)`)
}
