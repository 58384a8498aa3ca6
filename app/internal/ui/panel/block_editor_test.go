package panel

import (
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/uitest"
)

const twoBlocks = "course=g200l32r10g170l64r-20&panel=course"

// secondBlock is an event's target, in a picture that has two units to a pixel.
func secondBlock(class string) uitest.Object {
	closest := uitest.Object{"dataset": uitest.Object{"index": "1", "width": "600"}, "getBoundingClientRect": uitest.Object{"width": 300}}
	return uitest.Object{"className": class, "closest": closest}
}

func (b bench) blocks() *blockEditor { return &b.deck.open.(*jumpPanel).blocks }
func (b bench) course() string       { return session.Row(b.Session.Link()).String() }

func TestArrowsMoveABlockByAUnit(t *testing.T) {
	for _, test := range []struct {
		key   string
		shift bool
		want  string
	}{
		{"ArrowRight", false, "g171l64r-20"}, {"ArrowLeft", false, "g169l64r-20"},
		{"ArrowUp", false, "g170l64r-19"}, {"ArrowDown", false, "g170l64r-21"},
		{"ArrowRight", true, "g170l65r-20"}, {"a", false, "g170l64r-20"},
	} {
		b := open(twoBlocks)
		b.blocks().onKey(app.Context{}, uitest.Event(uitest.Object{"key": test.key, "shiftKey": test.shift, "target": secondBlock("")}))
		uitest.Equal(t, b.course(), "g200l32r10"+test.want)
	}
}

func TestADragChangesOneMeasureByItsDirectionAndGrip(t *testing.T) {
	for _, test := range []struct {
		grip        string
		right, down int
		want        string
	}{
		{"", 10, 3, "g190l64r-20"}, {"", 3, -6, "g170l64r-8"}, {"end", 2, 9, "g170l68r-20"}, {"", 4, 4, "g170l64r-20"},
	} {
		b := open(twoBlocks)
		b.blocks().onDown(app.Context{}, uitest.Event(uitest.Object{"clientX": 100, "clientY": 50, "target": secondBlock(test.grip)}))
		b.blocks().onMove(app.Context{}, uitest.Event(uitest.Object{"clientX": 100 + test.right, "clientY": 50 + test.down}))
		b.blocks().onUp(app.Context{}, uitest.Event(nil))
		uitest.Equal(t, b.course(), "g200l32r10"+test.want)
	}
}

func TestARefusedBoxKeepsItsMistakeWithItsOwnBlock(t *testing.T) {
	b := open(twoBlocks)
	b.blocks().onBox(app.Context{}, uitest.Change("text", "block.gap", "150"))
	b.blocks().onBox(app.Context{}, uitest.Change("text", "block.length", "0"))
	uitest.Equal(t, b.course(), "g150l32r10g170l64r-20")
	uitest.Equal(t, strings.HasPrefix(b.shown().Texts(".mistake")[0], "Length must be a number from 1 to"), true)
	b.blocks().chosen = 1
	uitest.Want(t, b.shown().Texts(".mistake"))
	uitest.Want(t, b.shown().Texts("legend")[:1], "Block 2 of 2")
}

func TestTheCourseViewLabelsItsBlocks(t *testing.T) {
	shown := open(twoBlocks).shown()
	uitest.Want(t, shown.Values(".block", "aria-label"), "Block 1: gap 200, length 32, rise 10", "Block 2: gap 170, length 64, rise -20")
	uitest.Want(t, shown.Texts(".course .gap"), "200 ↑10", "170 ↓20")
}

func TestTypingShowsAtOnceAndStaysWithItsBlock(t *testing.T) {
	for last, want := range map[string]string{"150": "g150l32r10g170l64r-20", "15x": "g200l32r10g170l64r-20"} {
		b := open(twoBlocks)
		b.blocks().onTyping(app.Context{}, uitest.Change("text", "block.gap", "15"))
		uitest.Equal(t, b.course(), "g15l32r10g170l64r-20")
		b.blocks().onDown(app.Context{}, uitest.Event(uitest.Object{"clientX": 100, "clientY": 50, "target": secondBlock("")}))
		b.blocks().onBox(app.Context{}, uitest.Change("text", "block.gap", last))
		uitest.Equal(t, b.course(), want)
	}
}
