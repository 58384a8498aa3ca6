//go:build !js

package browsertest

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"

	"fuser2/physics/trace"
	"fuser2/web/internal/chromium"
)

func (v visitor) download(button, name string) (content []byte) {
	v.t.Helper()
	folder := v.t.TempDir()
	chromium.Call(v.Tab, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	v.click(button)
	v.Until(func() error {
		content, _ = os.ReadFile(filepath.Join(folder, name))
		if len(content) == 0 {
			return fmt.Errorf("%s gave no %s", button, name)
		}
		return nil
	})
	return content
}

func svgText(t *testing.T, svg []byte) (text string) {
	for decoder := xml.NewDecoder(bytes.NewReader(svg)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) && !bytes.Contains(svg, []byte("var(")) {
			return text
		} else if err != nil {
			t.Fatalf("the SVG does not stand alone: %v", err)
		}
		if words, isText := token.(xml.CharData); isText && len(bytes.TrimSpace(words)) > 0 {
			text += string(words) + "\n"
		}
	}
}

func TestTablesAndFramesExportAsTheCommandLinePrintsThem(t *testing.T) {
	const link = "#v=1&hops=3&air=best&b.pattern=st&panel=budget"
	v := visit(t, link)
	results := simulate(t, link)
	v.click("Export")
	for label, extension := range map[string]string{"MediaWiki": ".wiki", "Markdown": ".md", "CSV": ".csv", "JSON": ".json"} {
		v.click(label)
		printed, err := exec.Command("go", "run", "fuser2/physics/cmd/fuser2", "run", "-table", "budget",
			"-format", strings.ToLower(label), home+link).Output()
		if err != nil {
			t.Fatal(err)
		}
		want := string(printed)
		v.Wait(fmt.Sprintf(`$("dialog textarea").value === %q`, want))
		if got := string(v.download("Download table", "fuser2-table"+extension)); got != want {
			t.Errorf("%s is\n%s\nwant\n%s", label, got, want)
		}
	}
	var want bytes.Buffer
	frames := trace.FromResult(&results[0])
	if err := frames.Write(&want); err != nil || !bytes.Equal(v.download("Download trace", "fuser2-trace.csv"), want.Bytes()) {
		t.Errorf("the trace differs from a native run's (%v)", err)
	}
}

func TestImagesCarryTheSettingsAndTheLink(t *testing.T) {
	for _, c := range []struct{ link, title string }{
		{"#v=1&hops=3&b.fps=250", "Horizontal speed (u/s)"},
		{"#v=1&hops=3&b.fps=250&panel=sweep&sweep.y=fog", "Height of the last hop (units)"},
		{"#v=1&hops=3&b.fps=250&panel=reach", "Gap (units)"},
	} {
		v := visit(t, c.link)
		v.click("Export")
		v.Wait(`!$("dialog textarea").value.includes("no result yet")`)
		text := svgText(t, v.download("Save as SVG", "fuser2-charts.svg"))
		for _, want := range []string{c.title, "B: 250 fps, 3 hops, normal, CS 1.6", c.link} {
			if !strings.Contains(text, want) {
				t.Errorf("the SVG of %s lacks %q", c.link, want)
			}
		}
		picture, err := png.Decode(bytes.NewReader(v.download("Save as PNG", "fuser2-charts.png")))
		if err != nil {
			t.Fatal(err)
		}
		coloured := 0
		for y := range picture.Bounds().Dy() {
			if r, _, b, _ := picture.At(400, y).RGBA(); max(r, b)-min(r, b) > 0x3000 {
				coloured++
			}
		}
		if coloured == 0 {
			t.Errorf("the PNG of %s shows no data", c.link)
		}
	}
}

func TestAHeatMapsImageHasEveryRowOnASlowMachine(t *testing.T) {
	v := visit(t, "#hops=2&panel=sweep&sweep.y=fps")
	v.Wait(`$(".work.finished ~ .map canvas")`)
	v.click("Export")
	for _, picture := range []string{"Picture of the answer", "Moving player", "Stamina", "Horizontal speed"} {
		v.click(picture)
	}
	v.Run(`let now = Date.now(); Date.now = () => now++`) // as if each cell took a millisecond to paint
	picture, err := png.Decode(bytes.NewReader(v.download("Save as PNG", "fuser2-charts.png")))
	if err != nil {
		t.Fatal(err)
	}
	for y := 350; y < 1000; y++ { // the plotting area, at two pixels a point
		if r, g, b, _ := picture.At(400, y).RGBA(); min(r, g, b) > 0xf000 {
			t.Fatalf("row %d of the image is blank", y)
		}
	}
}
