package bsp

import (
	"slices"
	"strconv"
	"strings"

	"fuser2/physics/internal/hull"
)

const mostVolumes = 4096 // the game has room for 512 models

// placeVolumes returns the world and the entities that act on a player, each with its model. It gives all entities their bounds.
func (f *file) placeVolumes(entities []Entity, t *trees) (volumes []hull.Volume, models []model, err error) {
	world, sound := f.readModel(0, t)
	if !sound {
		return nil, nil, damaged("model", 0)
	}
	volumes, models = []hull.Volume{{Kind: hull.Fixed, Roots: world.roots}}, []model{world}
	size, kicks, targets := world.size, 0, targetsOf(entities)
	for i := range entities {
		e := &entities[i]
		v := hull.Volume{Origin: e.numbers("origin")}
		e.Min, e.Max = vectorOf(v.Origin), vectorOf(v.Origin)
		name, hasModel := strings.CutPrefix(e.Keys["model"], "*")
		if !hasModel {
			continue
		}
		index, err := strconv.Atoi(name)
		m, sound := f.readModel(index, t)
		if err != nil || !sound {
			return nil, nil, damaged("entity", i)
		}
		e.Min, e.Max = vectorOf(m.low.Plus(v.Origin, 1)), vectorOf(m.high.Plus(v.Origin, 1))
		v.Kind, v.Roots, v.Middle = kindOf(e), m.roots, m.low.Towards(m.high, 0.5)
		v.Contents, v.Velocity, v.Factor = liquidOf(e), e.velocity(), float32(e.number("gravity"))
		target, hasTarget := targets[e.Keys["target"]]
		if v.Kind == 0 || v.Kind == hull.Teleport && !hasTarget {
			continue
		} else if v.Kind == hull.Kick {
			v.Bit, kicks = 1<<(kicks%64), kicks+1
		}
		v.Target = target
		volumes, models, size = append(volumes, v), append(models, m), size+m.size
		if len(volumes) > mostVolumes {
			return nil, nil, tooMany("models", mostVolumes)
		} else if size > mostUnfolded {
			return nil, nil, tooMany("nodes", mostUnfolded)
		}
	}
	return volumes, models, nil
}

// targetsOf gives the origin of the first entity with each name.
func targetsOf(entities []Entity) map[string]hull.Vec {
	targets := map[string]hull.Vec{}
	for _, e := range slices.Backward(entities) {
		targets[e.Keys["targetname"]] = e.numbers("origin")
	}
	delete(targets, "")
	return targets
}

// passable classes have a shape that does nothing to a player's movement.
var passable = []string{
	"func_illusionary", "func_buyzone", "func_bomb_target", "func_hostage_rescue", "func_vip_safetyzone", "func_escapezone",
	"func_monsterclip", "func_friction", "func_mortar_field", "func_tankcontrols", "func_traincontrols", "func_vehiclecontrols",
	"func_grencatch", "func_weaponcheck", "func_rain", "func_snow",
}

// kindOf is 0 for an entity that movement can ignore.
func kindOf(e *Entity) hull.Kind {
	const pushOnce, pushOff, doorPassable = 1, 2, 8 // spawn flags
	class := e.Class()
	isDoor := strings.HasPrefix(class, "func_door") || class == "momentary_door"
	switch {
	case class == "func_water", (isDoor || class == "func_illusionary") && int32(e.number("skin")) == liquidOf(e):
		return hull.Liquid
	case class == "func_ladder":
		return hull.Ladder
	case class == "func_conveyor":
		return hull.Conveyor
	case class == "func_wall":
		return hull.Fixed
	case class == "trigger_teleport":
		return hull.Teleport
	case class == "trigger_gravity":
		return hull.Gravity
	case class == "trigger_push" && e.hasFlag(pushOff), isDoor && e.hasFlag(doorPassable), slices.Contains(passable, class):
		return 0
	case class == "trigger_push" && e.hasFlag(pushOnce):
		return hull.Kick
	case class == "trigger_push":
		return hull.Push
	case isDoor, strings.HasPrefix(class, "func_"), class == "button_target":
		return hull.Mover
	default:
		return 0
	}
}

// liquidOf is water, unless the entity's skin is another liquid.
func liquidOf(e *Entity) int32 {
	if skin := int32(e.number("skin")); skin == hull.Slime || skin == hull.Lava {
		return skin
	}
	return hull.Water
}
