// Package bsptest gives tests and benchmarks their maps: our own, changed copies, and real ones from outside the repository.
package bsptest

import (
	"encoding/binary"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fuser2/physics"
	"fuser2/physics/bsp"
)

// File fails the test if it cannot be read.
func File(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Open is File and then Parse.
func Open(t testing.TB, path string) *bsp.Map {
	t.Helper()
	return Parse(t, File(t, path))
}

// Parse fails the test if a map is refused.
func Parse(t testing.TB, data []byte) *bsp.Map {
	t.Helper()
	m, err := bsp.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// RealPath is that of a file in the folder that MAPS names, and skips the test if it names none.
// The real maps are Valve's, so they are kept outside the repository.
func RealPath(t testing.TB, name string) string {
	t.Helper()
	folder := os.Getenv("MAPS")
	if folder == "" {
		t.Skip("left out: MAPS does not name the folder of real maps")
	}
	return filepath.Join(folder, name)
}

// WithLump returns a copy of a file in which one lump has other bytes.
func WithLump(file []byte, lump int, data []byte) []byte {
	changed := slices.Concat(file, data)
	binary.LittleEndian.PutUint32(changed[4+8*lump:], uint32(len(file)))
	binary.LittleEndian.PutUint32(changed[8+8*lump:], uint32(len(data)))
	return changed
}

// Lump shares the file's memory.
func Lump(file []byte, lump int) []byte {
	return file[binary.LittleEndian.Uint32(file[4+8*lump:]):][:binary.LittleEndian.Uint32(file[8+8*lump:])]
}

// Wander returns the commands of a player who runs about, and now and then jumps or ducks.
func Wander(seed uint64, frames int) []physics.Command {
	random, commands := rand.New(rand.NewPCG(seed, 0)), make([]physics.Command, frames)
	yaw, turn, duck := random.IntN(1<<16), 0, false
	for i := range commands {
		if i%40 == 0 {
			turn, duck = random.IntN(601)-300, random.IntN(8) == 0
		}
		yaw += turn
		commands[i] = physics.Command{Msec: 10, Forward: 250, Jump: random.IntN(50) == 0, Duck: duck}
		commands[i].Yaw = float32(uint16(yaw)) * 360 / 65536
	}
	return commands
}

// Starts returns a player at each of a map's places for one.
func Starts(m *bsp.Map) (players []physics.Player) {
	for _, e := range m.Entities {
		if strings.HasPrefix(e.Class(), "info_player_") {
			e.Min.Z++ // as the game does
			players = append(players, physics.Player{
				Settings: physics.DefaultSettings(physics.CounterStrike), State: physics.State{Origin: e.Min}, World: m.World(),
			})
		}
	}
	return players
}
