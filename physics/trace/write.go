package trace

import (
	"bufio"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"fuser2/physics"
)

// Write replays the trace from its start, and writes it with the state after each command.
func (t *Trace) Write(w io.Writer) error {
	onMap, hasUp := t.World.IsMap(), t.hasUp()
	if t.Map != "" && !onMap {
		return errMapNotLoaded
	}
	out := bufio.NewWriter(w)
	hasFloor := !onMap && (len(t.Rows) == 0 || slices.ContainsFunc(t.Rows, func(row Row) bool { return !math.IsInf(row.Floor, -1) }))
	header := "msec,jump,duck,forward,side,pitch,yaw,floor,x,y,z,vx,vy,vz,stamina,onground,ducked"
	if !hasFloor {
		header = strings.Replace(header, "floor,", "", 1)
	}
	if hasUp {
		header = strings.Replace(header, "side,", "side,up,", 1)
	}
	if onMap {
		header += ",water,ladder"
	}
	var extras []func(line []byte, r *Row) []byte
	for _, c := range demoColumns {
		if slices.ContainsFunc(t.Rows, c.needed) {
			header, extras = header+","+c.name, append(extras, c.write)
		}
	}
	_, _ = out.Write(append(t.preamble(), header+"\n"...)) // Flush reports any error

	player := physics.Player{Settings: t.Settings, State: t.Start, World: t.World}
	state := stateNumbers(&player.State)
	var line []byte
	for i := range t.Rows {
		row, cmd := &t.Rows[i], t.Rows[i].Command
		row.Step(&player)

		line = strconv.AppendInt(line[:0], int64(cmd.Msec), 10)
		line = append(line, ',', digit(cmd.Jump), ',', digit(cmd.Duck))
		line = appendShort(append(line, ','), cmd.Forward)
		line = appendShort(append(line, ','), cmd.Side)
		if hasUp {
			line = appendShort(append(line, ','), row.Up)
		}
		line = appendExact(append(line, ','), float64(row.Pitch))
		line = appendExact(append(line, ','), float64(cmd.Yaw))
		if hasFloor {
			line = appendExact(append(line, ','), row.Floor)
		}
		for _, f := range state {
			line = appendShort(append(line, ','), *f.value)
		}
		line = append(line, ',', digit(player.State.OnGround), ',', digit(player.State.Ducked))
		if onMap {
			line = append(line, ',', '0'+player.Map.Water, ',', digit(player.State.OnLadder))
		}
		for _, write := range extras {
			line = write(append(line, ','), row)
		}
		line = append(line, '\n')
		_, _ = out.Write(line)
	}
	return out.Flush()
}

func (t *Trace) preamble() []byte {
	text := settingsLine(t.Settings)
	if t.Map != "" {
		text = append(text, "\n# map: "+t.Map...)
	}
	text = append(text, "\n# start:"...)
	for _, f := range stateNumbers(&t.Start) {
		text = appendShort(append(text, " "+f.key+"="...), *f.value)
	}
	if t.Start.Ducked {
		text = append(text, " ducked=1"...)
	}
	for _, box := range t.World.Boxes() {
		text = append(text, "\n# box:"...)
		for _, number := range corners(&box) {
			text = appendShort(append(text, ' '), *number)
		}
	}
	return append(text, '\n')
}

// settingsLine names the rarer settings only where they are not at their defaults.
func settingsLine(s physics.Settings) []byte {
	defaults := physics.DefaultSettings(s.Game)
	text := []byte("# settings: game=" + gameNames[s.Game])
	for _, f := range settingNumbers(&s) {
		if _, rare := zeroStandsFor[f.key]; !rare {
			text = appendExact(append(text, " "+f.key+"="...), *f.value)
		} else if *f.value != 0 {
			text = appendExact(append(text, " "+f.key+"="...), max(*f.value, 0))
		}
	}
	for i, f := range settingSwitches(&s) {
		if *f.value != *settingSwitches(&defaults)[i].value {
			text = append(append(text, " "+f.key+"="...), digit(*f.value))
		}
	}
	return text
}

func digit(b bool) byte {
	if b {
		return '1'
	}
	return '0'
}

// appendShort writes the fewest digits that read back as the same float32. Adding 0 turns −0 into 0.
func appendShort(text []byte, x float32) []byte {
	return strconv.AppendFloat(text, float64(x+0), 'f', -1, 32)
}

func appendExact(text []byte, x float64) []byte {
	return strconv.AppendFloat(text, x+0, 'f', -1, 64)
}
