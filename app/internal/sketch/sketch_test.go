package sketch

import (
	"encoding/xml"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

// node is an element of an SVG.
type node struct {
	XMLName    xml.Name
	X          float64    `xml:"x,attr"`
	Y          float64    `xml:"y,attr"`
	Attributes []xml.Attr `xml:",any,attr"`
	Text       string     `xml:",chardata"`
	Children   []node     `xml:",any"`
}

func (n node) attribute(name string) string {
	for _, a := range n.Attributes {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// elements lists all that an SVG holds, which must be well formed.
func elements(t *testing.T, svg string) (all []node) {
	t.Helper()
	var root node
	if err := xml.Unmarshal([]byte(svg), &root); err != nil || strings.Contains(svg, "922337203") { // how an int holds NaN or infinity
		t.Fatalf("%v in %s", err, svg)
	}
	all = []node{root}
	for i := 0; i < len(all); i++ {
		all = append(all, all[i].Children...)
	}
	return all
}

func texts(t *testing.T, svg string) (found []string) {
	t.Helper()
	for _, n := range elements(t, svg) {
		if n.XMLName.Local == "text" {
			found = append(found, n.Text)
		}
	}
	return found
}

func runsOf(t *testing.T, address string) (runs []run.Run) {
	t.Helper()
	l, notices, _ := scenario.Parse(address)
	for _, s := range l.Scenarios() {
		result, err := s.Run()
		if err != nil || notices != nil {
			t.Fatal(address, err, notices)
		}
		runs = append(runs, *result.AsRun())
	}
	return runs
}

func TestTheStageShowsAFramesKeysStaminaAndBody(t *testing.T) {
	runs := runsOf(t, "hops=2&pattern=s&fog=2")
	for _, c := range []struct {
		ms, glowMs float64
		lit        string
		stamina    string
		ducked     bool
	}{
		{10, 0, "Jump", "Stamina 1316 ms", false}, {20, 0, "", "Stamina 1306 ms", false}, {20, 90, "Jump", "Stamina 1306 ms", false},
		{500, 0, "Duck", "Stamina 826 ms", true}, {740, 0, "W", "Stamina 586 ms", false},
	} {
		svg := Stage{Runs: runs, Ms: c.ms, GlowMs: c.glowMs}.Draw(800, 190)
		lit, ducked := "", false
		for _, n := range elements(t, svg) {
			if n.XMLName.Local == "text" && n.attribute("fill") == paper {
				lit += n.Text
			}
			if n.attribute("opacity") == ".13" {
				var width, height float64
				_, _ = fmt.Sscan(n.attribute("width")+" "+n.attribute("height"), &width, &height)
				ducked = height < 1.5*width
			}
		}
		if lit != c.lit || ducked != c.ducked || !slices.Contains(texts(t, svg), c.stamina) {
			t.Errorf("%+v: %q is lit, ducked is %v, and it says %q", c, lit, ducked, texts(t, svg))
		}
	}
}

func TestTheFollowedPlayerIsAlwaysInThePicture(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	for range 200 {
		address := "pattern=" + pick("n", "s", "tn", "ws") + "&hops=" + pick("1", "4", "30") + "&b.fps=20&" +
			pick("rise=30", "rise=-200", "gravity=100", "speed=0", "speed=2000&cap=0", "course=g100l300r40g500l64", "jumpheight=200",
				"headroom=5")
		s := Stage{Runs: runsOf(t, address), Followed: random.IntN(2)}
		s.Ms = random.Float64() * float64(s.Runs[s.Followed].Summary.GameMs)
		view, state := s.aim([]float64{300, 860}[random.IntN(2)], 146), s.state(s.Followed)
		feet := view.place(float64(state.Origin.X), state.Feet())
		head := view.place(float64(state.Origin.X), state.Feet()+bodyHeight(state))
		if feet.X < 0 || feet.X > view.width || feet.Y > view.height || head.Y < 0 {
			t.Errorf("%s at %v ms: the player is from %v to %v", address, s.Ms, feet, head)
		}
		elements(t, s.Draw(int(view.width), 190))
	}
}

func TestTheStageShowsBlocksAndSigns(t *testing.T) {
	floor, blocks := Stage{Runs: runsOf(t, "hops=1")}, Stage{Runs: runsOf(t, "course=g100l200r20")}
	outlines := func(s Stage) int { return strings.Count(string(s.ground(s.aim(800, 160), 0)), "M") }
	if outlines(floor) != 1 || outlines(blocks) != 3 {
		t.Errorf("a floor has %d outlines, and a pit with two blocks %d", outlines(floor), outlines(blocks))
	}
	floor.Open, floor.Ms = true, 400
	floor.Signs = []Sign{{300, [2]string{"first", "hop"}, ""}, {330, [2]string{"too near", "to it"}, ""}}
	places := map[string]float64{}
	for _, n := range elements(t, floor.Draw(800, 190)) {
		places[n.Text] = n.X
	}
	if places["first"] == 0 || places["too near"]-places["first"] < (widthOf("first")+widthOf("too near"))/2 {
		t.Errorf("two signs in one place stand at %v", places)
	}
}

func TestTheStageShowsARiseThatIsMissedAtItsHeight(t *testing.T) {
	for address, want := range map[string]float64{
		"hops=3&rise=40": 80, "hops=3&rise=40&pattern=d": 80, "hops=1&rise=64&pattern=s&duck=100": 64, "hops=3&rise=10": 0,
		"course=g100l200r90": 0,
	} {
		s := Stage{Runs: runsOf(t, address)}
		landing, _ := missedRise(&s.Runs[0])
		if math.Abs(landing.Y-want) > 0.01 || slices.Contains(texts(t, s.Draw(800, 190)), "next landing") != (want > 0) {
			t.Errorf("%s: the landing is at %v, and it says %q", address, landing, texts(t, s.Draw(800, 190)))
		}
	}
}

func TestTheStageShowsARiseThatAnotherRunMisses(t *testing.T) {
	if said := texts(t, Stage{Runs: runsOf(t, "hops=2&b.rise=70")}.Draw(800, 190)); !slices.Contains(said, "next landing") {
		t.Errorf("it says %q", said)
	}
}

func TestNoDistanceIsCutOffAtTheStagesEdge(t *testing.T) {
	runs := runsOf(t, "hops=9")
	for ms := 0.0; ms < 3000; ms += 30 {
		for _, n := range elements(t, Stage{Runs: runs, Ms: ms}.Draw(350, 170)) {
			if strings.HasSuffix(n.Text, "00") && n.X+widthOf(n.Text) > 350.1 {
				t.Fatalf("at %v ms, %s starts at %v", ms, n.Text, n.X)
			}
		}
	}
}

func TestTheStageSaysThatHalfLifeHasNoStamina(t *testing.T) {
	said := texts(t, Stage{Runs: runsOf(t, "hops=1&b.game=hl"), Ms: 10}.Draw(800, 190))
	if !slices.Contains(said, "Stamina 1316 ms") || !slices.Contains(said, "No stamina") {
		t.Errorf("it says %q", said)
	}
}

func TestALinkInAnyScriptIsWrappedToFitTheWidestFont(t *testing.T) {
	const letter = 55.5 / 6 // pixels, in "%D0%B4" as DejaVu Sans has it
	for _, line := range wrap(strings.Repeat("%D0%B4", 80), SheetWidth) {
		if float64(len(line))*letter > SheetWidth {
			t.Errorf("%d letters do not fit", len(line))
		}
	}
}

func TestALanesBarsEndWhereTheirKeysDo(t *testing.T) {
	lane := Lane{{Name: "W"}, {Name: "Jump", Bars: []Stretch{{0, 0.25}, {0.5, 1}}}}
	all := elements(t, lane.Draw(100, 20))
	bars := all[len(all)-1]
	if bars.attribute("d") != "M100 21L300 21M500 21L900 21" || bars.attribute("stroke-linecap") != "butt" {
		t.Errorf("the bars are %+v", bars)
	}
}

func TestTerrainHasUprightWallsAndSlantedSlopes(t *testing.T) {
	s := Stage{Runs: runsOf(t, "hops=1")}
	for i, ground := range []float64{0, 0, 30, 30, 32, 32} {
		s.Terrain = append(s.Terrain, Column{X: 4 * float64(i), Ground: ground, Ceiling: math.Inf(1)})
	}
	view := s.aim(800, 160)
	for _, corner := range [][2]float64{{6, 0}, {6, 30}, {12, 30}, {16, 32}} {
		want := outline(nil).add('L', view.within(corner[0], corner[1]))
		if got := s.ground(view, 0); !strings.Contains(string(got), string(want)) {
			t.Errorf("%s lacks the corner %v", got, corner)
		}
	}
}

func TestAPlotsLabelsKeepApartAndInside(t *testing.T) {
	plot := Plot{Lines: []Line{{Points: []Point{{0, 0}, {100, 10}}}}}
	for i := range 5 {
		plot.Marks = append(plot.Marks, Mark{Series: i % 4, Point: Point{50, 0.01 * float64(i)}, Text: fmt.Sprint("mark ", i)})
	}
	var heights []float64
	for _, n := range elements(t, Figure{Plot: plot}.Draw(FigureWidth)) {
		if strings.HasPrefix(n.Text, "mark") {
			heights = append(heights, n.Y)
		}
	}
	slices.Sort(heights)
	if len(heights) != 5 || heights[4]-heights[0] < 4*lineHeight || heights[4] > FigureHeight {
		t.Errorf("the labels are at %v", heights)
	}
}

func TestAnAuthorsTextStaysTextOnASheet(t *testing.T) {
	const hostile = `</text><script>alert("x")</script> var(--ink) & 'Стамина' 跳`
	svg := Sheet{Title: hostile, Pictures: []Picture{{Legend: []string{hostile}}}, Notes: []string{"a\x00b"}}.Draw()
	if said := texts(t, svg); len(said) != 3 || strings.Count(strings.Join(said, "\n"), hostile) != 2 || strings.Contains(svg, " var(") {
		t.Errorf("the sheet says %q", said)
	}
}

func TestTextWrapsAtSpacesAndALinkBeforeItsKeys(t *testing.T) {
	for text, want := range map[string][]string{
		"seven seven seven": {"seven seven", "seven"}, "#v=1&hops=2&fog=3": {"#v=1&hops=2", "&fog=3"},
		"跳跳跳跳跳跳跳跳": {"跳跳跳跳跳跳", "跳跳"},
	} {
		if got := wrap(text, 92); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheStageShowsTheBlockThatAJumpMissed(t *testing.T) {
	for address, want := range map[string]bool{
		"course=g400l128&pit=32": true, "course=g550l128&pit=32": true, "course=g150l64g500l64": true, "course=g2000l128&pit=32": false,
	} {
		s := Stage{Runs: runsOf(t, address)}
		s.Ms = float64(s.Runs[0].Summary.GameMs)
		edge := math.Inf(-1)
		for _, box := range s.Runs[0].World.Boxes() {
			edge = max(edge, float64(box.Min.X))
		}
		for _, width := range []float64{280, 408, 860} {
			if view := s.aim(width, 146); (edge+margin/2 < view.right()) != want || endOf(&s.Runs[0])-margin/2 < view.left {
				t.Errorf("%s: %v pixels show %v to %v, and the block is at %v", address, width, view.left, view.right(), edge)
			}
		}
	}
}

func TestASignIsWholeOrAbsentAndSaysMoreWhereThereIsRoom(t *testing.T) {
	sign := Sign{Ms: 300, Lines: [2]string{"FOG 6 · 596 ms", "35.4 up"}, Roomy: "FOG 6 · stamina 596 ms"}
	s := Stage{Runs: runsOf(t, "hops=4"), Open: true, Signs: []Sign{sign}}
	var seen []string
	for s.Ms = 300; s.Ms < 2000; s.Ms += 10 {
		said := ""
		for _, n := range elements(t, s.Draw(320, 190)) {
			if strings.HasPrefix(n.Text, "FOG") {
				if said = n.Text; n.X+1 < widthOf(said)/2 {
					t.Errorf("at %v ms, %q is cut off", s.Ms, said)
				}
			}
		}
		seen = append(seen, said)
	}
	if got, want := slices.Compact(seen), []string{sign.Roomy, sign.Lines[0], ""}; !slices.Equal(got, want) {
		t.Errorf("on its way out it says %q, want %q", got, want)
	}
}
