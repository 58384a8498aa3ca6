package page

import (
	"archive/zip"
	"bytes"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/chart"
	"fuser2/app/internal/dem"
	"fuser2/app/internal/dem/demotest"
	"fuser2/app/internal/job"
	"fuser2/app/internal/maptest"
	"fuser2/app/internal/race"
	"fuser2/app/internal/review"
	"fuser2/app/internal/story/recap"
	"fuser2/app/internal/ui/uitest"
	"fuser2/app/internal/viewer"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

func TestNoEnglishIsLeftInSeededScenarios(t *testing.T) {
	russian := uitest.InRussian(t)
	failures := map[string]int{}
	for i, address := range append(uitest.SeededLinks(120), "fps=1000&hops=100&interval=3000") {
		c := calculatorAt("")
		c.Timeline.Canvas.HasStills = false // as in a browser
		c.Session.Visit(scenario.Link{}, address+[]string{"", "&panel=budget"}[i%2])
		c.Session.RunHere()
		shown := uitest.Render(c.render())
		russian.ReadPage(address, shown)
		for _, kind := range []string{".link-notices", ".failed", ".refused"} {
			failures[kind] += len(shown.Texts(kind))
		}
		if e := c.exports(); e != nil {
			russian.Read(address+", its export", e.tables("markdown"))
			image := e.image.sheet(c.shownPictures(), func(chart.Drawing) string { return "" })
			russian.ReadPage(address+", its image", uitest.Parse(image.Draw()))
		}
	}
	for kind, count := range failures {
		if count == 0 {
			t.Errorf("no scenario shows %s", kind)
		}
	}
}

func TestNoEnglishIsLeftInTheDialogs(t *testing.T) {
	russian := uitest.InRussian(t)
	c := calculatorAt("hops=2&b.pattern=s")
	uitest.Render(c.render())
	for name, open := range map[string]func(){"export": c.openExport, "embed": c.openEmbed} {
		open()
		russian.ReadPage(name, uitest.Render(c.modal.Render()))
	}
}

func TestNoEnglishIsLeftInADemoOrARefusalOfOne(t *testing.T) {
	russian := uitest.InRussian(t)
	p := example()
	p.Timeline.Canvas.HasStills = false
	for jump := range p.demo.Review.Jumps {
		p.choose(jump)
		for _, whatIf := range uitest.Render(p.jumpCard()).Values("option", "value")[1:] {
			p.onWhatIf(app.Context{}, uitest.Change("select-one", "if", whatIf))
			russian.ReadPage("the example, if "+whatIf, uitest.Render(p.render()))
		}
	}
	russian.Read("the example's export", p.exports().tables("markdown"))

	whole := demotest.Write(dem.Example(), demotest.Options{})
	for _, file := range [][]byte{nil, []byte("Rar!\x1a\x07"), []byte("PK\x03\x04"), []byte("HL2DEMO\x00"), []byte("text"), whole[:600]} {
		_, err := dem.OpenFiles(bytes.NewReader(file), int64(len(file)), func(float64) bool { return true })
		russian.Read("a refused file", words.Sentence(err))
	}
}

func TestNoEnglishIsLeftInTheRefusalOfADamagedZip(t *testing.T) {
	russian := uitest.InRussian(t)
	var archive bytes.Buffer
	packer := zip.NewWriter(&archive)
	for _, name := range []string{"a.dem", "a.bsp"} {
		entry, _ := packer.Create(name)
		_, _ = entry.Write(demotest.Write(dem.Example(), demotest.Options{})[:4000])
	}
	_ = packer.Close()
	refusals := map[string]bool{}
	for i := range archive.Len() {
		damaged := bytes.Clone(archive.Bytes())
		damaged[i] ^= 0x62
		files, err := dem.OpenFiles(bytes.NewReader(damaged), int64(len(damaged)), nil)
		if err == nil {
			err = files.MapError
		}
		if err != nil {
			refusals[words.Sentence(err)] = true
		}
	}
	russian.Read("a damaged zip", slices.Collect(maps.Keys(refusals))...)
	if !refusals[words.Say("dem.zip.method")] || !refusals[words.Say("dem.zip.damaged")] {
		t.Errorf("the refusals are only %v", refusals)
	}
}

func TestNoEnglishIsLeftInTheRefusalOfATrace(t *testing.T) {
	const whole = "# settings: game=cs gravity=800\n# start: x=0 y=0 z=36.03125 ducked=0\n# box: -90 -90 -9 90 90 0\n" +
		"msec,jump,duck,forward,side,yaw,as_recorded,x,y,z,vx,vy,vz,stamina,onground,ducked\n10,1,0,250,0,0,1,0,0,37,0,0,0,0,1,0\n"
	russian := uitest.InRussian(t)
	russian.Allow(whole + " map")
	pieces, random := regexp.MustCompile(`\w+|\W`).FindAllString(whole, -1), rand.New(rand.NewPCG(1, 2))
	slips := []string{"", "", "я", `"`, ",", "\n", "900", "-1", "duck", "\n# map: я\n", "\n# map:\n", "\n# map: я/я\n", "\n# start: z=1\n"}
	kinds := map[string]bool{}
	for range 3000 {
		typed := slices.Clone(pieces)
		typed[random.IntN(len(typed))] = slips[random.IntN(len(slips))]
		if err := race.CheckTrace([]byte(strings.Join(typed, ""))); err != nil {
			sentence := regexp.MustCompile(`«.*»|ключи:.*`).ReplaceAllString(words.Sentence(err), "") // the file's text, and its keys
			russian.Read("a refused trace", sentence)
			kinds[regexp.MustCompile(`^[^:]*\d[^:]*:|[^а-я]`).ReplaceAllString(sentence, "")] = true
		}
	}
	if len(kinds) < 20 {
		t.Errorf("only %d kinds of refusal were read: %v", len(kinds), kinds)
	}
}

func TestNoEnglishIsLeftOnAMap(t *testing.T) {
	russian := uitest.InRussian(t)
	testbed, bsp := maptest.Testbed(t), maptest.File(t, maptest.Path("testbed.bsp"))
	slips := maptest.Record(testbed, maptest.Reference(t, "course-slips.csv"))
	slips.Map = "м"
	remote, _ := dem.Open(bytes.NewReader(demotest.Write(slips, demotest.Options{Every: 4})), 1<<20, nil)
	p := example()
	p.Timeline.Canvas.HasStills = false
	for _, recording := range []*dem.Recording{slips, remote} {
		if err := p.demo.Take("м.dem", &job.News{Recording: recording.Pack(), Map: job.MapFile{Data: bsp}}); err != nil {
			t.Fatal(err)
		}
		p.demo.Advice = new(recap.AdviceOf(p.demo.Review, review.Advise(p.demo.Review)))
		p.choose(2)
		russian.ReadPage("a demo on its map", uitest.Render(p.single()))

		pair := viewer.Pair{Map: p.demo.Map, Entries: [2]viewer.Entry{
			{Name: "а.csv", Trace: maptest.File(t, maptest.Path("course-clean.csv"))}, {Name: "б.dem", Recording: recording},
		}}
		_, err := pair.Compare(func(float64) bool { return true })
		russian.Read("runs of two maps", strings.ReplaceAll(words.Sentence(err), "testbed", ""))
		pair.Entries[0] = viewer.Entry{Name: "а.dem", Recording: maptest.Record(testbed, maptest.Reference(t, "course-clean.csv"))}
		pair.Entries[0].Recording.Map = "м"
		duel, err := pair.Compare(func(float64) bool { return true })
		if err != nil {
			t.Fatal(err)
		}
		p.comparer.result.show(duel)
		russian.ReadPage("two runs", uitest.Render(p.comparer.render()))
	}

	w := Jump(JumpHome, "").(*workbench)
	tool := w.maps.(*mapTool)
	tool.measuring.Open("м.bsp", bsp)
	for _, x := range []float64{-100, 90000, 230} {
		tool.pick(x, 0)
		russian.ReadPage("a measured jump", uitest.Render(tool.render(nil)))
	}
}

func TestARussianPageMarksWhatIsInEnglishAndSaysWhoTranslatedIt(t *testing.T) {
	uitest.Want(t, uitest.Render(footer{"../"}.Render()).Values("a", "href"), "../manual/index.html", "../glossary.html", "../licenses.txt")
	uitest.InRussian(t)
	shown := uitest.Render(footer{"../"}.Render())
	uitest.Want(t, shown.Values("a", "href"),
		"../../manual/index.html", "../glossary.html", "../../licenses.txt", "../../manual/words.html#correcting-a-translation")
	uitest.Want(t, shown.Values("a", "hreflang"), "en", "", "en", "en")
	uitest.Want(t, shown.Texts(".translation span"), words.Say("language.by-model"))
}

func TestRussianTablesHaveCommasButJSONHasPoints(t *testing.T) {
	uitest.InRussian(t)
	c := calculatorAt("hops=1&fps=142.5")
	uitest.Render(c.render())
	for format, want := range map[string]string{"markdown": "268,33", "csv": ";268,33;", "json": ": 142.5,"} {
		if text := c.exports().tables(format); !strings.Contains(text, want) {
			t.Errorf("the %s lacks %q:\n%s", format, want, text)
		}
	}
}
