package sketch

import (
	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// gauges lays out a strip for each player under the scene: their keys, their stamina and their speed.
type gauges struct {
	columns, rows int
	width         float64 // of a column
}

const gaugeHeight, gaugeGap = 18, 4

func newGauges(count int, width float64) gauges {
	const narrowest = 380
	columns := min(max(int(width/narrowest), 1), count)
	return gauges{columns, (count + columns - 1) / columns, min(width/float64(columns), 1.4*narrowest)}
}

func (g gauges) height() float64 { return float64(g.rows * (gaugeHeight + gaugeGap)) }

func (g gauges) draw(c *canvas, top float64, s *Stage, index int) {
	speedWidth := max(60, widthOf(words.Say("stage.speed", "speed", 888))+12)
	x, y := g.width*float64(index%g.columns), top+gaugeGap+float64(index/g.columns*(gaugeHeight+gaugeGap))
	right, middle := x+g.width-speedWidth, y+gaugeHeight/2
	colour, state := colourOf(s.First+index), s.state(index)
	if len(s.Runs) > 1 {
		c.text(Point{x + 1, middle}, run.Letter(s.First+index), filled(colour)+bold)
		x += 14
	}
	key := func(name string, width float64, down bool) {
		face, letters := filled(raised), filled(muted)
		if down {
			face, letters = filled(colour), filled(paper)
		}
		c.box(Point{x, y}, width, gaugeHeight, face)
		c.text(Point{x + width/2, middle}, name, letters+centred)
		x += width + 2
	}
	cmd, jump, duck := s.keysDown(index), words.Say("stage.key.jump"), words.Say("stage.key.duck")
	key(movementKey(cmd), gaugeHeight, cmd.Forward != 0 || cmd.Side != 0)
	key(jump, widthOf(jump)+4, cmd.Jump)
	key(duck, widthOf(duck)+4, cmd.Duck)
	x += gaugeGap
	c.box(Point{x, y}, right-x, gaugeHeight, filled(raised))
	c.box(Point{x, y}, (right-x)*min(float64(state.Stamina)/physics.JumpStamina, 1), gaugeHeight, filled(colour)+` opacity=".4"`)
	short := right-x < 118
	stamina := words.Say("stage.stamina", "ms", state.Stamina, "short", short)
	if state.Stamina == 0 && !s.Runs[index].Settings.HasStamina() {
		stamina = words.Say("stage.no-stamina", "short", short)
	}
	c.text(Point{x + 4, middle}, stamina, plain)
	c.text(Point{right + 5, middle}, words.Say("stage.speed", "speed", state.Speed()), plain)
}

// keysDown is the moment's command, with the jumps and ducks that still glow. A run that has ended has none.
func (s *Stage) keysDown(index int) (cmd physics.Command) {
	r := &s.Runs[index]
	if !s.Open && s.Ms > float64(r.Frames[len(r.Frames)-1].EndMs) {
		return cmd
	}
	now := r.FrameAt(s.Ms)
	cmd = r.Frames[now].Command
	for i := r.FrameAt(s.Ms - s.GlowMs); i < now; i++ {
		cmd.Jump, cmd.Duck = cmd.Jump || r.Frames[i].Command.Jump, cmd.Duck || r.Frames[i].Command.Duck
	}
	return cmd
}

// movementKey is the one that a command has down, or W for none.
func movementKey(cmd physics.Command) string {
	switch {
	case cmd.Side < 0:
		return "A"
	case cmd.Side > 0:
		return "D"
	case cmd.Forward < 0:
		return "S"
	default:
		return "W"
	}
}
