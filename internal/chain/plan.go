package chain

import (
	"fuser2/internal/course"
	"fuser2/internal/run"
	"fuser2/internal/strategy"
	"fuser2/physics"
)

// Plan is all that decides a chain, but for its moves. Lengths are in units.
type Plan struct {
	Settings physics.Settings
	Start    physics.State
	Style    strategy.Style
	RunUp    float64 // ms before the first hop
	Tail     float64 // ms after the last landing

	// Over a floor:
	Rise float64 // from each take-off up to its landing
	Drop float64 // by which the first landing is lower than that

	site *course.Site   // nil over a floor
	roof *physics.World // nil with no ceiling
}

// Build puts up a row of blocks in a pit, if the row has any, and a ceiling,
// if there is any headroom. The first of the moves that is no double duck will
// leave from the very edge of the starting block.
func (p *Plan) Build(row course.Row, pit, headroom float64, moves strategy.Pattern) {
	highest := max(float64(p.Rise*float64(len(moves)))-p.Drop, 0)
	if row != nil {
		p.Rise, p.Drop = 0, 0
		_, highest = course.Heights(row.Slabs(0))
	}
	if headroom > 0 {
		p.roof = course.Ceiling(highest + physics.StandingHeight + run.RestingFeet + max(headroom, run.RestingFeet))
	}
	if row == nil {
		return
	}
	scout := New(p, nil)
	for i, move := range moves.LeadIn() {
		scout.Fly(move, moves.After(i))
		scout.Wait(move, moves.After(i))
	}
	p.site = course.Build(row.Slabs(float64(scout.player.State.Origin.X)), pit, p.roof)
}

// Site is nil over a floor.
func (p *Plan) Site() *course.Site { return p.site }

// World holds the blocks and the ceiling. It is nil if there are neither.
func (p *Plan) World() *physics.World {
	if p.site != nil {
		return p.site.World
	}
	return p.roof
}

// Run makes the moves, or on a course as many as it takes. Unless frames is nil, it appends every frame to them.
func (p *Plan) Run(moves strategy.Pattern, frames *[]run.Frame) (hops []run.Hop, summary run.Summary, err error) {
	c := New(p, frames)
	hops = make([]run.Hop, 0, len(moves))
	for i := 0; i < len(moves) && !c.Stopped(); i++ {
		c.Fly(moves[i], moves.After(i))
		c.Wait(moves[i], moves.After(i))
		hops = append(hops, c.meter.Hop)
	}
	summary, err = c.Summary()
	return hops, summary, err
}
