package cli

import (
	"fuser2/app/internal/review"
	"fuser2/app/internal/story/recap"
	"fuser2/physics"
)

type demoJSON struct {
	Game      string             `json:"game"`
	Map       string             `json:"map"`
	MapFile   string             `json:"map_file,omitempty"`
	Complete  bool               `json:"complete"`
	Exact     float64            `json:"exact_share"`
	Run       runJSON            `json:"run"`
	CutOff    bool               `json:"cut_off"`
	Frames    int                `json:"frames"`
	Explained *float64           `json:"explained,omitempty"`
	Budget    *review.Totals     `json:"budget,omitempty"`
	Features  map[string]float64 `json:"collisions,omitempty"`
	Costs     []recap.Cost       `json:"costs,omitempty"`
	Advice    recap.Advice       `json:"advice"`
	Warnings  []string           `json:"warnings,omitempty"`
	Jumps     []jumpJSON         `json:"jumps"`
}

// runJSON is in seconds from the start of the demo.
type runJSON struct {
	From   float64            `json:"from_s"`
	To     float64            `json:"to_s"`
	Length float64            `json:"time_s"`
	By     review.ClockSource `json:"by"`
}

type jumpJSON struct {
	Record  int `json:"record"`
	Strafes int `json:"strafes"`
	recap.JumpData
}

func demoAsJSON(v *review.Review, warnings []string) demoJSON {
	r, c := v.Recording, v.Clock
	demo := demoJSON{
		Game: v.Game(), Map: r.Map, Complete: r.Complete, CutOff: r.CutOff, Frames: len(v.Notes),
		Costs: recap.Costs(v), Warnings: warnings, Jumps: make([]jumpJSON, len(v.Jumps)),
		Exact: v.ExactShare(), Advice: recap.AdviceOf(v, review.Advise(v)),
		Run: runJSON{float64(c.FromMs) / 1000, float64(c.ToMs) / 1000, float64(c.LengthMs()) / 1000, c.By},
	}
	for i, j := range v.Jumps {
		demo.Jumps[i] = jumpJSON{v.Record(j.Frame), len(j.Strafes), recap.DataOf(v, &j)}
	}
	if demo.Exact > 0 {
		demo.Explained, demo.Budget = new(v.Explained()), new(v.Totals(0, len(v.Notes)))
	}
	if v.Map != nil {
		demo.MapFile = v.Map.Name
	}
	if v.Map != nil && demo.Budget != nil {
		demo.Features = map[string]float64{}
		for f := physics.Wall; f <= physics.Teleport; f++ {
			demo.Features[f.String()] = demo.Budget.ByFeature[f]
		}
	}
	return demo
}
