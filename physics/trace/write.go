package trace

import (
	"bufio"
	"io"
	"strconv"

	"fuser2/physics"
)

const header = "msec,jump,duck,forward,side,pitch,yaw,floor,x,y,z,vx,vy,vz,stamina,onground,ducked\n"

// Write replays the trace from its start, and writes it with the state after each command.
func (t *Trace) Write(w io.Writer) error {
	out := bufio.NewWriter(w)
	_, _ = out.Write(t.preamble()) // Flush reports any error

	player := physics.Player{Settings: t.Settings, State: t.Start}
	state := stateNumbers(&player.State)
	var line []byte
	for _, row := range t.Rows {
		cmd := row.Command
		player.Floor = row.Floor
		player.Step(cmd)

		line = strconv.AppendInt(line[:0], int64(cmd.Msec), 10)
		line = append(line, ',', digit(cmd.Jump), ',', digit(cmd.Duck))
		line = appendShort(append(line, ','), cmd.Forward)
		line = appendShort(append(line, ','), cmd.Side)
		for _, exact := range []float64{float64(row.Pitch), float64(cmd.Yaw), row.Floor} {
			line = appendExact(append(line, ','), exact)
		}
		for _, f := range state {
			line = appendShort(append(line, ','), *f.value)
		}
		line = append(line, ',', digit(player.State.OnGround), ',', digit(player.State.Ducked), '\n')
		_, _ = out.Write(line)
	}
	return out.Flush()
}

// preamble names the server's switches only where they are not at their defaults.
func (t *Trace) preamble() []byte {
	text := []byte("# settings: game=" + gameNames[t.Settings.Game])
	for _, f := range settingNumbers(&t.Settings) {
		if f.value != &t.Settings.RestoreRate || *f.value != 0 {
			text = appendExact(append(text, " "+f.key+"="...), *f.value)
		}
	}
	defaults := physics.DefaultSettings(t.Settings.Game)
	for i, f := range settingSwitches(&t.Settings) {
		if *f.value != *settingSwitches(&defaults)[i].value {
			text = append(append(text, " "+f.key+"="...), digit(*f.value))
		}
	}
	text = append(text, "\n# start:"...)
	for _, f := range stateNumbers(&t.Start) {
		text = appendShort(append(text, " "+f.key+"="...), *f.value)
	}
	return append(text, "\n"+header...)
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
