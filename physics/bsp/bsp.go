// Package bsp reads a compiled GoldSrc map, version 30, as something to move in, to measure and to draw from above.
//
//	m, err := bsp.Read(file)
//	player := physics.Player{Settings: settings, State: start, World: m.World()}
package bsp

import (
	"io"

	"fuser2/physics"
	"fuser2/physics/internal/hull"
	"fuser2/physics/words"
)

// MaxBytes is the largest file that is read.
const MaxBytes = 64 << 20

// ErrTooLarge refuses a file of more than MaxBytes.
var ErrTooLarge = words.Error("bsp.too-large", "mebibytes", MaxBytes>>20)

// Map is a map that has been read and checked. It never changes, and its slices must not be written to.
type Map struct {
	Checksum uint32 // as the header of a demo has it
	Entities []Entity
	Floors   []Floor // the lowest first

	hulls  *hull.Map
	worlds [Bare + 1]*physics.World
}

// Read is Parse for a stream.
func Read(r io.Reader) (*Map, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	return Parse(data)
}

// Parse checks every offset, index and tree that it uses. The map keeps no reference to data.
func Parse(data []byte) (*Map, error) {
	f, err := readLumps(data)
	if err != nil {
		return nil, err
	}
	trees, err := f.readTrees()
	if err != nil {
		return nil, err
	}
	m := &Map{Checksum: f.checksum()}
	m.Entities, err = f.readEntities()
	if err != nil {
		return nil, err
	}
	volumes, models, err := f.placeVolumes(m.Entities, trees)
	if err != nil {
		return nil, err
	}
	m.Floors, err = f.readFloors(volumes, models)
	if err != nil {
		return nil, err
	}
	m.hulls = hull.New(trees.nodes, volumes, models[0].low, models[0].high)
	for stage, leftOut := range [...]hull.Kind{NoMovers: hull.Mover, NoTriggers: hull.Triggers, Bare: hull.Mover | hull.Triggers} {
		m.worlds[stage] = physics.MapWorld(m.hulls, hull.All&^leftOut)
	}
	return m, nil
}

// World is the map as the file has it, for a physics.Player.
func (m *Map) World() *physics.World { return m.worlds[AsBuilt] }

// Stage is a guess at a map during play, when doors open, glass breaks and triggers are switched off.
type Stage uint8

// The stages.
const (
	AsBuilt    Stage = iota
	NoMovers         // without doors, lifts, glass and the like
	NoTriggers       // without pushes, teleports and changes of gravity
	Bare             // without either
)

// WorldAt is World at one of the stages.
func (m *Map) WorldAt(s Stage) *physics.World { return m.worlds[s] }
