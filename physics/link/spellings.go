package link

import (
	"slices"
	"strings"
)

// These tables are part of the link format. They are not in the catalogue, because a link must read the same in every language.

// synonyms are further spellings of a choice, whatever its key.
var synonyms = map[string][]string{
	"0": {"off", "false", "no"}, "1": {"on", "true", "yes"}, "none": {"off", "no"},
	"cs": {"cstrike", "cs16", "cs1.6"}, "hl": {"half-life", "halflife", "valve"},
}

// paramSpellings are the Params' English labels, tidied, where they differ from the names.
var paramSpellings = map[string]string{
	"fps": "framerate", "interval": "jumpinterval", "duck": "ducktiming", "hops": "numberofhops", "fog": "framesontheground",
	"release": "duckrelease", "tail": "timeafterthelasthop", "speed": "startingspeed", "stamina": "startingstamina", "runup": "run-up",
	"air": "airstrafing", "insync": "sync", "turn": "mousespeed", "switch": "keyswitch", "ease": "easeoff", "sync": "perfectframes",
	"ground": "groundkeys", "pit": "depthofthepit", "approach": "angleoftherun-up", "cap": "speedcap", "penalty": "stamina",
	"unduck": "blockdoubleducks", "accelerate": "groundacceleration", "airaccelerate": "airacceleration",
}

// choiceSpellings are the same for choices, by key and value.
var choiceSpellings = map[string]string{
	"air.cap": "underthecap", "air.human": "human(estimate)", "panel.jumps": "jumpstats", "panel.budget": "wherespeedwent",
	"panel.sweep": "chartasetting", "panel.solve": "bestpattern", "panel.jump": "canthisjumpbemade?", "sweep.y.none": "nothing(aline)",
	"goal.speed": "averagespeed", "theme.auto": "reader'schoice", "sweep.height": "heightofthelasthop",
	"sweep.vz": "launchspeedofthelasthop", "sweep.stamina": "staminaatthelasthop", "sweep.prestrafe": "prestrafeofthelasthop",
	"sweep.air_ms": "airtimeofthelasthop", "sweep.air_frames": "airframesofthelasthop", "sweep.hop_distance": "bodytravelofthelasthop",
	"sweep.land_speed": "landingspeedofthelasthop", "sweep.average_speed": "averagespeed", "sweep.min_speed": "lowestspeed",
	"sweep.final_speed": "finalspeed", "sweep.final_stamina": "finalstamina", "sweep.distance": "totaldistance",
	"sweep.game_ms": "totaltime", "sweep.frames": "totalframes", "sweep.jump_distance": "jumpstatsdistanceofthelastjump",
	"sweep.jump_maxspeed": "jumpstatsmaxspeedofthelastjump", "sweep.jump_gain": "jumpstatsgainofthelastjump",
	"sweep.jump_strafes": "jumpstatsstrafesofthelastjump", "sweep.jump_sync": "jumpstatssyncofthelastjump",
	"sweep.jump_fog": "jumpstatsfogofthelastjump", "sweep.comeback_ms": "timeforspeedtocomeback",
	"jump.kind.lj": "longjump", "jump.kind.cj": "countjump", "jump.kind.dcj": "doublecountjump", "jump.kind.bj": "bhop",
	"jump.kind.sbj": "standupbhop", "jump.level.perfect": "machine",
}

// spells reports whether tidied text is another way to write one of the key's choices.
func (k *Key) spells(text, value string) bool {
	label := choiceSpellings[k.Name+"."+value]
	if label == "" && strings.HasPrefix(k.Name, "sweep.") {
		label = paramSpellings[value]
	}
	return label != "" && text == label || slices.Contains(synonyms[value], text)
}
