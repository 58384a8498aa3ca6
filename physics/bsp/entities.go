package bsp

import (
	"math"
	"strconv"
	"strings"

	"fuser2/physics"
	"fuser2/physics/internal/hull"
	"fuser2/physics/words"
)

const mostEntities, mostKeys = 1 << 15, 1 << 19

// Entity is one of the things that the mapper placed: a door, a button, a start.
type Entity struct {
	Keys map[string]string // as the file has them, so they may hold any byte
	// Min and Max bound its model, in place. For an entity with no model both are its origin.
	Min, Max physics.Vector
}

// Class is its classname, such as "func_button".
func (e *Entity) Class() string { return e.Keys["classname"] }

// readEntities reads blocks of { "key" "value" … }. A value may hold braces.
func (f *file) readEntities() (entities []Entity, err error) {
	text, _, _ := strings.Cut(string(f[entityLump]), "\x00")
	var keys map[string]string // nil between blocks
	var pair []string
	for count := 0; ; {
		text = strings.TrimLeftFunc(text, func(r rune) bool { return r <= ' ' })
		switch {
		case text == "" && keys == nil:
			return entities, nil
		case len(entities) == mostEntities:
			return nil, tooMany("entities", mostEntities)
		case count > mostKeys:
			return nil, tooMany("keys", mostKeys)
		case strings.HasPrefix(text, "//"):
			_, text, _ = strings.Cut(text, "\n")
		case strings.HasPrefix(text, "{") && keys == nil:
			keys, text = map[string]string{}, text[1:]
		case strings.HasPrefix(text, "}") && keys != nil && len(pair) == 0:
			entities, keys, text = append(entities, Entity{Keys: keys}), nil, text[1:]
		case strings.HasPrefix(text, `"`) && keys != nil:
			var word string
			word, text, _ = strings.Cut(text[1:], `"`)
			pair = append(pair, word)
		default:
			return nil, words.Error("bsp.bad-entity", "index", len(entities))
		}
		if len(pair) == 2 {
			keys[strings.TrimRight(pair[0], " ")] = pair[1]
			pair, count = pair[:0], count+1
		}
	}
}

// numbers reads up to three. As in the game, one that is missing or misspelled is 0.
func (e *Entity) numbers(key string) hull.Vec {
	var found [3]float64
	i := 0
	for word := range strings.FieldsSeq(e.Keys[key]) {
		if x, _ := strconv.ParseFloat(word, 32); math.Abs(x) <= furthest {
			found[i] = x
		}
		i++
		if i == len(found) {
			break
		}
	}
	return hull.Vec{X: found[0], Y: found[1], Z: found[2]}
}

func (e *Entity) number(key string) float64 { return e.numbers(key).X }

func (e *Entity) hasFlag(flag int) bool { return int(e.number("spawnflags"))&flag != 0 }

// velocity is that of a push or a conveyor.
func (e *Entity) velocity() hull.Vec {
	const usualSpeed, upward, downward = 100, -1, -2
	speed, angles := e.number("speed"), e.numbers("angles")
	if speed == 0 {
		speed = usualSpeed
	}
	if _, has := e.Keys["angles"]; !has {
		angles.Y = e.number("angle")
	}
	switch angles {
	case hull.Vec{Y: upward}:
		return hull.Vec{Z: speed}
	case hull.Vec{Y: downward}:
		return hull.Vec{Z: -speed}
	}
	sinPitch, cosPitch := math.Sincos(angles.X * (math.Pi / 180))
	sinYaw, cosYaw := math.Sincos(angles.Y * (math.Pi / 180))
	return hull.Vec{X: cosPitch * cosYaw, Y: cosPitch * sinYaw, Z: -sinPitch}.Times(speed)
}
